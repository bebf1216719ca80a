package cards

import "math/bits"

// A Set is some of the 52 cards. The zero Set is empty.
type Set uint64

// FullDeck is the set of all cards.
const FullDeck Set = 1<<DeckSize - 1

// Add puts c in the set.
func (s *Set) Add(c Card) { *s |= 1 << (c % 64) }

// Has reports whether c is in the set.
func (s Set) Has(c Card) bool { return s&(1<<(c%64)) != 0 }

// A Tally counts the copies of each card. Read out in order it is a sorted
// hand, and its gaps are what a deck lacks.
type Tally struct {
	order *Order
	// Both are indexed by place in the order. Keeping first copies in a bit
	// mask lets sorting jump from card to card instead of visiting all 52.
	held, repeated uint64
	spare          [DeckSize]int32
}

// Count returns the tally of the given cards.
func (o *Order) Count(cards ...Card) *Tally {
	t := &Tally{order: o}
	t.Add(cards...)
	return t
}

// Add counts more cards.
func (t *Tally) Add(cards ...Card) {
	held, places := t.held, &t.order.place
	for _, c := range cards {
		place := places[c]
		bit := uint64(1) << (place % 64)
		if held&bit != 0 {
			t.repeated |= bit
			t.spare[place]++
		}
		held |= bit
	}
	t.held = held
}

// Copies returns how often c was counted.
func (t *Tally) Copies(c Card) int {
	place := t.order.place[c]
	return int(t.held>>place&1) + int(t.spare[place])
}

// Distinct returns how many different cards were counted.
func (t *Tally) Distinct() int { return bits.OnesCount64(t.held) }

// AppendSorted appends every counted card to dst, in order.
func (t *Tally) AppendSorted(dst []Card) []Card {
	cards := &t.order.cards
	if t.repeated == 0 {
		for rest := t.held; rest != 0; rest &= rest - 1 {
			dst = append(dst, cards[bits.TrailingZeros64(rest)%64])
		}
		return dst
	}
	for rest := t.held; rest != 0; rest &= rest - 1 {
		place := bits.TrailingZeros64(rest)
		for range 1 + t.spare[place] {
			dst = append(dst, cards[place])
		}
	}
	return dst
}

// Missing returns the cards that were never counted, in order.
func (t *Tally) Missing() []Card {
	gaps := Tally{order: t.order, held: uint64(FullDeck) &^ t.held}
	return gaps.AppendSorted(nil)
}
