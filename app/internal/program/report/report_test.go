package report

import (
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
		Options:  grade.Options{Suite: suite, TimeLimit: time.Second},
		Students: 3,
		Results: []*grade.Result{
			{Student: "Ann", Version: "v1.c", Marks: []grade.Mark{"AC", "WA"}, Outcome: stress.Outcome{Causes: causes("offset"), Result: failureOf(failure)}},
			{Student: "Ann", Version: "v2.c", Marks: []grade.Mark{"AC", "AC"}, Outcome: stress.Outcome{Notes: []i18n.Phrase{plain("Note" + suffix)}}},
			{Student: "Name" + suffix, Path: "Path" + suffix, Marks: []grade.Mark{"--", "--"}, PotentialScore: 50, Outcome: stress.Outcome{Source: source, Causes: causes("wrong-file")}},
			{Student: "Cy", Marks: []grade.Mark{"CE", "CE"}, Outcome: stress.Outcome{Causes: causes("compile-error"), CompileError: &run.CompileError{Log: "Log" + suffix}}},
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
	for _, part := range strings.Fields("What Fix Output Test Data Warning Note Name Path Source Log Skipped Reason") {
		if !strings.Contains(page, part+`&lt;script&gt;&#34;\x1b\x00\u202e`) {
			t.Errorf("the page lacks %s, or has not escaped it", part)
		}
	}
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\r' }
	if strings.Contains(page, "<script") || strings.ContainsFunc(page+scores, isControl) {
		t.Errorf("markup or a control character is in\n%s\n%s", page, scores)
	}
}

func TestThePageSumsUpStudentsByTheirBestSource(t *testing.T) {
	for lang, parts := range map[i18n.Lang][]string{
		i18n.English: {"<b>3</b> students", "<b>33</b> average", "<b>1</b> full marks", "2 tests from Data"},
		i18n.Chinese: {`<html lang="zh">`, "<b>3</b> 名学生", "Ann（v1.c）", "<h2>未评测的文件</h2>"},
	} {
		page, _ := write(t, newClass(""), lang)
		for _, part := range parts {
			if !strings.Contains(page, part) {
				t.Errorf("the page lacks %s", part)
			}
		}
	}
}

func TestASourceThatCouldNotBeGradedHasNoScore(t *testing.T) {
	class := newClass("")
	class.Results[3].Causes[0][0].Code = grade.NotRunCode
	page, scores := write(t, class, i18n.English)
	if !strings.Contains(page, "<b>50</b> average") || !strings.Contains(scores, "\nCy,,") {
		t.Errorf("Cy counts in the average, or has a score in\n%s", scores)
	}
}
