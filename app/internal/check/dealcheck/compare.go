package dealcheck

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

// A comparison holds the printed hands against the right ones, with no guess
// at what the program did.
type comparison struct {
	*transcript
	deals      []cards.Deal
	placements []placement // one for each deal

	wrongDeals int
	// firstWrong is the index of the first wrong deal, or the number of deals.
	firstWrong int
}

func compare(t *transcript, deals []cards.Deal, progress progress.Func) (*comparison, error) {
	c := &comparison{transcript: t, deals: deals, placements: t.place(deals), firstWrong: len(deals)}
	for index := range deals {
		if err := progress.Step(index, len(deals)); err != nil {
			return nil, err
		}
		if !c.isDealRight(index) {
			c.wrongDeals++
			c.firstWrong = min(c.firstWrong, index)
		}
	}
	return c, nil
}

func (c *comparison) isDealRight(deal int) bool {
	previous := noHand
	for _, seat := range format.Seats {
		hand := c.placements[deal][seat]
		if hand < previous || !c.isHandRight(deal, seat) {
			return false
		}
		previous = hand
	}
	return true
}

// cellsAt returns what was printed for a seat in a deal, or nil.
func (c *comparison) cellsAt(deal int, seat cards.Seat) []cell {
	if hand := c.placements[deal][seat]; hand != noHand {
		return c.cellsOf(int(hand))
	}
	return nil
}

func (c *comparison) rightCells(deal int, seat cards.Seat) (cells [cards.HandSize]cell) {
	for i, card := range format.Hand(&c.deals[deal], seat) {
		cells[i] = rightSpelling[card]
	}
	return cells
}

func (c *comparison) isHandRight(deal int, seat cards.Seat) bool {
	right := c.rightCells(deal, seat)
	return slices.Equal(right[:], c.cellsAt(deal, seat))
}

// FirstWrong implements [finding.Comparison].
func (c *comparison) FirstWrong() int { return c.firstWrong }

// Beside implements [finding.Comparison].
func (c *comparison) Beside(index int) []puzzle.ComparedGroup {
	groups := make([]puzzle.ComparedGroup, cards.NumSeats)
	for _, seat := range format.Seats {
		right := c.rightCells(index, seat)
		groups[seat] = c.markFaults(right[:], c.cellsAt(index, seat))
	}
	return groups
}

func (t *transcript) markFaults(right, printed []cell) (group puzzle.ComparedGroup) {
	const noSpot = -1
	group.Faults = slices.Repeat([]puzzle.Fault{puzzle.Missing}, len(right))
	spots := slices.Repeat([]int{noSpot}, len(printed)) // of each printed card in the right hand
	var shared []int
	for spot, card := range right {
		for i := range printed {
			if printed[i] == card && spots[i] == noSpot {
				spots[i], group.Faults[spot] = spot, puzzle.NoFault
				shared = append(shared, spot)
				break
			}
		}
	}
	// Order is judged among the cards that both have, or one lost card would misplace all after it.
	for i, spot := range spots {
		card := puzzle.PrintedCard{Suit: t.word(printed[i].suit), Rank: t.word(printed[i].rank), Fault: puzzle.Foreign}
		if spot != noSpot {
			if spot != shared[0] {
				group.Faults[spot] = puzzle.Misplaced
			}
			card.Fault, shared = group.Faults[spot], shared[1:]
		}
		group.Printed = append(group.Printed, card)
	}
	return group
}
