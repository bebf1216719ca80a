package cards_test

import (
	"fmt"
	"strings"

	"cardtable/app/internal/core/cards"
)

// parse reads cards such as "DQ H3".
func parse(names string) (list []cards.Card) {
	for name := range strings.FieldsSeq(names) {
		card, _ := cards.Parse(name[0], name[1])
		list = append(list, card)
	}
	return list
}

// The deal puzzles: deal a deck, sort each hand, and print it.
func Example() {
	deck := parse(`
		CT CA H8 CJ D4 C6 D9 SQ C7 S5 HA D2 HJ H9 CK D3 H6 D6 D7 H3 HQ H4 C5 DK HK S9
		SJ DT S3 S7 S4 C4 CQ HT SA H2 D8 DJ ST SK S2 H5 D5 DQ DA H7 C9 S8 C8 S6 C2 C3`)
	deal := cards.Deal{Dealer: cards.North, Deck: [cards.DeckSize]cards.Card(deck)}
	order := cards.BySuit("CDSH", "23456789TJQKA")
	for _, seat := range []cards.Seat{cards.South, cards.West, cards.North, cards.East} {
		hand := deal.Hand(seat)
		order.Sort(hand[:])
		fmt.Println(seat, hand)
	}
	// Output:
	// S [C6 CA D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HT]
	// W [C2 C5 C9 CK D5 D7 D9 S4 ST SJ SA H8 HA]
	// N [C3 C4 CJ D2 D3 DT DQ DK S8 SQ SK H2 H3]
	// E [C7 C8 CT CQ D4 D8 DA S2 S3 H6 HJ HQ HK]
}

// The poker puzzle: count what a list of cards lacks of a deck.
func ExampleTally_Missing() {
	tally := cards.BySuit("DCHS", "A23456789TJQK").Count(parse("DQ H3 DQ DT")...)
	missing := tally.Missing()
	fmt.Println(len(missing), "are missing, starting with", missing[:3])
	// Output: 49 are missing, starting with [DA D2 D3]
}

func ExampleOrder_Sort() {
	hand := parse("H3 DQ DT DQ")
	cards.BySuit("CDSH", "23456789TJQKA").Sort(hand)
	fmt.Println(hand)
	// Output: [DT DQ DQ H3]
}

func ExampleDeal_Hand() {
	deal := cards.Deal{Dealer: cards.West, Deck: cards.ByRank("CDSH", cards.RankLetters).Deck()}
	fmt.Println(deal.Hand(cards.North))
	fmt.Println(deal.Hand(cards.West))
	// Output:
	// [C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK CA]
	// [H2 H3 H4 H5 H6 H7 H8 H9 HT HJ HQ HK HA]
}
