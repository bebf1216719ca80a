package deal

import (
	"math/rand/v2"
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

func (a *answer) Editing(index int) puzzle.Scene {
	return puzzle.Scene{
		Board:    a.Board(index),
		Sentence: i18n.Text{EN: "Choose two cards to swap them.", ZH: "先后点两张牌，就能交换它们。"},
	}
}

func (a *answer) Pick(index int, chosen []puzzle.Position) puzzle.Input {
	if len(chosen) < 2 {
		return nil
	}
	deals := slices.Clone(a.deals)
	deal := &deals[index]
	placeOf := func(at puzzle.Position) int { return sortedPlaces(deal, cards.Seat(at.Group))[at.Spot] }
	one, other := placeOf(chosen[0]), placeOf(chosen[1])
	deal.Deck[one], deal.Deck[other] = deal.Deck[other], deal.Deck[one]
	return deals
}

func (a *answer) PickQueued(int, int) puzzle.Input { return nil }

func (a *answer) Tools(index int) (tools []puzzle.Tool) {
	for seat := range cards.Seat(cards.NumSeats) {
		tools = append(tools, puzzle.Tool{
			ID:     "dealer-" + seat.String(),
			Label:  format.SeatName(seat),
			Choice: dealerBadge,
			Chosen: seat == a.deals[index].Dealer,
			Apply:  func() (puzzle.Input, int) { return a.deals.withDealer(index, seat), index },
		})
	}
	tools = append(tools, puzzle.Tool{
		ID:    "add-deal",
		Label: i18n.Text{EN: "Add a deal", ZH: "加一组"},
		Apply: func() (puzzle.Input, int) { return a.deals.withDealAfter(index), index + 1 },
	})
	if len(a.deals) > 1 {
		tools = append(tools, puzzle.Tool{
			ID:    "remove-deal",
			Label: i18n.Text{EN: "Remove this deal", ZH: "删除这一组"},
			Apply: func() (puzzle.Input, int) { return slices.Concat(a.deals[:index], a.deals[index+1:]), index },
		})
	}
	return tools
}

func (in Input) withDealer(index int, dealer cards.Seat) Input {
	deals := slices.Clone(in)
	deals[index].Dealer = dealer
	return deals
}

// withDealAfter adds a random deal. The same edit always adds the same one.
func (in Input) withDealAfter(index int) Input {
	source := rand.New(rand.NewPCG(uint64(len(in)), uint64(index)))
	added, _ := random(source, 1, nil) // only a progress can fail
	return slices.Concat(in[:index+1], added.(Input), in[index+1:])
}
