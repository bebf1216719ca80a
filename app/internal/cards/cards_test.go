package cards_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/cards"
)

func ExampleTally() {
	queen, _ := cards.Parse('D', 'Q')
	three, _ := cards.Parse('H', '3')
	tally := cards.BySuit("DCHS", "A23456789TJQK").Count(queen, three, queen)
	fmt.Println(tally.AppendSorted(nil), tally.Copies(queen), tally.Distinct(), tally.Missing()[:3])
	// Output: [DQ DQ H3] 2 2 [DA D2 D3]
}

func ExampleDeal_Hand() {
	deal := cards.Deal{Dealer: cards.West, Deck: cards.ByRank("CDSH", cards.RankLetters).Deck()}
	fmt.Println(deal.Hand(cards.North))
	fmt.Println(deal.Hand(cards.West))
	// Output:
	// [C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK CA]
	// [H2 H3 H4 H5 H6 H7 H8 H9 HT HJ HQ HK HA]
}

func TestParseAcceptsExactlyTheDeck(t *testing.T) {
	var parsed cards.Set
	for pair := range 1 << 16 {
		letters := []byte{byte(pair >> 8), byte(pair)}
		if card, ok := cards.Parse(letters[0], letters[1]); ok {
			parsed.Add(card)
			if card.String() != string(letters) {
				t.Errorf("Parse(%q) = %v", letters, card)
			}
		}
	}
	if parsed != cards.FullDeck {
		t.Errorf("parsed %b, want all 52 cards", parsed)
	}
}

func TestSortAgreesWithComparisonSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		suits := string(rapid.Permutation([]byte(cards.SuitLetters)).Draw(t, "suits"))
		ranks := string(rapid.Permutation([]byte(cards.RankLetters)).Draw(t, "ranks"))
		deck := cards.BySuit(cards.SuitLetters, cards.RankLetters).Deck()
		got := rapid.SliceOf(rapid.SampledFrom(deck[:])).Draw(t, "hand")

		key := func(c cards.Card) int {
			return 100*strings.IndexByte(suits, c.String()[0]) + strings.IndexByte(ranks, c.String()[1])
		}
		want := slices.Clone(got)
		slices.SortFunc(want, func(a, b cards.Card) int { return key(a) - key(b) })
		cards.BySuit(suits, ranks).Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("sorted to %v, want %v", got, want)
		}
	})
}
