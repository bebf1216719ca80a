package report

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// failing returns the failure of a program that prints output for an input, and has no cause yet.
func failing(t *testing.T, puzzleID, input, output string) *stress.Failure {
	t.Helper()
	p := catalog.All.ByID(puzzleID)
	solution := catalog.All.Read([]byte(input), catalog.Options{Puzzle: p}).Solution
	trial := &stress.Trial{Case: stress.NewCase(p, solution.Input), Result: run.Result{Output: []byte(output)}}
	report := trial.Diagnose()
	report.Causes, report.Certainty = nil, finding.Sure
	return &stress.Failure{Trial: trial, Report: report}
}

func programPage(t *testing.T, o stress.Outcome, mended ...i18n.Phrase) string {
	t.Helper()
	var page strings.Builder
	if err := WriteProgram(&page, &o, Changes{Mended: mended}, nil, i18n.English); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func failureOf(f *stress.Failure) stress.Result {
	return stress.Result{Failure: f, TestName: plain("a test")}
}

// expectAll compares what the pattern's group matches, throughout the page.
func expectAll(t *testing.T, page, pattern string, want ...string) {
	t.Helper()
	var got []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		got = append(got, match[1])
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", pattern, got, want)
	}
}

func TestEachOutcomeHasItsVerdict(t *testing.T) {
	crashed, onlyChecked := failing(t, "poker", "1\nSA\n", ""), failing(t, "poker", "1\nSA\n", "7\n")
	crashed.Ending, onlyChecked.OnlyChecked = run.Crashed, true
	for want, o := range map[i18n.Phrase]stress.Outcome{
		accepted.Name:        {},
		untested.Name:        {NotTested: plain("gone")},
		compileError.Name:    {CompileError: &run.CompileError{Reason: run.SavedAsUTF16}},
		judge.Wrong:          {Result: failureOf(failing(t, "poker", "1\nSA\n", "7\n"))},
		endings[run.Crashed]: {Result: failureOf(crashed)},
		lucky.Name:           {Result: failureOf(onlyChecked)},
	} {
		expectAll(t, programPage(t, o), `<strong>(.*)</strong>`, want.In(i18n.English))
	}
}

func TestLeadsStandApartFromTheLineOfTheCause(t *testing.T) {
	page := programPage(t, stress.Outcome{
		Source: &run.Source{Text: []byte("one\r\ntwo\rthree\n// \xc0\xee\xcb\xc4\n")},
		Result: failureOf(failing(t, "poker", "1\nSA\n", "7\n")),
		Hints: []hint.Hint{
			{Line: 3, Message: plain("the cause"), RepeatsCause: true},
			{Line: 2, Message: plain("a lead")},
			{Line: 9, Message: plain("beyond the end")},
		},
	})
	expectAll(t, page, `data-line=[^>]*>(?:<span[^>]*>)?([^<\n]*)`, "one", "two", "three", "// 李四")
	expectAll(t, page, `marked is-(\w+">\w+)`, `lead">two`, `cause">three`)
	expectAll(t, page, `(?s)<li class="hint">.*?<p>(.*?)</p>`, "a lead", "beyond the end")
	expectAll(t, page, `href="#program-(\d+)"`, "3", "2")
}

func TestPaperHasTheLikeliestLineOfALongSource(t *testing.T) {
	page := programPage(t, stress.Outcome{
		Source: &run.Source{Text: []byte(strings.Repeat("x;\n", 2*maxSourceLines))},
		Hints:  []hint.Hint{{Line: 500, Message: plain("likeliest")}, {Line: 1, Message: plain("other")}},
	})
	expectAll(t, page, `data-line="(\d+)"[^>]*is-lead">`, "500")
	expectAll(t, page, `data-line="(\d+)"[^>]*is-lead screen-only">`, "1")
	expectAll(t, page, `gap paper-only">(\d+)`, "446", "470")
	expectAll(t, page, `data-line="(\d{4})"`, strconv.Itoa(maxSourceLines))
}

func TestACommentKeepsItsColourOverSeveralLines(t *testing.T) {
	page := programPage(t, stress.Outcome{Source: &run.Source{Text: []byte("a /* b\n\nc */ if\n\n")}})
	expectAll(t, page, `data-line=[^>]*>(.*)`,
		`a <span class="comment">/* b</span>`, `<span class="comment"></span>`, `<span class="comment">c */</span> <span class="keyword">if</span>`, "")
}

