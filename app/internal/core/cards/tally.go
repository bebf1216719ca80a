package cards

// A Tally counts the copies of each card. Read out in order it is a sorted
// hand, and its zeros are what a deck lacks.
type Tally struct {
	order  *Order
	copies [DeckSize]int
}

// Count returns the tally of the given cards.
func (o *Order) Count(cards ...Card) *Tally {
	t := &Tally{order: o}
	for _, card := range cards {
		t.copies[card]++
	}
	return t
}

// Copies returns how often a card was counted.
func (t *Tally) Copies(card Card) int { return t.copies[card] }

// Sorted returns every card that was counted, in order.
func (t *Tally) Sorted() (sorted []Card) {
	for _, card := range t.order.deck {
		for range t.copies[card] {
			sorted = append(sorted, card)
		}
	}
	return sorted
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
func (t *Tally) Distinct() int { return DeckSize - len(t.Missing()) }
