package puzzle

import (
	"math"
	"slices"
	"strings"
)

// A Variant turns a solver of type S into one that makes a mistake.
type Variant[S any] struct {
	Mistake
	Apply func(*S)
}

// A Match says that a solver reproduces the output.
type Match struct {
	// Assumed are further mistakes that it takes, and cost what they count for.
	Assumed []Mistake
	Cost    int
}

// Explain runs the right solver, then the solver with each Variant, then with
// each two variants of different kinds, and returns the causes with the fewest
// mistakes that reproduce the output. Larger ones would add only variants that
// cancel out or that the input does not show.
func Explain[S any](right S, variants []Variant[S], reproduces func(*S) (Match, bool)) []Cause {
	var found []Cause
	lowestCost := math.MaxInt
	try := func(chosen ...*Variant[S]) {
		if len(chosen) > lowestCost {
			return
		}
		solver := right
		for _, f := range chosen {
			f.Apply(&solver)
		}
		m, ok := reproduces(&solver)
		cost := len(chosen) + m.Cost
		if !ok || cost > lowestCost {
			return
		}
		if cost < lowestCost {
			found, lowestCost = nil, cost
		}
		var cause Cause
		for _, f := range chosen {
			cause = append(cause, f.Mistake)
		}
		if cause = append(cause, m.Assumed...); !slices.ContainsFunc(found, cause.hasSameCodes) {
			found = append(found, cause)
		}
	}
	try()
	for i := range variants {
		try(&variants[i])
	}
	for i := range variants {
		for j := i + 1; j < len(variants); j++ {
			if variants[i].Code != variants[j].Code {
				try(&variants[i], &variants[j])
			}
		}
	}
	return found
}

func (c Cause) hasSameCodes(other Cause) bool {
	return slices.EqualFunc(c, other, func(a, b Mistake) bool { return a.Code == b.Code })
}

// WithAlso adds mistakes to every cause, and drops a cause with none at all.
func WithAlso(causes []Cause, more []Mistake) []Cause {
	var all []Cause
	for _, cause := range causes {
		if cause = slices.Concat(cause, more); len(cause) > 0 {
			all = append(all, cause)
		}
	}
	return all
}

// Permutations returns every order of the letters, starting with the given one.
func Permutations(letters string) []string {
	if len(letters) <= 1 {
		return []string{letters}
	}
	var all []string
	for i := range len(letters) {
		for _, rest := range Permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

// Spaced returns "C D H S" for "CDHS".
func Spaced(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }
