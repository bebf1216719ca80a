package report

import (
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/stress"
)

// classOf returns the report on students who all fail the one test.
func classOf(t *testing.T, failures ...*stress.Failure) string {
	suite := &grade.Suite{Puzzle: catalog.All.ByID("poker"), Tests: []grade.Test{{Case: failures[0].Case}}}
	class := &grade.Class{Options: grade.Options{Suite: suite}, Students: len(failures)}
	for i, f := range failures {
		result := &grade.Result{Student: string(rune('A' + i)), Marks: []grade.Mark{"WA"}}
		result.SetResult(failureOf(f))
		class.Results = append(class.Results, result)
	}
	page, _ := write(t, class, i18n.English)
	return page
}

// failingFor returns a failure that each of the codes would explain.
func failingFor(t *testing.T, codes ...finding.Code) *stress.Failure {
	f := failing(t, "poker", "1\nSA\n", "7\n")
	for _, code := range codes {
		f.Report.Causes = append(f.Report.Causes, finding.Cause{{Code: code, What: plain("what")}})
	}
	return f
}

func TestOnlyConfirmedBugsAreTaughtTheCommonestFirst(t *testing.T) {
	page := classOf(t,
		failingFor(t, "offset"),
		failingFor(t, "duplicates-counted"),
		failingFor(t, "duplicates-counted"),
		failingFor(t, "offset", "card-ignored"),
	)
	expectAll(t, page, `<b>(\d students?)</b>`, "2 students", "1 student")
	expectAll(t, page, `</progress></p>\s*<h3>(.*)</h3>`, "Duplicates counted as new cards", "Always off by the same amount")
	expectAll(t, page, `<dt><a[^>]*>(\w)</a>`, "D")
	expectAll(t, page, `<p>(Perhaps: [^<]*)`, "Perhaps: Always off by the same amount")
}

func TestUnexplainedStudentsEachHaveTheirOwnCase(t *testing.T) {
	page := classOf(t, failing(t, "poker", "1\nSA\n", "7\n"), failing(t, "poker", "1\nD2\n", "8\n"))
	expectAll(t, page, `class="(bug)"`)
	expectAll(t, page, `<dt><a[^>]*>(\w)</a>`, "A", "B")
	expectAll(t, page, `card held"[^>]*data-card="(\w+)"`, "SA", "D2")
}

func TestATestIsDescribedByWhatItHolds(t *testing.T) {
	poker, bridge := catalog.All.ByID("poker"), catalog.All.ByID("bridge")
	for want, solution := range map[string]*puzzle.Solution{
		"2 cards: no card comes twice":              failing(t, poker.ID, "2\nSA\nD2\n", "").Solution,
		"3 cards: 2 different, copies side by side": failing(t, poker.ID, "3\nSA\nSA\nD2\n", "").Solution,
		"3 cards: 2 different, copies apart":        failing(t, poker.ID, "3\nSA\nD2\nSA\n", "").Solution,
		"1 deal: dealt by N":                        bridge.Solve(bridge.Samples[0].Input),
	} {
		if got := describeInput(solution).In(i18n.English); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABugThatAStudentHasMendedIsNotTaught(t *testing.T) {
	class := newClass("")
	class.Results = class.Results[:2]
	page, _ := write(t, class, i18n.English)
	expectAll(t, page, `class="(bug)"`)

	class.Results = class.Results[:1]
	page, _ = write(t, class, i18n.English)
	expectAll(t, page, `class="(bug)"`, "bug")
}
