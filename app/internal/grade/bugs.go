package grade

import (
	"cmp"
	"math"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var unknownMistake = puzzle.Mistake{
	What: i18n.Text{EN: "The cause is not known.", ZH: "没能找出原因。"},
	Fix:  i18n.Text{EN: "Compare the outputs for the failing case.", ZH: "请对照出错数据的两份输出。"},
}

// A Bug is one kind of mistake, and those who made it.
type Bug struct {
	// Code is empty for programs that fail for no known cause.
	Code      puzzle.Code
	Sightings []Sighting
}

// A Sighting is one student's mistake.
type Sighting struct {
	*Result
	Mistake puzzle.Mistake
}

// Mistakes returns those of the likeliest cause.
func (r *Result) Mistakes() []puzzle.Mistake {
	switch {
	case r.Flawless():
		return nil
	case len(r.Causes) == 0:
		return []puzzle.Mistake{unknownMistake}
	}
	return r.Causes[0]
}

// Unsure reports whether another cause fits as well as the likeliest.
func (r *Result) Unsure() bool { return len(r.Causes) > 1 }

// Bugs groups the class by mistake, the commonest first. In each group, the
// student with the smallest failing case comes first.
func (c *Class) Bugs() (bugs []Bug) {
	for _, r := range c.Results {
		for _, mistake := range r.Mistakes() {
			i := slices.IndexFunc(bugs, func(bug Bug) bool { return bug.Code == mistake.Code })
			if i < 0 {
				i, bugs = len(bugs), append(bugs, Bug{Code: mistake.Code})
			}
			if !slices.ContainsFunc(bugs[i].Sightings, func(s Sighting) bool { return s.Result == r }) {
				bugs[i].Sightings = append(bugs[i].Sightings, Sighting{r, mistake})
			}
		}
	}
	for _, bug := range bugs {
		slices.SortStableFunc(bug.Sightings, func(a, b Sighting) int { return cmp.Compare(a.caseSize(), b.caseSize()) })
	}
	slices.SortStableFunc(bugs, func(a, b Bug) int { return cmp.Compare(len(b.Sightings), len(a.Sightings)) })
	return bugs
}

func (r *Result) caseSize() int {
	if r.Failure == nil {
		return math.MaxInt
	}
	return r.Failure.Solution.Size()
}
