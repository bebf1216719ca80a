package diagnose

import (
	"iter"
	"math/bits"
	"slices"

	"cardtable/app/internal/cards"
)

// A program is a guess at how the cards got into the printed hands.
type program struct {
	seating  *seating
	dealing  dealing
	spelling spelling
}

// A hand is a printed hand beside the cards that a program dealt to its seat.
type hand struct {
	deal int
	seat cards.Seat
	// dealt is in the order of dealing, and places says where each card was in the deck.
	dealt  []cards.Card
	places []uint8
	cells  []cell

	// shown is the dealt cards that were printed, in the order of printing.
	shown []cards.Card
	// lostPlaces has a bit for each place whose card was not printed.
	lostPlaces uint64
	// foreign counts the cells that are no dealt card, and repeated those that
	// show one again.
	foreign, repeated int
}

// maxUneven is by how many cards a wrong dealing may miss 13, and still be told from noise.
const maxUneven = 2

// replay deals one deal as the program does, and lays each hand beside the
// printed one. It reuses the memory of hands.
func (e *evidence) replay(p *program, index int, hands *[cards.NumSeats]hand, scratch *glyphIndex) {
	deal := &e.deals[index]
	for position := range hands {
		h := &hands[position]
		*h = hand{dealt: h.dealt[:0], places: h.places[:0], shown: h.shown[:0]}
		h.deal, h.seat = index, p.seating.seatAt(position, deal.Dealer)
		h.cells = e.cellsOf(index*cards.NumSeats + position)
		for place, seat := range &p.dealing[deal.Dealer] {
			if seat == h.seat {
				h.dealt, h.places = append(h.dealt, deal.Deck[place]), append(h.places, uint8(place))
			}
		}
		h.match(&p.spelling, scratch)
		h.forgiveOverflow()
	}
}

// forgiveOverflow takes back the cards that a loop over 13 had no room to print.
func (h *hand) forgiveOverflow() {
	surplus := len(h.dealt) - cards.HandSize
	isFull := len(h.cells) == cards.HandSize && len(h.shown) == cards.HandSize
	if !isFull || surplus <= 0 || surplus > maxUneven {
		return
	}
	for i := len(h.places) - 1; i >= 0; i-- {
		if h.lostPlaces&(1<<h.places[i]) != 0 {
			h.dealt, h.places = slices.Delete(h.dealt, i, i+1), slices.Delete(h.places, i, i+1)
		}
	}
	h.lostPlaces = 0
}

// A glyphIndex has, for each glyph, a bit for every dealt card that is spelt with
// it. It is empty between hands: clearing all of it each time would be slow.
type glyphIndex struct{ withSuit, withRank [glyphCount]uint64 }

// match finds the dealt card that each cell shows. Of cards that are spelt
// alike, the lower is taken to come first.
func (h *hand) match(spelling *spelling, scratch *glyphIndex) {
	withSuit, withRank := &scratch.withSuit, &scratch.withRank
	for i, card := range h.dealt {
		spelt := spelling.cell(card)
		withSuit[spelt.suit] |= 1 << i
		withRank[spelt.rank] |= 1 << i
	}
	var used uint64
	for _, c := range h.cells {
		alike := withSuit[c.suit] & withRank[c.rank]
		found := -1
		for free := alike &^ used; free != 0; free &= free - 1 {
			if i := bits.TrailingZeros64(free); found < 0 || sortKey(h.dealt[i]) < sortKey(h.dealt[found]) {
				found = i
			}
		}
		switch {
		case found >= 0:
			used |= 1 << found
			h.shown = append(h.shown, h.dealt[found])
		case alike != 0:
			h.repeated++
		default:
			h.foreign++
		}
	}
	for i, place := range h.places {
		spelt := spelling.cell(h.dealt[i])
		withSuit[spelt.suit], withRank[spelt.rank] = 0, 0
		if used&(1<<i) == 0 {
			h.lostPlaces |= 1 << place
		}
	}
}

// isWhole reports whether just the dealt cards were printed. A seat that was
// dealt fewer than 13 may show whatever was in the rest of its array.
func (h *hand) isWhole() bool {
	surplus := h.foreign + h.repeated
	fillsArray := len(h.cells) == cards.HandSize && surplus <= maxUneven
	return h.lostPlaces == 0 && (surplus == 0 || fillsArray)
}

// replayed is eachHand as an iterator. A hand is valid only until the next deal.
func (e *evidence) replayed(p *program, indexes []int) iter.Seq[*hand] {
	return func(yield func(*hand) bool) { e.eachHand(p, indexes, yield) }
}

// eachHand replays the deals with the given indexes, or all if that is nil,
// until visit returns false. It reports whether it came to the end.
func (e *evidence) eachHand(p *program, indexes []int, visit func(*hand) bool) bool {
	var hands [cards.NumSeats]hand
	var scratch glyphIndex
	count := len(indexes)
	if indexes == nil {
		count = len(e.deals)
	}
	for i := range count {
		index := i
		if indexes != nil {
			index = indexes[i]
		}
		if e.err == nil {
			e.err = e.progress.Step(i, count)
		}
		if e.err != nil {
			return false
		}
		e.replay(p, index, &hands, &scratch)
		for position := range hands {
			if !visit(&hands[position]) {
				return false
			}
		}
	}
	return true
}
