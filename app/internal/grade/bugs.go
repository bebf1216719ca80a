package grade

import (
	"cmp"
	"math"
	"slices"

	"cardtable/app/internal/puzzle"
)

// A Bug is one kind of mistake, and those who made it.
type Bug struct {
	// Code is empty for programs that fail for no known cause.
	Code        puzzle.Code
	Occurrences []Occurrence
}

// An Occurrence is a mistake in one result.
type Occurrence struct {
	*Result
	Mistake puzzle.Mistake
}

// Students counts the people who made the mistake.
func (b Bug) Students() int {
	names := map[string]bool{}
	for _, o := range b.Occurrences {
		names[o.Student] = true
	}
	return len(names)
}

// Bugs groups the class by mistake, the commonest first. In each group, the
// result with the smallest failing case comes first.
func (c *Class) Bugs() (bugs []Bug) {
	for _, r := range c.Results {
		for _, mistake := range r.Mistakes() {
			i := slices.IndexFunc(bugs, func(bug Bug) bool { return bug.Code == mistake.Code })
			if i < 0 {
				i = len(bugs)
				bugs = append(bugs, Bug{Code: mistake.Code})
			}
			if !slices.ContainsFunc(bugs[i].Occurrences, func(o Occurrence) bool { return o.Result == r }) {
				bugs[i].Occurrences = append(bugs[i].Occurrences, Occurrence{r, mistake})
			}
		}
	}
	for _, bug := range bugs {
		slices.SortStableFunc(bug.Occurrences, func(a, b Occurrence) int { return cmp.Compare(a.caseSize(), b.caseSize()) })
	}
	slices.SortStableFunc(bugs, func(a, b Bug) int { return cmp.Compare(b.Students(), a.Students()) })
	return bugs
}

func (r *Result) caseSize() int {
	if r.Failure == nil {
		return math.MaxInt
	}
	return r.Failure.Solution.Size()
}
