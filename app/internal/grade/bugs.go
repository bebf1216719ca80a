package grade

import (
	"cmp"
	"math"
	"slices"

	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/stress"
)

// A Bug is one kind of mistake, and those who made it.
type Bug struct {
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
// result with the smallest failing case comes first. Programs that fail for no
// known cause have nothing in common, and form no group.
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

// Case returns the smallest failing case that shows the mistake, or nil. A file
// name is wrong on any input, so a case that is found beside it shows another.
func (o Occurrence) Case() *stress.Failure {
	if o.Failure == nil {
		return nil
	}
	causes := o.Failure.Report.Causes
	if len(causes) > 0 && causes[0].Has(o.Mistake.Code) {
		return o.Failure
	}
	return nil
}

func (o Occurrence) caseSize() int {
	if failure := o.Case(); failure != nil {
		return failure.Solution.Size()
	}
	return math.MaxInt
}
