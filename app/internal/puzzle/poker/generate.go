package poker

import (
	"math/rand/v2"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var (
	fullDeck = byRank.Deck()

	samples = []puzzle.Sample{
		{Name: i18n.Text{EN: "The statement's sample 1", ZH: "题面样例 1"}, Input: listOf("SA")},
		{Name: i18n.Text{EN: "The statement's sample 2", ZH: "题面样例 2"}, Input: listOf("DQ H3 DQ DT")},
		{Name: i18n.Text{EN: "Three copies", ZH: "三张相同的牌"}, Input: listOf("SA SA SA")},
		{Name: i18n.Text{EN: "Copies far apart", ZH: "重复的牌不相邻"}, Input: listOf("H7 C2 H7 SK C2 H7 DT SK H7")},
		{Name: i18n.Text{EN: "Full deck", ZH: "完整的一副牌"}, Input: input(fullDeck[:])},
		{Name: i18n.Text{EN: "One card 52 times", ZH: "同一张牌 52 次"}, Input: listOf(strings.Repeat("DT ", cards.DeckSize))},
	}
)

func listOf(names string) (list input) {
	for name := range strings.FieldsSeq(names) {
		card, _ := cards.Parse(name[0], name[1])
		list = append(list, card)
	}
	return list
}

func drawWithRepeats(random *rand.Rand, count int) input {
	deck := bySuit.Deck()
	drawn := make([]cards.Card, count)
	for i := range drawn {
		drawn[i] = deck[random.IntN(len(deck))]
	}
	return drawn
}

// packTest follows the official table: tests 1 to 4 have no duplicates,
// 5 to 7 are sorted, and 8 to 10 are free.
func packTest(random *rand.Rand, number int) puzzle.Input {
	count := [puzzle.PackSize]int{1, 10, 30, 52, 10, 30, 52, 10, 30, 52}[number-1]
	const lastDistinct, lastSorted = 4, 7
	if number <= lastDistinct {
		deck := bySuit.Deck()
		puzzle.Shuffle(random, deck[:])
		return input(deck[:count])
	}
	// Three copies with another card between two of them expose every mistake
	// about duplicates, so that is not left to chance.
	list := drawWithRepeats(random, count)
	list[1] = (list[0] + 1) % cards.DeckSize
	list[count/2], list[count-1] = list[0], list[0]
	if number <= lastSorted {
		byRank.Sort(list)
	}
	return list
}
