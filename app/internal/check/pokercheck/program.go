package pokercheck

import (
	"math/bits"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
)

// A program is a model of a student's solution, with a field for each step at
// which it can go wrong. The zero value is right.
type program struct {
	// positions picks the cards that it reads at all.
	positions *positionRule
	// ignored cards never count as held. If they are also skipped, they do not
	// count as missing either.
	ignored cards.Set
	skipped bool
	// numbering says which cards it takes for the same.
	numbering *numbering
	// counting says how it counts the different cards among those that are left.
	counting   *countingRule
	printsHeld bool
	offset     int
}

// A positionRule is a way to miss cards by their places in the input.
type positionRule struct {
	what i18n.Phrase
	read func(input) input
}

// A countingRule is a wrong way to count how many different cards are held.
type countingRule struct {
	mistake finding.Mistake
	count   func(input) int
}

// A numbering is a way to number the cards that gives some the same number.
type numbering struct {
	// first leads from each card to the first card that has its number.
	first [cards.DeckSize]cards.Card
	// confused are the suits or the ranks that it does not tell apart, if it is as simple as that.
	confused string
}

// run returns what the program prints.
func (p program) run(in input) int {
	if p.positions != nil {
		in = p.positions.read(in)
	}
	seen := make(input, 0, len(in))
	for _, card := range in {
		if p.ignored.Has(card) {
			continue
		}
		if p.numbering != nil {
			card = p.numbering.first[card]
		}
		seen = append(seen, card)
	}
	held := countDifferent(seen)
	if p.counting != nil {
		held = p.counting.count(seen)
	}
	switch {
	case p.printsHeld:
		return held + p.offset
	case p.skipped:
		return cards.DeckSize - sizeOf(p.ignored) - held + p.offset
	}
	return cards.DeckSize - held + p.offset
}

func (p program) failsOn(in input) bool { return p.run(in) != rightAnswer(in) }

func (p program) mistakeCount() int { return len(p.cause(nil)) }

// numberedBy returns the program that takes cards with the same number for one.
func numberedBy(number func(suit, rank byte) int) program {
	n := new(numbering)
	first := make(map[int]cards.Card, cards.DeckSize)
	for _, card := range poker.BySuit.Deck() {
		key := number(card.Letters())
		if _, ok := first[key]; !ok {
			first[key] = card
		}
		n.first[card] = first[key]
	}
	return program{numbering: n}
}

// confusing returns the program that does not tell some ranks, or some suits, apart.
func confusing(letters string) program {
	merge := func(letter byte) int {
		if strings.IndexByte(letters, letter) >= 0 {
			return 0
		}
		return int(letter)
	}
	p := numberedBy(func(suit, rank byte) int { return merge(suit)<<8 | merge(rank) })
	p.numbering.confused = letters
	return p
}

// cardsWith returns the cards that have one of the letters for their suit or rank.
func cardsWith(letters string) (set cards.Set) {
	for _, card := range poker.BySuit.Deck() {
		if strings.ContainsAny(card.String(), letters) {
			set.Add(card)
		}
	}
	return set
}

func setOf(in input) (set cards.Set) {
	for _, card := range in {
		set.Add(card)
	}
	return set
}

func sizeOf(set cards.Set) int    { return bits.OnesCount64(uint64(set)) }
func countDifferent(in input) int { return sizeOf(setOf(in)) }
func rightAnswer(in input) int    { return cards.DeckSize - countDifferent(in) }
