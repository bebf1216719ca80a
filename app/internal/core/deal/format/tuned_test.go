package format

import (
	"bytes"
	"testing"

	"cardtable/app/internal/core/cards"
)

func TestTheFastBoxesAreThePlainOnes(t *testing.T) {
	deck := Order.Deck()
	// Each card comes to stand in each place of a hand.
	for first := range deck {
		var hand cards.Hand
		for i := range hand {
			hand[i] = deck[(first+i)%len(deck)]
		}
		fast, plain := appendBoxesFast([]byte("title\n"), &hand), appendBoxes([]byte("title\n"), &hand)
		if !bytes.Equal(fast, plain) {
			t.Fatalf("got\n%s\nwant\n%s", fast, plain)
		}
	}
}

func BenchmarkBoxes(b *testing.B) {
	deck := Order.Deck()
	hand := cards.Hand(deck[:])
	for name, appendHand := range map[string]func([]byte, *cards.Hand) []byte{"plain": appendBoxes, "fast": appendBoxesFast} {
		b.Run(name, func(b *testing.B) {
			var output []byte
			for b.Loop() {
				output = appendHand(output[:0], &hand)
			}
		})
	}
}
