package cards

import "math/bits"

// A Tally counts the copies of each card. Read out in order it is a sorted
// hand, and its zeros are what a deck lacks.
type Tally struct {
	order  *Order
	copies [DeckSize]int32
	// held has a bit for each place in the order whose card was counted, so that
	// reading out a hand need not visit all 52.
	held uint64
}

// Count returns the tally of the given cards.
func (o *Order) Count(cards ...Card) *Tally {
	t := &Tally{order: o}
	for _, card := range cards {
		t.copies[card]++
		t.held |= 1 << o.place[card]
	}
	return t
}

// Copies returns how often a card was counted.
func (t *Tally) Copies(card Card) int { return int(t.copies[card]) }

// AppendSorted appends every card that was counted to dst, in order.
func (t *Tally) AppendSorted(dst []Card) []Card {
	for places := t.held; places != 0; places &= places - 1 { // clears the lowest bit
		card := t.order.deck[bits.TrailingZeros64(places)]
		for range t.copies[card] {
			dst = append(dst, card)
		}
	}
	return dst
}

// Missing returns the cards that were never counted, in order.
func (t *Tally) Missing() (missing []Card) {
	for _, card := range t.order.deck {
		if t.copies[card] == 0 {
			missing = append(missing, card)
		}
	}
	return missing
}

// Distinct returns how many different cards were counted.
func (t *Tally) Distinct() int { return bits.OnesCount64(t.held) }
