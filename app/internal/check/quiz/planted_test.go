package quiz

import (
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

func TestAPlantedBugGetsNoOtherConfirmedCause(t *testing.T) {
	for _, p := range catalog.All.Puzzles() {
		programs := textbook.Wrong(p.ID)
		if p.ID == "poker" {
			programs = slices.Concat(programs, textbook.BeginnersPoker)
		}
		for _, program := range programs {
			verify := func(way string, f finding.Findings) {
				// Of several causes, each is shown as only possible.
				if len(f.Causes) != 1 || f.Certainty == finding.Possible {
					return
				}
				for _, code := range f.Causes[0].Codes() {
					if !slices.Contains(program.Codes, code) {
						t.Errorf("%s, %s: %s confirms %s", p.ID, program.Name, way, code)
					}
				}
			}
			for _, sample := range p.Samples {
				report, err := judge.Check(p.Solve(sample.Input), strings.NewReader(program.Run(puzzle.InputText(sample.Input))), judge.Options{})
				if err != nil {
					t.Fatal(err)
				}
				verify("one output", report.Findings)
			}

			q := take(p, program.Run)
			verify("the quiz", q.Result().Findings)
			if q.Failure() == nil {
				t.Errorf("%s, %s passes the quiz", p.ID, program.Name)
				continue
			}
			ask := func(in puzzle.Input) ([]byte, bool) { return []byte(program.Run(puzzle.InputText(in))), true }
			verify("probing", diagnosis.Of(p.Family).Probe(p.Solve(catalog.FindInput(p, q.Failure().Input)), ask))
		}
	}
}

func take(p *puzzle.Puzzle, run func(string) string) *Quiz {
	q := New(p)
	for !q.IsOver() {
		input := puzzle.InputText(q.Result().Next)
		q = q.With(round(input, run(input)))
	}
	return q
}
