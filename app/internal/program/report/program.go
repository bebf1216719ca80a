package report

import (
	"io"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/stress"
)

// Live makes a report renew itself, whether it is served or opened as a file.
type Live struct {
	// Server is an origin such as "http://127.0.0.1:4000". It has the page at "/".
	Server string
	// EventsPath has the server-sent events that announce the next report.
	EventsPath string
	// Revision counts the reports, and Attempt the versions of the source, which may have several.
	Revision, Attempt int
}

var (
	allPassed   = i18n.Text{EN: "All {0} tests passed (seed {1}).", ZH: "{0} 个测试全部通过（种子 {1}）。"}
	failedTest  = i18n.Text{EN: "It passed {0} {0|test|tests}, and then failed {1}.", ZH: "通过了 {0} 个测试，然后在{1}上出错。"}
	failedFirst = i18n.Text{EN: "It went wrong in the first test, {0}.", ZH: "第一个测试就出了问题，用的是{0}。"}
)

// WriteProgram writes the report on one program in HTML. live is nil unless the source is being watched.
func WriteProgram(w io.Writer, o *stress.Outcome, changes Changes, live *Live, lang i18n.Lang) error {
	s := newSheet("program", o, live)
	s.Changes, s.Summary = changes, testSentence(o)
	return render(w, "program.html", page{Live: live, Puzzle: o.Puzzle, Sheets: []*sheet{s}}, lang)
}

// testSentence says how far the test got. It returns nil for a compile error.
func testSentence(o *stress.Outcome) i18n.Phrase {
	switch {
	case o.CompileError != nil:
		return nil
	case o.NotTested != nil:
		return o.NotTested
	case o.Failure == nil:
		return allPassed.With(o.Passed, o.Seed)
	case o.Passed == 0:
		return failedFirst.With(o.TestName)
	}
	return failedTest.With(o.Passed, o.TestName)
}

// Changes say, in whole sentences, how a test differs from the one before.
type Changes struct {
	Mended, Left []i18n.Phrase
}
