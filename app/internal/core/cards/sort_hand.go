package cards

import "math/bits"

// SortHand fills hand with the cards that a seat receives, in order. It is the
// tuned form of [Deal.Hand] followed by [Order.Sort], for printing many deals;
// BenchmarkSortHand compares the two.
//
// A hand without a repeated card needs only one bit for each count, and the set
// bits can be read out without visiting all 52.
func (o *Order) SortHand(hand *Hand, d *Deal, seat Seat) {
	var places uint64
	for i := d.FirstCard(seat); i < DeckSize; i += NumSeats {
		places |= 1 << (o.place[d.Deck[i]] % 64) // the remainder spares the shift a range check
	}
	if bits.OnesCount64(places) < HandSize {
		*hand = d.Hand(seat)
		o.Sort(hand[:])
		return
	}
	for i := range hand {
		hand[i] = o.deck[bits.TrailingZeros64(places)]
		places &= places - 1 // clears the lowest bit
	}
}
