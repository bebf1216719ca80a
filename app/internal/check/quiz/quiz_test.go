package quiz

import (
	"reflect"
	"strings"
	"testing"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

func round(input, output string) Round {
	return Round{Input: []byte(input), Output: []byte(output), Digest: input}
}

func TestTheFailureIsTheSmallestThatFailed(t *testing.T) {
	q := New(catalog.All.ByID("poker"), round("3\nSA\nSA\nH3\n", "49"), round("2\nSA\nSA\n", "50"), round("1\nSA\n", "51"))
	if got := q.Failure().Digest; got != "2\nSA\nSA\n" {
		t.Errorf("the failure is %q", got)
	}
}

func TestARoundThatCannotBeReadEndsTheRounds(t *testing.T) {
	q := New(catalog.All.ByID("poker"), round("1\nSA\n", "51"), round("no input", "0"), round("1\nH3\n", "0"))
	if r := q.Result(); len(r.Judged) != 1 || q.Failure() != nil || q.IsOver() {
		t.Errorf("the result is %+v", r)
	}
}

func TestDoubtAbout(t *testing.T) {
	q := New(catalog.All.ByID("poker"), round("1\nSA\n", "Answer:\n40\n"), round("2\nSA\nH3\n", "41"))
	for output, want := range map[string]struct{ doubted, blocks bool }{
		"42":                    {false, false},
		"1\nDQ\n41\n":           {false, false},
		"请按任意键继续. . .":          {true, true},
		"41\n":                  {true, false},
		"Answer:\r\n40":         {true, true},
		"2\nSA\nH3\n42\nDone\n": {true, true},
	} {
		s := q.Puzzle.Solve(catalog.FindInput(q.Puzzle, []byte("1\nDQ\n")))
		report, err := judge.Check(s, strings.NewReader(output), judge.Options{Origin: judge.Pasted, FindInput: catalog.FindInput})
		if err != nil {
			t.Fatal(err)
		}
		got := q.DoubtAbout(round("1\nDQ\n", output), report)
		if (got.Reason != nil) != want.doubted || got.Blocks != want.blocks {
			t.Errorf("%q: got %+v", output, got)
		}
	}
}

func TestARightProgramsBadCopyKeepsTheRoundOpen(t *testing.T) {
	p, run := catalog.All.ByID("uva555"), textbook.Right("uva555")
	first, second := puzzle.InputText(p.Samples[0].Input), puzzle.InputText(p.Samples[1].Input)
	q := New(p, round(first, first+run(first)+"请按任意键继续. . ."))
	_, end, _ := strings.Cut(run(second), "\n")
	for output, want := range map[string]Doubt{
		run(first):                   {earlierOutput.With(1), true},
		end + "请按任意键继续. . .":         {judge.OnlyTheEnd, true},
		second + end:                 {},
		strings.ToLower(run(second)): {},
	} {
		if got := q.DoubtAbout(round(second, output), &judge.Report{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v", output, got)
		}
	}
}

func TestAProgramThatHasPrintedIsNotToldOfFiles(t *testing.T) {
	q := New(catalog.All.ByID("poker"), round("1\nSA\n", "51"), round("2\nSA\nH3\n", ""))
	if causes := q.Result().Findings.Causes; len(causes) != 1 || causes[0][0] != silentOnlyHere {
		t.Errorf("got %+v", causes)
	}
}
