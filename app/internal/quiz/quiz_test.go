package quiz

import (
	"testing"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/document"
	"cardtable/app/internal/judge"
)

func round(input, output string) Round {
	return Round{Input: document.FromText(input), Output: document.FromText(output), Digest: input}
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
		"41\n":                  {true, false},
		"Answer:\r\n40":         {true, true},
		"2\nSA\nH3\n42\nDone\n": {true, true},
	} {
		got := q.DoubtAbout(round("1\nDQ\n", output), &judge.Report{})
		if (got.Reason != nil) != want.doubted || got.Blocks != want.blocks {
			t.Errorf("%q: got %+v", output, got)
		}
	}
}
