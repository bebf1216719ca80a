package dealcheck

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
)

// A placement holds, for each seat of one deal, the index of the hand that was printed for it.
type placement [cards.NumSeats]int32

const noHand int32 = -1

// place says for which deal and seat each printed hand is meant. It goes by the
// titles, so that a hand that is left out or moved shifts no other.
func (t *transcript) place(deals []cards.Deal) []placement {
	placements := slices.Repeat([]placement{{noHand, noHand, noHand, noHand}}, len(deals))
	if len(t.hands) == t.wantedHands {
		for deal := range placements {
			order, ok := t.titledOrder(deal)
			if !ok {
				order = format.Seats
			}
			for position, seat := range order {
				placements[deal][seat] = int32(deal*cards.NumSeats + position)
			}
		}
		return placements
	}

	// A seat that does not come after the last hand's starts the next deal.
	deal, last := 0, -1
	for hand := range t.hands {
		position := (last + 1) % cards.NumSeats
		if title := t.titleOf(hand); title.namesSeat {
			position = slices.Index(format.Seats[:], title.seat)
		}
		seat := format.Seats[position]
		// Where whole deals are printed, their hands may come in any order.
		goesBack := position <= last && len(t.hands)%cards.NumSeats != 0
		if goesBack || placements[deal][seat] != noHand {
			deal++
		}
		if deal == len(deals) {
			break
		}
		placements[deal][seat], last = int32(hand), position
	}
	return placements
}

// titledOrder returns the seats that the titles of a deal's four hands name, if they name all four.
func (t *transcript) titledOrder(deal int) (order seats, ok bool) {
	var isNamed [cards.NumSeats]bool
	for position := range order {
		title := t.titleOf(deal*cards.NumSeats + position)
		if !title.namesSeat || isNamed[title.seat] {
			return order, false
		}
		order[position], isNamed[title.seat] = title.seat, true
	}
	return order, true
}

// cardsOf returns the real cards among a hand's cells.
func (t *transcript) cardsOf(hand int) (printed cards.Set) {
	for _, c := range t.cellsOf(hand) {
		if card, ok := cards.Parse(c.suit, c.rank); ok {
			printed.Add(card)
		}
	}
	return printed
}
