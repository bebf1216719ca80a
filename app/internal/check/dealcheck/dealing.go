package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
)

const cardsPerLine = cards.DeckSize / 2

// A dealing is a way to deal the cards, and the mistakes that give it.
type dealing struct {
	seats        seatTable
	mistakes     finding.Cause
	cost         int
	isCardByCard bool
}

// There are so many unusual dealings that one counts as two mistakes.
const costOfUnusualDealing = 2 * costOfMistake

// A seatTable says, for each dealer, which seat gets each place in the deck.
type seatTable [cards.NumSeats][cards.DeckSize]cards.Seat

func seatTableOf(seatFor func(dealer cards.Seat, place int) cards.Seat) (table seatTable) {
	for dealer := range table {
		for place := range table[dealer] {
			table[dealer][place] = seatFor(cards.Seat(dealer), place)
		}
	}
	return table
}

// arrivals counts, for each dealer and place in the deck, how often each seat's printed hand has that card.
type arrivals [cards.NumSeats][cards.DeckSize][cards.NumSeats]int

func (e *evidence) countArrivals(seating *seating, indexes []int) *arrivals {
	a := new(arrivals)
	for _, index := range indexes {
		deal := &e.deals[index]
		for position := range cards.NumSeats {
			printed, seat := e.cardsOf(index*cards.NumSeats+position), seating.seatAt(position, deal.Dealer)
			for place, card := range deal.Deck {
				if printed.Has(card) {
					a[deal.Dealer][place][seat]++
				}
			}
		}
	}
	return a
}

// matching counts the cards that were printed where a dealing puts them.
func (a *arrivals) matching(table *seatTable) (count int) {
	for dealer := range table {
		for place, seat := range &table[dealer] {
			count += a[dealer][place][seat]
		}
	}
	return count
}

// likelyDealings returns the dealings that put most cards where they were printed, which
// spares replaying them all. Where many cards may be misspelt it adds all that go card by card.
func (e *evidence) likelyDealings(seating *seating, indexes []int) (likely []*dealing) {
	a := e.countArrivals(seating, indexes)
	counts := make([]int, len(dealings()))
	for i, d := range dealings() {
		counts[i] = a.matching(&d.seats)
	}
	most, all := slices.Max(counts), len(indexes)*cards.DeckSize
	mayBeMisspelt := 4*most < 3*all
	for i, d := range dealings() {
		if counts[i] == most || mayBeMisspelt && d.isCardByCard {
			likely = append(likely, d)
		}
	}
	return likely
}
