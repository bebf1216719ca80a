package puzzle

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/textbook"
)

// Seeds are shared and written down, so their data must never change.
func TestSeedsArePinned(t *testing.T) {
	for p, want := range map[*Puzzle]string{bridge: "e17d44e94cbf2493", poker: "a2f1b1c92bd8e266"} {
		all := inputOf(p.Generate(7, 40, nil))
		for number := 1; number <= PackSize; number++ {
			all += inputOf(p.PackTest(7, number))
		}
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(all)))[:16]; got != want {
			t.Errorf("%s: seed 7 hashes to %s, want %s", p.ID, got, want)
		}
	}
}

func checkStrict(t *testing.T, p *Puzzle, input string) Solution {
	t.Helper()
	reading := Read([]byte(input), Options{Puzzle: p, Strict: true})
	if reading.Solution == nil {
		t.Fatalf("%s: not valid:\n%s", p.ID, listed(reading.Diagnostics, i18n.English))
	}
	return reading.Solution
}

func TestGeneratedInputIsValid(t *testing.T) {
	for _, p := range All {
		for _, size := range []int{1, p.DefaultSize, 52} {
			if got := checkStrict(t, p, inputOf(p.Generate(uint64(size), size, nil))).Size(); got != size {
				t.Errorf("%s: size %d, want %d", p.ID, got, size)
			}
		}
		if p.CheckSize(0) == nil || p.CheckSize(p.MaxSize+1) == nil || p.CheckSize(p.MaxSize) != nil {
			t.Errorf("%s: CheckSize does not accept just 1 to %d", p.ID, p.MaxSize)
		}
	}
	checkStrict(t, bridge, inputOf(bridge.Generate(1, bridge.MaxSize, nil)))
}

func TestPokerPackFollowsTheOfficialTable(t *testing.T) {
	for seed := range uint64(100) {
		for number := 1; number <= PackSize; number++ {
			held := strings.Fields(inputOf(poker.PackTest(seed, number)))[1:]
			place := func(card string) int {
				return 4*strings.IndexByte("A23456789TJQK", card[1]) + strings.IndexByte("DCHS", card[0])
			}
			sorted := slices.IsSortedFunc(held, func(a, b string) int { return place(a) - place(b) })
			distinct := len(slices.Compact(slices.Sorted(slices.Values(held)))) == len(held)
			if len(held) > 52 || number == 1 && len(held) != 1 || number <= 4 && !distinct || number >= 5 && number <= 7 && !sorted {
				t.Errorf("seed %d, test %d: %v", seed, number, held)
			}
		}
	}
}

func TestSamplesAndPacksExposeEveryMistake(t *testing.T) {
	for _, p := range All {
		var samples []Solution
		for _, sample := range p.Samples {
			samples = append(samples, checkStrict(t, p, sample.Input))
		}
		checkExposure(t, "the samples", samples)

		seeds := uint64(1) // a deal pack starts with samples, which need no luck
		if p == poker {
			seeds = 200
		}
		for seed := range seeds {
			var tests []Solution
			for number := 1; number <= PackSize; number++ {
				tests = append(tests, checkStrict(t, p, inputOf(p.PackTest(seed, number))))
			}
			checkExposure(t, fmt.Sprint("pack ", seed), tests)
		}
	}
}

// checkExposure runs the textbook's wrong programs and each of our own flaws.
func checkExposure(t *testing.T, name string, inputs []Solution) {
	t.Helper()
	p := inputs[0].Puzzle()
	check := func(mistake string, fails func(Solution) bool) {
		if !slices.ContainsFunc(inputs, fails) {
			t.Errorf("%s: %s cannot expose: %s", p.ID, name, mistake)
		}
	}
	for _, program := range textbook.Wrong(p.ID) {
		check(program.Name, func(s Solution) bool { return program.Run(inputOf(s)) != outputOf(s) })
	}
	if p == poker {
		for _, f := range pokerFlaws() {
			solver := rightPokerSolver
			f.apply(&solver)
			check(f.What.In(i18n.English), func(s Solution) bool { return solver.solve(s.(*pokerSolution)) != s.(*pokerSolution).answer() })
		}
		return
	}
	for _, f := range allDealFlaws() {
		check(f.What.In(i18n.English), func(s Solution) bool { return dealsOtherwise(s.(*dealSolution), f) })
	}
}

func dealsOtherwise(s *dealSolution, f flaw[dealSolver]) bool {
	solver := rightDealSolver
	f.apply(&solver)
	for index := range s.deals {
		if solver.seats(&s.deals[index]) != printOrder {
			return true
		}
		for seat := range cards.Seat(cards.NumSeats) {
			if hand := s.hand(index, seat); !slices.Equal(hand[:], solver.play(&s.deals[index], seat)) {
				return true
			}
		}
	}
	return false
}
