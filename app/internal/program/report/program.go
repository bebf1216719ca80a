package report

import (
	"io"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// A Program is what one stress test found.
type Program struct {
	// Name is that of the file or the command. Source is nil for a command.
	Name   string
	Source *run.Source
	// Puzzle is nil if it is not known, as for a dropped source that does not compile.
	Puzzle *puzzle.Puzzle
	Seed   uint64

	// Result counts only without a CompileError or a NotTested.
	Result       stress.Result
	CompileError *run.CompileError
	// NotTested says why there is no verdict: the file is gone, or the test was interrupted.
	NotTested i18n.Phrase

	Hints []hint.Hint
	// Notes say in whole sentences what is no mistake, and yet matters on a judge.
	Notes   []i18n.Phrase
	Changes Changes
	// Live is nil unless the source is being watched.
	Live *Live
}

// Live makes a report renew itself, whether it is served or opened as a file.
type Live struct {
	// Server is an origin such as "http://127.0.0.1:4000". It has the page at "/".
	Server string
	// EventsPath has the server-sent events of package live.
	EventsPath string
	Revision   int
}

var (
	allPassed   = i18n.Text{EN: "All {0} tests passed (seed {1}).", ZH: "{0} 个测试全部通过（种子 {1}）。"}
	failedTest  = i18n.Text{EN: "It passed {0} {0|test|tests}, and then failed {1}.", ZH: "通过了 {0} 个测试，然后在{1}上出错。"}
	failedFirst = i18n.Text{EN: "It failed the first test, {0}.", ZH: "第一个测试就没通过：{0}。"}
)

// WriteProgram writes the report on one program in HTML.
func WriteProgram(w io.Writer, p Program, lang i18n.Lang) error {
	s, err := programSheet(p)
	if err != nil {
		return err
	}
	return render(w, "program.html", page{Live: p.Live, Puzzle: p.Puzzle, Sheets: []*sheet{s}}, lang)
}

func programSheet(p Program) (*sheet, error) {
	s := &sheet{ID: "program", Name: p.Name, Notes: p.Notes, Changes: p.Changes}
	s.setSource(p.Source, p.Hints)
	switch {
	case p.CompileError != nil:
		s.Verdict, s.CompilerLog = compileError, newListing([]byte(p.CompileError.Log))
		s.Findings.Causes = []finding.Cause{{stress.CompileMistake(p.CompileError)}}
	case p.NotTested != nil:
		s.Verdict, s.Summary = untested, p.NotTested
	case p.Result.Failure == nil:
		s.Verdict, s.Summary = accepted, allPassed.With(p.Result.Passed, p.Seed)
	default:
		s.Summary = failedTest.With(p.Result.Passed, p.Result.TestName)
		if p.Result.Passed == 0 {
			s.Summary = failedFirst.With(p.Result.TestName)
		}
		return s, s.setFailure(p.Result.Failure, p.Live)
	}
	return s, nil
}

// Changes say, in whole sentences, how a test differs from the one before.
type Changes struct {
	Mended, Left []i18n.Phrase
}
