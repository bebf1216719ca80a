package poker

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/core/puzzle"
)

func Example() {
	_ = Family.Puzzles[0].Solve(ListOf("DQ H3 DQ DT")).WriteOutput(os.Stdout)
	// Output: 49
}

func TestTheWalkThroughCountsARepeatOnce(t *testing.T) {
	a := newAnswer(ListOf("DQ H3 DQ"))
	for step, want := range map[int]int{1: 1, 2: 2, 3: 2, a.LastStep(0): 2} {
		held := 0
		for _, group := range a.Step(0, step).Board.Groups {
			for _, spot := range group.Spots {
				held += min(spot.Copies, 1)
			}
		}
		if held != want {
			t.Errorf("step %d: %d different cards, want %d", step, held, want)
		}
	}
}

func TestEditsWorkOnACopy(t *testing.T) {
	a := newAnswer(ListOf("DQ H3"))
	added, removed := a.Pick(0, []puzzle.Position{{}}), a.PickQueued(0, 0)
	if got, want := fmt.Sprint(a.cards, added, removed), "[DQ H3] [DQ H3 DA] [H3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPackFollowsTheOfficialTable(t *testing.T) {
	place := func(card string) int {
		return 4*strings.IndexByte("A23456789TJQK", card[1]) + strings.IndexByte("DCHS", card[0])
	}
	for seed := range uint64(100) {
		for number := 1; number <= puzzle.PackSize; number++ {
			held := strings.Fields(puzzle.InputText(Family.PackTest(seed, number)))[1:]
			hasProperty := true
			switch number {
			case 1:
				hasProperty = len(held) == 1
			case 2, 3, 4:
				hasProperty = len(slices.Compact(slices.Sorted(slices.Values(held)))) == len(held)
			case 5, 6, 7:
				hasProperty = slices.IsSortedFunc(held, func(a, b string) int { return place(a) - place(b) })
			}
			if len(held) > 52 || !hasProperty {
				t.Errorf("seed %d, test %d: %v", seed, number, held)
			}
		}
	}
}
