package cards_test

import (
	"math/rand/v2"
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

var order = cards.BySuit("CDSH", cards.RankLetters)

func TestSortHandAgreesWithSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		deck := order.Deck()
		deal := cards.Deal{Dealer: cards.Seat(rapid.IntRange(0, cards.NumSeats-1).Draw(t, "dealer"))}
		copy(deal.Deck[:], rapid.Permutation(deck[:]).Draw(t, "deck"))
		copy(deal.Deck[:], rapid.SliceOfN(rapid.SampledFrom(deck[:]), 0, 8).Draw(t, "repeated cards"))
		for seat := range cards.Seat(cards.NumSeats) {
			var got cards.Hand
			order.SortHand(&got, &deal, seat)
			want := deal.Hand(seat)
			order.Sort(want[:])
			if got != want {
				t.Fatalf("%v has %v, want %v", seat, got, want)
			}
		}
	})
}

func BenchmarkSortHand(b *testing.B) {
	deal := cards.Deal{Deck: order.Deck()}
	rand.New(rand.NewPCG(1, 1)).Shuffle(cards.DeckSize, func(i, j int) {
		deal.Deck[i], deal.Deck[j] = deal.Deck[j], deal.Deck[i]
	})
	var hand cards.Hand
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			hand = deal.Hand(cards.South)
			order.Sort(hand[:])
		}
	})
	b.Run("tuned", func(b *testing.B) {
		for b.Loop() {
			order.SortHand(&hand, &deal, cards.South)
		}
	})
}
