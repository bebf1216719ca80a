package cards

import "math/bits"

// An Order lines up the 52 cards.
type Order struct {
	// Both are longer than a deck, so that indexing them needs no bounds check.
	cards [64]Card
	place [256]uint8
}

// BySuit orders cards by suit, then by rank. Each argument lists its letters
// from first to last, each exactly once.
func BySuit(suits, ranks string) *Order {
	return newOrder(func(place int) (suit, rank byte) {
		return suits[place/NumRanks], ranks[place%NumRanks]
	})
}

// ByRank is like [BySuit], but the rank counts first.
func ByRank(suits, ranks string) *Order {
	return newOrder(func(place int) (suit, rank byte) {
		return suits[place%NumSuits], ranks[place/NumSuits]
	})
}

func newOrder(letters func(place int) (suit, rank byte)) *Order {
	o := new(Order)
	var placed Set
	for place := range DeckSize {
		card, ok := Parse(letters(place))
		if !ok || placed.Has(card) {
			panic("cards: an order must name each suit and each rank once")
		}
		placed.Add(card)
		o.cards[place], o.place[card] = card, uint8(place)
	}
	return o
}

// Deck returns the 52 cards in order.
func (o *Order) Deck() [DeckSize]Card { return [DeckSize]Card(o.cards[:]) }

// Sort sorts cards in place by counting them.
func (o *Order) Sort(cards []Card) {
	t := Tally{order: o}
	t.Add(cards...)
	t.AppendSorted(cards[:0])
}

// SortHand puts the cards that a seat receives in hand, in order. It is
// [Order.Sort] for the hottest loop, where a hand with no card twice is its own tally.
func (o *Order) SortHand(hand *Hand, d *Deal, seat Seat) {
	var held uint64
	for i := d.FirstCard(seat); i < DeckSize; i += NumSeats {
		held |= 1 << (o.place[d.Deck[i]] % 64)
	}
	if bits.OnesCount64(held) < HandSize {
		*hand = d.Hand(seat)
		o.Sort(hand[:])
		return
	}
	for i := range hand {
		hand[i] = o.cards[bits.TrailingZeros64(held)%64]
		held &= held - 1
	}
}
