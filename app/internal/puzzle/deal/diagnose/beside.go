package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

// beside sets the hands printed for a deal against the right ones, by their
// places in the output, as a judge does. It is nil if none was printed.
func (t *transcript) beside(deals []cards.Deal, index int) *puzzle.Comparison {
	if index < 0 || index >= len(deals) || index*cards.NumSeats >= len(t.hands) {
		return nil
	}
	c := &puzzle.Comparison{Case: index}
	for position, seat := range format.Seats {
		var printed, right []string
		if at := index*cards.NumSeats + position; at < len(t.hands) {
			for _, cell := range t.hand(at) {
				printed = append(printed, t.word(cell.suit)+t.word(cell.rank))
			}
		}
		hand := format.Hand(&deals[index], seat)
		for _, card := range hand {
			right = append(right, card.String())
		}
		row := puzzle.PrintedGroup{Name: format.SeatName(seat)}
		// Order is judged among the cards that both have, or one lost card would misplace all after it.
		shared := slices.DeleteFunc(slices.Clone(right), func(card string) bool { return !slices.Contains(printed, card) })
		unmatched, next := slices.Clone(shared), 0
		for _, card := range printed {
			fault := puzzle.Foreign
			if i := slices.Index(unmatched, card); i >= 0 {
				if unmatched, fault = slices.Delete(unmatched, i, i+1), puzzle.Misplaced; shared[next] == card {
					fault = puzzle.NoFault
				}
				next++
			}
			row.Cards = append(row.Cards, puzzle.PrintedCard{Text: card, Fault: fault})
		}
		for spot, card := range right {
			if !slices.Contains(printed, card) {
				row.Cards = append(row.Cards, puzzle.PrintedCard{Text: card, Fault: puzzle.Missing})
			}
			if slices.ContainsFunc(row.Cards, func(c puzzle.PrintedCard) bool { return c.Text == card && c.Fault != puzzle.NoFault }) {
				c.Wrong = append(c.Wrong, puzzle.Position{Group: int(seat), Spot: spot})
			}
		}
		c.Groups = append(c.Groups, row)
	}
	return c
}
