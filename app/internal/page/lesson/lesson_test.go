package lesson

import (
	"testing"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
)

func TestAModeShowsOnlyWhereItApplies(t *testing.T) {
	p := catalog.All.Default()
	answer := p.Solve(p.Samples[0].Input).Answer
	for name, tc := range map[string]struct {
		lesson Lesson
		answer puzzle.Answer
		shows  bool
	}{
		"looking":                    {Lesson{}, answer, false},
		"a chosen card":              {Lesson{Chosen: []puzzle.Position{{}}}, answer, true},
		"walking":                    {Lesson{Mode: Walking, Step: 3}, answer, true},
		"walking without an answer":  {Lesson{Mode: Walking}, nil, false},
		"editing":                    {Lesson{Mode: Editing}, answer, true},
		"comparing without an error": {Lesson{Mode: Comparing}, answer, false},
	} {
		if v := tc.lesson.View(tc.answer, 0, nil); (v.Scene != nil) != tc.shows {
			t.Errorf("%s: got %+v", name, v)
		}
	}
}
