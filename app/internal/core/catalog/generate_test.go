package catalog

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// Seeds are shared and written down, so their data must never change.
func TestSeedsArePinned(t *testing.T) {
	for p, want := range map[*puzzle.Puzzle]string{bridge: "e17d44e94cbf2493", counting: "a2f1b1c92bd8e266"} {
		all := puzzle.InputText(p.Generate(7, 40))
		for number := 1; number <= puzzle.PackSize; number++ {
			all += puzzle.InputText(p.PackTest(7, number))
		}
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(all)))[:16]; got != want {
			t.Errorf("%s: seed 7 hashes to %s, want %s", p.ID, got, want)
		}
	}
}

func checkStrict(t *testing.T, p *puzzle.Puzzle, input string) *puzzle.Solution {
	t.Helper()
	reading := All.Read([]byte(input), Options{Puzzle: p, Strict: true})
	if reading.Solution == nil {
		t.Fatalf("%s: not valid:\n%s", p.ID, listed(reading.Diagnostics, i18n.English))
	}
	return reading.Solution
}

func TestGeneratedInputIsValid(t *testing.T) {
	for _, p := range All.Puzzles() {
		for _, size := range []int{1, p.DefaultSize, 52} {
			if got := checkStrict(t, p, puzzle.InputText(p.Generate(uint64(size), size))).Size(); got != size {
				t.Errorf("%s: size %d, want %d", p.ID, got, size)
			}
		}
		if p.CheckSize(0) == nil || p.CheckSize(p.MaxSize+1) == nil || p.CheckSize(p.MaxSize) != nil {
			t.Errorf("%s: CheckSize does not accept just 1 to %d", p.ID, p.MaxSize)
		}
	}
	checkStrict(t, bridge, puzzle.InputText(bridge.Generate(1, bridge.MaxSize)))
}

func TestSamplesAndPacksExposeEveryMistake(t *testing.T) {
	for _, p := range All.Puzzles() {
		var samples []*puzzle.Solution
		for _, sample := range p.Samples {
			samples = append(samples, checkStrict(t, p, puzzle.InputText(sample.Input)))
		}
		checkExposure(t, "the samples", samples)

		seeds := uint64(1) // a deal pack starts with samples, which need no luck
		if p == counting {
			seeds = 200
		}
		for seed := range seeds {
			var tests []*puzzle.Solution
			for number := 1; number <= puzzle.PackSize; number++ {
				tests = append(tests, checkStrict(t, p, puzzle.InputText(p.PackTest(seed, number))))
			}
			checkExposure(t, fmt.Sprint("pack ", seed), tests)
		}
	}
}

// checkExposure runs the textbook's wrong programs.
func checkExposure(t *testing.T, name string, inputs []*puzzle.Solution) {
	t.Helper()
	p := inputs[0].Puzzle
	check := func(mistake string, fails func(*puzzle.Solution) bool) {
		if !slices.ContainsFunc(inputs, fails) {
			t.Errorf("%s: %s cannot expose: %s", p.ID, name, mistake)
		}
	}
	for _, program := range textbook.Wrong(p.ID) {
		check(program.Name, func(s *puzzle.Solution) bool { return program.Run(inputOf(s)) != outputOf(s) })
	}
}
