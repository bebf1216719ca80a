package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
)

// A program is a guess at how the cards got into the printed hands.
type program struct {
	seating  *seating
	dealing  *dealing
	spelling spelling
}

// A rule is a guess at which cards of a hand a program prints, or in what order.
type rule struct {
	// mistakes is empty for the right rule.
	mistakes finding.Cause
	holds    func(*hand) bool
}

func (r rule) countExceptions(hands []hand) (count int) {
	for i := range hands {
		if !r.holds(&hands[i]) {
			count++
		}
	}
	return count
}

// A hand is a printed hand beside the cards that a program dealt to its seat.
type hand struct {
	seat  cards.Seat
	cells []cell
	// dealt is in the order of dealing. Of those cards, shown were printed, in
	// that order, and lost were not.
	dealt, shown, lost []dealtCard
	// foreign counts the cells that are no dealt card, and repeated those that
	// show one again.
	foreign, repeated int
}

// A dealtCard is a card and its place in the deck.
type dealtCard struct {
	cards.Card
	place uint8
}

// maxUneven is by how many cards a wrong dealing may miss 13, and still be told from noise.
const maxUneven = 2

// replay deals the deals with the given indexes as a program does.
func (e *evidence) replay(p *program, indexes []int) []hand {
	hands := make([]hand, len(indexes)*cards.NumSeats)
	for i := range hands {
		e.replayHand(&hands[i], p, indexes[i/cards.NumSeats], i%cards.NumSeats)
	}
	return hands
}

// replayHand sets h to the hand that is printed at a position of a deal. It reuses h's memory.
func (e *evidence) replayHand(h *hand, p *program, index, position int) {
	deal := &e.deals[index]
	h.seat, h.cells = p.seating.seatAt(position, deal.Dealer), e.cellsOf(index*cards.NumSeats+position)
	h.dealt = slices.Grow(h.dealt[:0], cards.HandSize)
	for place, seat := range &p.dealing.seats[deal.Dealer] {
		if seat == h.seat {
			h.dealt = append(h.dealt, dealtCard{deal.Deck[place], uint8(place)})
		}
	}
	h.match(&p.spelling)
}

// match finds the dealt card that each cell shows. Of cards that are spelt
// alike, the lower is taken to come first.
func (h *hand) match(s *spelling) {
	h.shown, h.lost = slices.Grow(h.shown[:0], cards.HandSize), append(h.lost[:0], h.dealt...)
	h.foreign, h.repeated = 0, 0
	for _, c := range h.cells {
		found := -1
		for i, card := range h.lost {
			if s[card.Card] == c && (found < 0 || compareCards(card, h.lost[found]) < 0) {
				found = i
			}
		}
		switch {
		case found >= 0:
			h.shown, h.lost = append(h.shown, h.lost[found]), append(h.lost[:found], h.lost[found+1:]...)
		case slices.ContainsFunc(h.shown, func(card dealtCard) bool { return s[card.Card] == c }):
			h.repeated++
		default:
			h.foreign++
		}
	}
}

// isWhole reports whether just the dealt cards were printed, as far as a loop
// over 13 can. Such a loop leaves out the surplus of a seat that was dealt more,
// and shows whatever is in the array of one that was dealt fewer.
func (h *hand) isWhole() bool {
	surplus := h.foreign + h.repeated
	if len(h.cells) != cards.HandSize {
		return len(h.lost) == 0 && surplus == 0
	}
	return min(len(h.lost), surplus) == 0 && max(len(h.lost), surplus) <= maxUneven
}
