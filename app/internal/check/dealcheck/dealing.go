package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
)

const cardsPerLine = cards.DeckSize / 2

// A dealing is a way to deal the cards, and the mistakes that give it.
type dealing struct {
	// seats says, for each dealer, which seat gets each place in the deck.
	seats    [cards.NumSeats][cards.DeckSize]cards.Seat
	mistakes finding.Cause
	cost     int
	// isCardByCard is set if all 52 cards go round one at a time, by whatever seats.
	isCardByCard bool
}

// There are so many unusual dealings that one counts as two mistakes.
const costOfUnusualDealing = 2 * costOfMistake

// countAgreeing returns, for each of the dealings, how many cards it puts where they were printed.
func (e *evidence) countAgreeing(seating *seating, indexes []int) []int {
	counts := make([]int, len(dealings()))
	for _, index := range indexes {
		deal := &e.deals[index]
		var printed [cards.NumSeats]cards.Set
		for position := range cards.NumSeats {
			printed[seating.seatAt(position, deal.Dealer)] = e.cardsOf(index*cards.NumSeats + position)
		}
		for i, d := range dealings() {
			for place, seat := range &d.seats[deal.Dealer] {
				if printed[seat].Has(deal.Deck[place]) {
					counts[i]++
				}
			}
		}
	}
	return counts
}

// likelyDealings returns the dealings that put most cards where they were printed, which
// spares replaying them all. Where many cards may be misspelt it adds all that go card by card.
func (e *evidence) likelyDealings(seating *seating, indexes []int) (likely []*dealing) {
	counts := e.countAgreeing(seating, indexes)
	most, all := slices.Max(counts), len(indexes)*cards.DeckSize
	mayBeMisspelt := most < all*3/4
	for i, d := range dealings() {
		if counts[i] == most || mayBeMisspelt && d.isCardByCard {
			likely = append(likely, d)
		}
	}
	return likely
}
