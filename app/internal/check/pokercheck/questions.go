package pokercheck

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

// openingInputs are what a program is asked for as long as it is right.
func openingInputs() []input {
	deck := poker.ByRank.Deck()
	return []input{
		poker.ListOf("C9 H7 SK H7 H7 DT DT SK H7 SA SJ SQ"),
		deck[:],
		poker.Draw(rand.New(rand.NewPCG(2, 0)), cards.DeckSize),
		poker.ListOf("SA"),
	}
}

// repeatPatterns have copies of a card near and far, shortest first.
func repeatPatterns() (all []input) {
	for _, names := range []string{"S2 S2", "S2 S2 H3", "S2 H3 H3", "S2 H3 S2", "D4 D4 D4", "D4 D4 D4 D4", "D4 C5 D4 C5 D4 D4"} {
		all = append(all, poker.ListOf(names))
	}
	return all
}

// variedInputs are what further questions are chosen from, shortest first.
var variedInputs = sync.OnceValue(func() (all []input) {
	all = repeatPatterns()
	random := rand.New(rand.NewPCG(3, 0))
	for size := longSize; size <= cards.DeckSize; size++ {
		deck := poker.BySuit.Deck()
		puzzle.Shuffle(random, deck[:])
		// Drawing from few cards gives many copies of each.
		crowded := make(input, size)
		for i := range crowded {
			crowded[i] = deck[random.IntN(size/3)]
		}
		all = append(all, poker.Draw(random, size), deck[:size], crowded)
	}
	// With each rank in few or many suits, the size of an error points to the ranks at fault.
	for range cards.DeckSize {
		var uneven input
		for _, rank := range []byte(poker.Ranks) {
			for _, suit := range []byte(poker.Suits[:random.IntN(cards.NumSuits+1)]) {
				card, _ := cards.Parse(suit, rank)
				uneven = append(uneven, card)
			}
		}
		uneven = append(uneven, uneven[:len(uneven)/4]...)
		puzzle.Shuffle(random, uneven)
		all = append(all, uneven)
	}
	slices.SortStableFunc(all, func(a, b input) int { return len(a) - len(b) })
	return all
})

// shrinkFor returns a part of an input on which a program still fails, and from
// which no card can be taken.
func shrinkFor(p program, in input) input {
	for hasShrunk := true; hasShrunk; {
		hasShrunk = false
		for i := len(in) - 1; i >= 0 && len(in) > 1; i-- {
			if rest := slices.Concat(in[:i], in[i+1:]); p.failsOn(rest) {
				in, hasShrunk = rest, true
			}
		}
	}
	return in
}

// partsOf returns natural parts of an input, the most promising first. A mistake
// that no hypothesis describes is likely to show in one of them.
func partsOf(in input) []input {
	tally := poker.BySuit.Count(in...)
	half, third := len(in)/2, len(in)/3
	parts := []input{
		in[half:], in[:half],
		filter(in, func(card cards.Card) bool { return tally.Copies(card) > 1 }),
		withoutRepeats(in),
	}
	for letters := range strings.FieldsSeq("HS DC DH CS CH DS ATJQK 23456789 A23JQK D C H S") {
		parts = append(parts, filter(in, cardsWith(letters).Has))
	}
	return append(parts, in[third:], in[:len(in)-third], in[:third], in[third:len(in)-third], in[len(in)-third:])
}