func TestADeckShowsTheCardsThatAreHeld(t *testing.T) {
	page := programPage(t, stress.Outcome{Result: failureOf(failing(t, "poker", "3\nSA\nD2\nSA\n", "49\n"))})
	expectAll(t, page, `data-count="[1-9]\d*" data-card="(\w+)"`, "D2", "SA")
	expectAll(t, page, `×(\d+)`, "2")
}

func TestADealShowsTheCardsThatAreMisplaced(t *testing.T) {
	p := catalog.All.ByID("uva555")
	sample := p.Samples[0].Input
	words := strings.Split(string(p.Solve(sample).Output()), " ")
	words[1], words[2] = words[2], words[1]
	page := programPage(t, stress.Outcome{Result: failureOf(failing(t, p.ID, puzzle.InputText(sample), strings.Join(words, " ")))})
	expectAll(t, page, `data-fault="misplaced" data-card="(\w+)"`, words[1], words[2])
}

func TestTheLinkHoldsTheCaseAndLeavesTheCauseToTheReport(t *testing.T) {
	result := failureOf(failing(t, "poker", "1\nSA\n", "7\n"))
	for server, live := range map[string]*Live{usualPage: nil, "http://127.0.0.1:4000/": {Server: "http://127.0.0.1:4000"}} {
		var page strings.Builder
		if err := WriteProgram(&page, &stress.Outcome{Result: result}, Changes{}, live, i18n.English); err != nil {
			t.Fatal(err)
		}
		link := regexp.MustCompile(`href="(http[^#]*)#([^"]*)"`).FindStringSubmatch(page.String())
		work, err := persist.OpenLink(link[2])
		if err != nil || link[1] != server {
			t.Fatalf("%s: %v", link[0], err)
		}
		if !work.Reported || work.Puzzle != "poker" || work.Input != "1\nSA\n" || work.Output != "7\n" {
			t.Errorf("the link holds %+v", work)
		}
	}
}

func TestAProgramsTextStaysText(t *testing.T) {
	const markup = "</pre><img src=//a>\u202e"
	f := failing(t, "poker", "1\nSA\n", "Output"+markup)
	f.Ending, f.Stderr = run.Crashed, []byte("Stderr"+markup)
	page := programPage(t, stress.Outcome{
		Name:   "Name" + markup,
		Source: &run.Source{Text: []byte("Source" + markup)},
		Result: failureOf(f),
		Hints:  []hint.Hint{{Line: 1, Message: plain("Hint" + markup)}},
	}, plain("Mended"+markup))
	for _, part := range strings.Fields("Name Source Output Stderr Hint Mended") {
		if !strings.Contains(page, part+`&lt;/pre&gt;&lt;img src=//a&gt;\u202e`) {
			t.Errorf("the page lacks %s, or has not escaped it", part)
		}
	}
	expectAll(t, page, `(<img|<script|<link|url\(|@import|\x{202e})`)
}

func TestAProvenLineTakesThePlaceOfNoCauseAndKeepsItsChangeOffPaper(t *testing.T) {
	change := "if (a <= b) // <i>"
	page := programPage(t, stress.Outcome{
		Source: &run.Source{Text: []byte("x;\nif (a < 13) // 好\n")},
		Result: failureOf(failing(t, "poker", "1\nSA\n", "7\n")),
		Hints:  []hint.Hint{{Line: 2, Message: plain("proven"), Change: &change}, {Line: 1, Message: plain("lead")}},
	})
	expectAll(t, page, `<section class="panel (cause|proven|leads)`, "proven", "leads")
	expectAll(t, page, `(?s)"change screen-only">.*?(a &lt;= b\) // &lt;i&gt;).*?</details>`, "a &lt;= b) // &lt;i&gt;")
	expectAll(t, page, `<span class="(?:keyword|literal|comment)">(.*?)</span>`, "if", "13", "// 好")
}

func TestAProvenLineHasNoAdmissionAboveItBesideACauseInTheFiles(t *testing.T) {
	page := programPage(t, stress.Outcome{
		Source: &run.Source{Text: []byte("x;\n")},
		Result: failureOf(failing(t, "poker", "1\nSA\n", "7\n")),
		Causes: []finding.Cause{{{Code: stress.WrongFileCode, What: plain("misplaced")}}},
		Hints:  []hint.Hint{{Line: 1, Message: plain("proven"), Change: new(string)}},
	})
	expectAll(t, page, `class="(?:panel )?(cause|advice|proven)`, "cause", "proven")
}
