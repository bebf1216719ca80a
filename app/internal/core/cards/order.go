package cards

// An Order lines up the 52 cards.
type Order struct {
	deck  [DeckSize]Card
	place [DeckSize]uint8 // of each card in deck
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

func newOrder(lettersAt func(place int) (suit, rank byte)) *Order {
	o := new(Order)
	var placed Set
	for place := range DeckSize {
		card, ok := Parse(lettersAt(place))
		if !ok || placed.Has(card) {
			panic("cards: an order must name each suit and each rank once")
		}
		placed.Add(card)
		o.deck[place] = card
		o.place[card] = uint8(place)
	}
	return o
}

// Deck returns the 52 cards in order.
func (o *Order) Deck() [DeckSize]Card { return o.deck }

// Sort sorts cards in place by counting them.
func (o *Order) Sort(cards []Card) { o.Count(cards...).AppendSorted(cards[:0]) }
