package cards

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
