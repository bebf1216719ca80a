package deal

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	suitNames   = puzzle.SuitNamesWith(i18n.Text{EN: "clubs", ZH: "梅花"})
	dealerBadge = i18n.Text{EN: "Dealer", ZH: "发牌员"}
)

type answer struct {
	style *format.Style
	deals Input
}

func (a *answer) Cases() int { return len(a.deals) }

func (a *answer) AppendOutput(dst []byte, index int) []byte {
	return a.style.AppendDeal(dst, &a.deals[index], index == len(a.deals)-1)
}

// OutputSize counts on all deals but the last printing the same number of bytes.
func (a *answer) OutputSize() int64 {
	last := len(a.deals) - 1
	if last < 0 {
		return 0
	}
	return int64(last)*int64(len(a.AppendOutput(nil, 0))) + int64(len(a.AppendOutput(nil, last)))
}

func (a *answer) Board(index int) puzzle.Board {
	deal := &a.deals[index]
	tally := format.Order.Count(deal.Deck[:]...)
	board := puzzle.Board{Layout: puzzle.Seated}
	for seat := range cards.Seat(cards.NumSeats) {
		hand := format.Hand(deal, seat)
		group := puzzle.Group{ID: seat.String(), Name: format.SeatName(seat), Spots: suitNames.Spots(hand[:], tally)}
		if seat == deal.Dealer {
			group.Badge = dealerBadge
		}
		board.Groups = append(board.Groups, group)
	}
	return board
}
