package deal

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/puzzle"
)

func Example() {
	uva555 := Family.Puzzles[2]
	_ = uva555.Solve(Family.Samples[0].Input).WriteOutput(os.Stdout)
	// Output:
	// S: C6 CA D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HT
	// W: C2 C5 C9 CK D5 D7 D9 S4 ST SJ SA H8 HA
	// N: C3 C4 CJ D2 D3 DT DQ DK S8 SQ SK H2 H3
	// E: C7 C8 CT CQ D4 D8 DA S2 S3 H6 HJ HQ HK
}

func sampleAnswer() *answer { return Family.Puzzles[2].Answer(Family.Samples[0].Input).(*answer) }

func TestTheWalkThroughDealsThenSortsThenPrints(t *testing.T) {
	a := sampleAnswer()
	for step, want := range map[int]string{
		1:             "[CT] prints false",
		5:             "[CT D4] prints false",
		lastSorted:    "[C7 C8] prints false",
		a.LastStep(0): "[C7 C8] prints true",
	} {
		scene := a.Step(0, step)
		var held []cards.Card
		for _, spot := range scene.Board.Groups[cards.East].Spots {
			held = append(held, spot.Card)
		}
		got := fmt.Sprint(held[:min(2, len(held))], " prints ", len(scene.Output) > 0)
		if got != want {
			t.Errorf("step %d: got %q, want %q", step, got, want)
		}
	}
}

func TestTraceLeadsFromTheDeckToTheOutput(t *testing.T) {
	a := sampleAnswer()
	scene := a.Trace(0, puzzle.Position{Group: int(cards.South), Spot: 1})
	printed := a.AppendOutput(nil, 0)[scene.Output[0].From:scene.Output[0].To]
	if !slices.Equal(scene.Lit, []int{1}) || string(printed) != "CA" {
		t.Errorf("the card lies at %v and is printed as %q, want [1] and CA", scene.Lit, printed)
	}
}

func TestPickSwapsTwoCardsOfACopy(t *testing.T) {
	a := sampleAnswer()
	chosen := []puzzle.Position{{Group: int(cards.South)}, {Group: int(cards.West)}}
	edited := a.Pick(0, chosen).(Input)
	lowest := func(in Input) string {
		return fmt.Sprint(format.Hand(&in[0], cards.South)[0], format.Hand(&in[0], cards.West)[0])
	}
	if got := lowest(a.deals) + " to " + lowest(edited); got != "C6 C2 to C2 C5" {
		t.Errorf("the lowest cards of South and West go from %s", got)
	}
}

func TestEveryFourRandomDealsHaveAllDealers(t *testing.T) {
	for deals := range slices.Chunk(Family.Generate(3, 40).(Input), cards.NumSeats) {
		dealers := map[cards.Seat]bool{}
		for _, deal := range deals {
			dealers[deal.Dealer] = true
		}
		if len(dealers) != cards.NumSeats {
			t.Errorf("four deals have only the dealers %v", dealers)
		}
	}
}
