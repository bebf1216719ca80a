package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

func (c *comparison) FirstWrong() int { return c.firstWrong }

// Beside pairs the hands by their places in the output, as a judge does.
func (c *comparison) Beside(index int) []puzzle.ComparedGroup {
	groups := make([]puzzle.ComparedGroup, cards.NumSeats)
	for position, seat := range format.Seats {
		var printed, right []cell
		if at := index*cards.NumSeats + position; at < len(c.hands) {
			printed = c.hand(at)
		}
		for _, card := range format.Hand(&c.deals[index], seat) {
			right = append(right, rightSpelling.cell(card))
		}
		groups[seat] = c.beside(right, printed)
	}
	return groups
}

func (t *transcript) beside(right, printed []cell) (group puzzle.ComparedGroup) {
	group.Faults = slices.Repeat([]puzzle.Fault{puzzle.Missing}, len(right))
	var spots []int // of each printed card in the right hand, or -1
	for _, card := range printed {
		spot := -1
		for i := range right {
			if spot < 0 && right[i] == card && group.Faults[i] == puzzle.Missing {
				spot, group.Faults[i] = i, puzzle.NoFault
			}
		}
		spots = append(spots, spot)
	}
	// Order is judged among the cards that both have, or one lost card would misplace all after it.
	var inOrder []int
	for spot, fault := range group.Faults {
		if fault != puzzle.Missing {
			inOrder = append(inOrder, spot)
		}
	}
	for i, spot := range spots {
		fault := puzzle.Foreign
		if spot >= 0 {
			if inOrder[0] != spot {
				group.Faults[spot] = puzzle.Misplaced
			}
			fault, inOrder = group.Faults[spot], inOrder[1:]
		}
		group.Printed = append(group.Printed, puzzle.PrintedCard{Suit: t.word(printed[i].suit), Rank: t.word(printed[i].rank), Fault: fault})
	}
	return group
}
