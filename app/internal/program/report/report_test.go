package report

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

func plain(s string) i18n.Text { return i18n.Text{EN: s, ZH: s} }

// newClass returns a class in which all that comes from a user ends in suffix.
func newClass(suffix string) *grade.Class {
	poker := catalog.All.ByID("poker")
	causes := func(code finding.Code) []finding.Cause {
		return []finding.Cause{{{Code: code, What: plain("What" + suffix), Fix: plain("Fix" + suffix)}}}
	}
	trial := &stress.Trial{Case: stress.NewCase(poker, poker.Samples[0].Input), Result: run.Result{Output: []byte("Output" + suffix)}}
	failure := &stress.Failure{Trial: trial, Report: &judge.Report{Difference: new(judge.Difference)}}
	failure.Report.Difference.Line, failure.Report.Causes = 1, causes("offset")
	source := &run.Source{Text: []byte("Source" + suffix)}
	suite := &grade.Suite{
		Puzzle:   poker,
		Tests:    []grade.Test{{Name: "Test" + suffix, Case: trial.Case}, {Name: "2.in", Case: trial.Case}},
		DataName: "Data" + suffix,
		Warnings: []i18n.Phrase{plain("Warning" + suffix)},
	}
	return &grade.Class{
		Options: grade.Options{Suite: suite, TimeLimit: time.Second},
		Name:    "Class" + suffix,
		Date:    time.Date(2025, 3, 4, 0, 0, 0, 0, time.UTC),
		Results: []*grade.Result{
			{Student: "Ann", Path: "Ann/x.c", Version: "v1.c", Marks: []grade.Mark{"AC", "WA"}, Outcome: stress.Outcome{Causes: causes("offset"), Result: failureOf(failure)}},
			{Student: "Ann", Path: "Ann/x.c", Version: "v2.c", Marks: []grade.Mark{"AC", "AC"}, Outcome: stress.Outcome{Notes: []i18n.Phrase{plain("Note" + suffix)}}},
			{Student: "Name" + suffix, Path: "Path" + suffix, Marks: []grade.Mark{"--", "--"}, PotentialScore: 50, Outcome: stress.Outcome{Source: source, Causes: causes("wrong-file")}},
			{Student: "Cy", Path: "Cy.c", Marks: []grade.Mark{"CE", "CE"}, Outcome: stress.Outcome{Causes: causes("compile-error"), CompileError: &run.CompileError{Log: "Log" + suffix}}},
		},
		Skipped: []roster.Skipped{{Path: "Skipped" + suffix, Reason: plain("Reason" + suffix)}},
	}
}

func write(t *testing.T, class *grade.Class, lang i18n.Lang) (page, scores string) {
	t.Helper()
	var pageText, scoresText strings.Builder
	if err := WriteClass(&pageText, class, lang); err != nil {
		t.Fatal(err)
	}
	if err := WriteScores(&scoresText, class, lang); err != nil {
		t.Fatal(err)
	}
	return pageText.String(), scoresText.String()
}

func TestUsersTextStaysText(t *testing.T) {
	page, scores := write(t, newClass("<script>\"\x1b\x00\u202e"), i18n.English)
	for _, part := range strings.Fields("What Fix Output Test Data Warning Note Name Path Source Log Skipped Reason Class") {
		if !strings.Contains(page, part+`&lt;script&gt;&#34;\x1b\x00\u202e`) {
			t.Errorf("the page lacks %s, or has not escaped it", part)
		}
	}
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\r' }
	if strings.Count(page, "<script") != 1 || strings.ContainsFunc(page+scores, isControl) {
		t.Errorf("markup or a control character is in\n%s\n%s", page, scores)
	}
}

func TestEachStudentHasOneRowAndOneSheetAndCountsWithTheBest(t *testing.T) {
	class := newClass("")
	missing := stress.Outcome{NotTested: plain("none"), Causes: []finding.Cause{{{Code: grade.MissingCode, What: plain("none")}}}}
	class.Results = append(class.Results,
		&grade.Result{Student: "Di", Marks: []grade.Mark{"--", "--"}, Outcome: missing},
		&grade.Result{Student: "std.c", Path: "std.c", Apart: true, Marks: []grade.Mark{"AC", "AC"}},
	)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		page, _ := write(t, class, lang)
		expectAll(t, page, `<li id="([\w-]+"><b>\d+)`, `handed-in"><b>3`, `average"><b>33`, `full-marks"><b>1`, `missing"><b>1`)
		expectAll(t, page, `<th><a href="#student-\d">(.*)</a>`, "Ann", "Name", "Cy", "Di", "std.c")
		expectAll(t, page, `class="score"><b>(\d*)`, "100", "0", "0", "", "100")
		expectAll(t, page, `class="sheet" id="student-(.*?)"`, "1", "1-v1", "2", "3", "4", "5")
		expectAll(t, page, `class="caption"><span>Class .* (\S+)</span>`, slices.Repeat([]string{"2025-03-04"}, 5)...)
	}
}

func TestASourceThatCouldNotBeGradedHasNoScore(t *testing.T) {
	class := newClass("")
	class.Results[3].Causes[0][0].Code = grade.NotRunCode
	page, scores := write(t, class, i18n.English)
	if !strings.Contains(page, `"average"><b>50<`) || !strings.Contains(scores, "\nCy,,") {
		t.Errorf("Cy counts in the average, or has a score in\n%s", scores)
	}
}
