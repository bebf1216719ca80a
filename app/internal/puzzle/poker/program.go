package poker

import (
	"bytes"
	"math/bits"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// A program is a solution as students write them. The zero value is right.
type program struct {
	positions *positionRule
	copies    *copyRule
	// ignored cards are never counted as held. sameAs leads from a card to the
	// one that it is taken for, plus one, or is 0.
	ignored    cards.Set
	sameAs     [cards.DeckSize]cards.Card
	printsHeld bool
	offset     int
}

// A positionRule says which of the input's cards are counted at all.
type positionRule struct {
	what    i18n.Phrase
	counted func(input) input
}

// A copyRule says how many cards the copies of one count for. If worth is nil,
// those that follow an equal card count for none, and others for one each.
type copyRule struct {
	mistake puzzle.Mistake
	worth   func(copies int) int
}

func (p *program) answer(in input) int {
	if p.positions != nil {
		in = p.positions.counted(in)
	}
	var copies [cards.DeckSize]int
	runs, previous := 0, cards.Card(cards.DeckSize)
	for _, card := range in {
		if p.ignored.Has(card) {
			continue
		}
		if p.sameAs[card] != 0 {
			card = p.sameAs[card] - 1
		}
		if copies[card]++; card != previous {
			runs, previous = runs+1, card
		}
	}
	held := 0
	for _, count := range copies {
		if p.copies == nil {
			held += min(count, 1)
		} else if p.copies.worth != nil {
			held += p.copies.worth(count)
		} else {
			held = runs
		}
	}
	if p.printsHeld {
		return held + p.offset
	}
	return cards.DeckSize - held + p.offset
}

// keyedBy returns the program that takes cards with the same key for one.
func keyedBy(key func(suit, rank byte) int) (p program) {
	first := map[int]cards.Card{}
	for _, card := range bySuit.Deck() {
		if earlier, ok := first[key(card.Letters())]; ok {
			p.sameAs[card] = earlier + 1
		} else {
			first[key(card.Letters())] = card
		}
	}
	return p
}

// merging returns the program that takes one rank or suit for another.
func merging(a, b byte) program {
	return keyedBy(func(suit, rank byte) int {
		letters := bytes.ReplaceAll([]byte{suit, rank}, []byte{a}, []byte{b})
		return int(letters[0])<<8 | int(letters[1])
	})
}

// withLetter returns the cards of a rank or a suit.
func withLetter(letter byte) (set cards.Set) {
	for _, card := range bySuit.Deck() {
		if suit, rank := card.Letters(); suit == letter || rank == letter {
			set.Add(card)
		}
	}
	return set
}

func sizeOf(set cards.Set) int { return bits.OnesCount64(uint64(set)) }
