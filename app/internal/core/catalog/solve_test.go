package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/textbook"
)

func ExampleCatalog_Read() {
	reading := All.Read([]byte("样例输入\n4\ndq, ♥3, DQ, D10"), Options{})
	_ = reading.Solution.WriteInput(os.Stdout)
	fmt.Print(reading.Puzzle.ID, ": ")
	_ = reading.Solution.WriteOutput(os.Stdout)
	// Output:
	// 4
	// DQ
	// H3
	// DQ
	// DT
	// poker: 49
}

func TestGoldenOutputs(t *testing.T) {
	for _, path := range glob(t, "testdata/clean/*.out") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			name, id, _ := strings.Cut(strings.TrimSuffix(path, ".out"), ".")
			input, want := readFile(t, name+".in"), string(readFile(t, path))
			reading := All.Read(input, Options{Preferred: All.ByID(id), Strict: true})
			if len(reading.Diagnostics) > 0 || reading.Puzzle.ID != id {
				t.Fatalf("read as %s:\n%s", reading.Puzzle.ID, listed(reading.Diagnostics, i18n.English))
			}
			if got := outputOf(reading.Solution); got != want {
				t.Errorf("output:\n%s\nwant:\n%s", got, want)
			}
			if got := reading.Solution.OutputSize(); got != int64(len(want)) {
				t.Errorf("OutputSize = %d, want %d", got, len(want))
			}
			if got := inputOf(reading.Solution); got != string(input) {
				t.Errorf("cleaned input:\n%s\nwant it unchanged", got)
			}
		})
	}
}

func TestAgreesWithTextbookSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(All.Puzzles()).Draw(t, "puzzle")
		input := drawInput(t, p)
		got, want := outputOf(All.Read([]byte(input), Options{Puzzle: p}).Solution), textbook.Right(p.ID)(input)
		if got != want {
			t.Fatalf("output:\n%s\nwant:\n%s", got, want)
		}
	})
}

func TestOutputLongerThanOneChunk(t *testing.T) {
	for _, p := range bridge.Puzzles {
		s := p.Solve(p.Generate(1, 1000))
		if outputOf(s) != textbook.Right(p.ID)(inputOf(s)) {
			t.Errorf("%s: the output of 1000 deals differs from the textbook's", p.ID)
		}
	}
}

func TestNoDealsHaveNoOutput(t *testing.T) {
	reading := All.Read([]byte("#\n"), Options{Strict: true})
	if reading.Solution == nil || outputOf(reading.Solution) != "" {
		t.Errorf("got %+v, want a solution with no output", reading)
	}
}

func TestDuplicatesAreDealtAndMarked(t *testing.T) {
	input := readFile(t, "testdata/bad/duplicate-in-deal.in")
	s := All.Read(input, Options{}).Solution
	if got, want := outputOf(s), textbook.Right("bridge")(string(input)); got != want {
		t.Errorf("output:\n%s\nwant:\n%s", got, want)
	}
	var marked []string
	for _, group := range s.Board(0).Groups {
		for _, spot := range group.Spots {
			if spot.Copies != 1 {
				marked = append(marked, fmt.Sprint(group.ID, " ", spot.Card, spot.Copies))
			}
		}
	}
	if got, want := strings.Join(marked, ", "), "N CT 2, E CT 2"; got != want {
		t.Errorf("marked %q, want %q", got, want)
	}
}
