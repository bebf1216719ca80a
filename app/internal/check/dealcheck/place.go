package dealcheck

import (
	"math/bits"
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/progress"
)

// A placement holds, for each seat of one deal, the index of the hand that was printed for it.
type placement [cards.NumSeats]int32

const noHand int32 = -1

// place says for which deal and seat each printed hand is meant. It goes by the
// titles, so that a hand that is left out or moved shifts no other.
func (t *transcript) place(deals []cards.Deal, progress progress.Func) ([]placement, error) {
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
		return placements, nil
	}

	p := placer{transcript: t, deals: deals, placements: placements, position: -1}
	for hand := range t.hands {
		if err := progress.Step(hand, len(t.hands)); err != nil {
			return nil, err
		}
		// A wrong dealing often gives a seat another's cards, which still show the deal.
		own := p.seatFor(hand)
		if !p.placeByCards(hand, own) && !p.placeByCards(hand, format.Seats[:]...) {
			p.placeInTurn(hand)
		}
	}
	return placements, nil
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

// A placer places the hands of an output that has too few, one by one.
type placer struct {
	*transcript
	deals      []cards.Deal
	placements []placement
	// deal and position are those of the last hand, whose position is that in a right deal.
	deal, position int
}

const (
	// maxSkippedDeals is how far ahead a hand's own deal is looked for.
	maxSkippedDeals = 8
	// A hand is taken for one that was dealt if it has at least minSharedCards of
	// that, and at most maxOtherCards. Chance does so once in a hundred thousand.
	minSharedCards = 9
	maxOtherCards  = 2
)

// seatFor returns the seat that a hand's title names, or else the next in turn.
func (p *placer) seatFor(hand int) cards.Seat {
	if title := p.titleOf(hand); title.namesSeat {
		return title.seat
	}
	return format.Seats[(p.position+1)%cards.NumSeats]
}

// placeByCards looks for a deal nearby in which one of the owners has the hand's
// cards. It reports whether there is one. A repeated hand gets no second place.
func (p *placer) placeByCards(hand int, owners ...cards.Seat) bool {
	seat, isRepeat := p.seatFor(hand), false
	printed := p.cardsOf(hand)
	for deal := max(0, p.deal-1); deal < min(len(p.deals), p.deal+maxSkippedDeals+2); deal++ {
		if !p.wereDealt(printed, deal, owners) {
			continue
		}
		if other := p.placements[deal][seat]; other != noHand && p.wereDealt(p.cardsOf(int(other)), deal, owners) {
			isRepeat = true
			continue
		}
		p.put(hand, deal, seat)
		return true
	}
	return isRepeat
}

// placeInTurn puts a hand in the current deal, or in the next if that has no place for it.
func (p *placer) placeInTurn(hand int) {
	deal, seat := p.deal, p.seatFor(hand)
	// Where whole deals are printed, their hands may come in any order.
	lacksHand := len(p.hands)%cards.NumSeats != 0
	goesBack := slices.Index(format.Seats[:], seat) <= p.position
	if p.placements[deal][seat] != noHand || lacksHand && goesBack {
		deal++
	}
	if deal < len(p.deals) && p.placements[deal][seat] == noHand {
		p.put(hand, deal, seat)
	}
}

func (p *placer) put(hand, deal int, seat cards.Seat) {
	p.placements[deal][seat] = int32(hand)
	p.deal, p.position = deal, slices.Index(format.Seats[:], seat)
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

// wereDealt reports whether the cards are nearly those of one of the owners in a deal.
func (p *placer) wereDealt(printed cards.Set, deal int, owners []cards.Seat) bool {
	return slices.ContainsFunc(owners, func(owner cards.Seat) bool {
		var dealt cards.Set
		for _, card := range p.deals[deal].Hand(owner) {
			dealt.Add(card)
		}
		shared, others := bits.OnesCount64(uint64(printed&dealt)), bits.OnesCount64(uint64(printed&^dealt))
		return shared >= minSharedCards && others <= maxOtherCards
	})
}
