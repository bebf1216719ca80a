package cards_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/cards"
)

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
