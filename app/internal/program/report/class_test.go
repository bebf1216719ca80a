package report

import (
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/stress"
)

// classOf returns the report on students who all fail the one test.
func classOf(t *testing.T, failures ...*stress.Failure) string {
	suite := &grade.Suite{Puzzle: catalog.All.ByID("poker"), Tests: []grade.Test{{Case: failures[0].Case}}}
	class := &grade.Class{Options: grade.Options{Suite: suite}}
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
	expectAll(t, page, `<progress max="4" value="(\d)"></progress></p>`, "2", "1")
	expectAll(t, page, `class="bug" data-code="(.*)"`, "duplicates-counted", "offset")
	expectAll(t, page, `<dt><a[^>]*>(\w)</a>`, "D")
	if !strings.Contains(page, perhaps.With(titles["offset"]).In(i18n.English)) {
		t.Error("an unconfirmed cause is shown as sure")
	}
}

func TestUnexplainedStudentsEachHaveTheirOwnCase(t *testing.T) {
	page := classOf(t, failing(t, "poker", "1\nSA\n", "7\n"), failing(t, "poker", "1\nD2\n", "8\n"))
	expectAll(t, page, `class="(bug)"`)
	expectAll(t, page, `<dt><a[^>]*>(\w)</a>`, "A", "B")
	expectAll(t, page, `data-count="[1-9]\d*" data-card="(\w+)"`, "SA", "D2")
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
