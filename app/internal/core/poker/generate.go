package poker

import (
	"math/rand/v2"
	"strings"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	fullDeck = ByRank.Deck()

	samples = []puzzle.Sample{
		{Name: i18n.Text{EN: "The statement's sample 1", ZH: "题面样例 1"}, Input: ListOf("SA")},
		{Name: i18n.Text{EN: "The statement's sample 2", ZH: "题面样例 2"}, Input: ListOf("DQ H3 DQ DT")},
		{Name: i18n.Text{EN: "Three copies", ZH: "三张相同的牌"}, Input: ListOf("SA SA SA")},
		{Name: i18n.Text{EN: "Copies far apart", ZH: "重复的牌不相邻"}, Input: ListOf("H7 C2 H7 SK C2 H7 DT SK H7")},
		{Name: i18n.Text{EN: "Full deck", ZH: "完整的一副牌"}, Input: Input(fullDeck[:])},
		{Name: i18n.Text{EN: "One card 52 times", ZH: "同一张牌 52 次"}, Input: ListOf(strings.Repeat("DT ", cards.DeckSize))},
	}
)

// ListOf returns the cards of a list such as "DQ H3".
func ListOf(names string) (list Input) {
	for name := range strings.FieldsSeq(names) {
		card, _ := cards.Parse(name[0], name[1])
		list = append(list, card)
	}
	return list
}

// Draw returns random cards, which may repeat.
func Draw(random *rand.Rand, count int) Input {
	deck := BySuit.Deck()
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
		deck := BySuit.Deck()
		puzzle.Shuffle(random, deck[:])
		return Input(deck[:count])
	}
	// Three copies with another card between two of them expose every mistake
	// about duplicates, so that is not left to chance.
	list := Draw(random, count)
	list[1] = (list[0] + 1) % cards.DeckSize
	list[count/2], list[count-1] = list[0], list[0]
	if number <= lastSorted {
		ByRank.Sort(list)
	}
	return list
}
