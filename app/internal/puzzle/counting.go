package puzzle

import (
	"math/rand/v2"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
)

// countingFamily is the puzzles whose input is n and then n cards.
var countingFamily = &Family{
	Name:        i18n.Text{EN: "Count what a deck lacks", ZH: "扑克牌（P11227）"},
	Stem:        "poker",
	Samples:     pokerSamples,
	Amount:      i18n.Text{EN: "{0} {0|card|cards}", ZH: "{0} 张牌"},
	DefaultSize: cards.DeckSize,
	MaxSize:     cards.DeckSize,
	readExact: func(p *Puzzle, raw []byte, _ paste.Progress) Solution {
		if held := readExactCardList(raw, cards.DeckSize); held != nil {
			return p.solve(p, held)
		}
		return nil
	},
	recognises: func(o paste.Outline) bool { return o.Lead.Kind == paste.Number },
	read: func(p *Puzzle, source *paste.Source) Solution {
		return p.solve(p, readCardList(source, cards.DeckSize))
	},
	generate: func(p *Puzzle, random *rand.Rand, size int, _ paste.Progress) Solution {
		return p.solve(p, drawWithRepeats(random, size))
	},
	packTest: pokerPackTest,
}

var pokerSamples = []Sample{
	{i18n.Text{EN: "The statement's sample 1", ZH: "题面样例 1"}, "1\nSA\n"},
	{i18n.Text{EN: "The statement's sample 2", ZH: "题面样例 2"}, "4\nDQ\nH3\nDQ\nDT\n"},
	{i18n.Text{EN: "Three copies", ZH: "三张相同的牌"}, "3\nSA\nSA\nSA\n"},
	{i18n.Text{EN: "Copies far apart", ZH: "重复的牌不相邻"}, "9\nH7\nC2\nH7\nSK\nC2\nH7\nDT\nSK\nH7\n"},
	{i18n.Text{EN: "Full deck", ZH: "完整的一副牌"}, fullDeckInput()},
	{i18n.Text{EN: "One card 52 times", ZH: "同一张牌 52 次"}, "52\n" + strings.Repeat("DT\n", cards.DeckSize)},
}

func fullDeckInput() string {
	var b strings.Builder
	deck := pokerRankOrder.Deck()
	_ = writeCardList(&b, deck[:]) // a Builder does not fail
	return b.String()
}

func drawWithRepeats(random *rand.Rand, count int) []cards.Card {
	deck := pokerOrder.Deck()
	drawn := make([]cards.Card, count)
	for i := range drawn {
		drawn[i] = deck[random.IntN(len(deck))]
	}
	return drawn
}

// pokerPackTest follows the official table: tests 1 to 4 have no duplicates,
// 5 to 7 are sorted, and 8 to 10 are free.
func pokerPackTest(p *Puzzle, random *rand.Rand, number int) Solution {
	count := [PackSize]int{1, 10, 30, 52, 10, 30, 52, 10, 30, 52}[number-1]
	if number <= 4 {
		deck := pokerOrder.Deck()
		shuffle(random, deck[:])
		return p.solve(p, deck[:count])
	}
	// Three copies with another card between two of them expose every mistake
	// about duplicates, so that is not left to chance.
	held := drawWithRepeats(random, count)
	held[1] = (held[0] + 1) % cards.DeckSize
	held[count/2], held[count-1] = held[0], held[0]
	if number <= 7 {
		pokerRankOrder.Sort(held)
	}
	return p.solve(p, held)
}
