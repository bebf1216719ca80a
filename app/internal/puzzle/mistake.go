package puzzle

import (
	"math"
	"slices"
	"strings"

	"cardtable/app/internal/i18n"
)

// A Mistake is a way in which solutions go wrong.
type Mistake struct {
	// Code names the kind of mistake for scripts.
	Code string
	// What says what the program does, and Fix what it should do.
	What, Fix i18n.Phrase
}

// A Cause is the mistakes that together reproduce an output.
type Cause []Mistake

// The mistakes that any puzzle's solution can make.
var (
	// NoOutput is the mistake of a program that prints nothing.
	NoOutput = Mistake{
		Code: "no-output",
		What: i18n.Text{EN: "The program printed nothing.", ZH: "程序没有任何输出。"},
		Fix: i18n.Text{
			EN: "Remove a freopen that was left in, or add one if the judge wants files.",
			ZH: "删掉忘记去掉的 freopen；如果评测要求文件读写，则应加上。",
		},
	}
	extraText = Mistake{
		Code: "extra-text",
		What: i18n.Text{EN: "The answer stands amid prompts or debug lines.", ZH: "答案周围混有提示语或调试输出。"},
		Fix:  i18n.Text{EN: "Print only the answer; send the rest to standard error.", ZH: "只输出答案；其余内容删掉，或输出到 stderr。"},
	}
)

// A flaw turns a solver of type S into one that makes a mistake.
type flaw[S any] struct {
	Mistake
	apply func(*S)
}

// A match says that a solver reproduces the output.
type match struct {
	// assumed are further mistakes that it takes, and cost what they count for.
	assumed []Mistake
	cost    int
}

// explain runs the right solver, then the solver with each flaw, then with
// each two flaws of different kinds, and returns the causes with the fewest
// mistakes that reproduce the output. Larger ones would add only flaws that
// cancel out or that the input does not show.
func explain[S any](right S, flaws []flaw[S], reproduces func(*S) (match, bool)) []Cause {
	var found []Cause
	lowestCost := math.MaxInt
	try := func(chosen ...*flaw[S]) {
		if len(chosen) > lowestCost {
			return
		}
		solver := right
		for _, f := range chosen {
			f.apply(&solver)
		}
		m, ok := reproduces(&solver)
		cost := len(chosen) + m.cost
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
		if cause = append(cause, m.assumed...); !slices.ContainsFunc(found, cause.hasSameCodes) {
			found = append(found, cause)
		}
	}
	try()
	for i := range flaws {
		try(&flaws[i])
	}
	for i := range flaws {
		for j := i + 1; j < len(flaws); j++ {
			if flaws[i].Code != flaws[j].Code {
				try(&flaws[i], &flaws[j])
			}
		}
	}
	return found
}

func (c Cause) hasSameCodes(other Cause) bool {
	return slices.EqualFunc(c, other, func(a, b Mistake) bool { return a.Code == b.Code })
}

// withAlso adds mistakes to every cause, and drops a cause with none at all.
func withAlso(causes []Cause, more []Mistake) []Cause {
	var all []Cause
	for _, cause := range causes {
		if cause = slices.Concat(cause, more); len(cause) > 0 {
			all = append(all, cause)
		}
	}
	return all
}

// permutations returns every order of the letters, starting with the given one.
func permutations(letters string) []string {
	if len(letters) <= 1 {
		return []string{letters}
	}
	var all []string
	for i := range len(letters) {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

// spaced returns "C D H S" for "CDHS".
func spaced(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }
