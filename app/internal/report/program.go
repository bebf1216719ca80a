package report

import (
	"io"

	"cardtable/app/internal/hint"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/mend"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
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
	Changes mend.Changes
	// Live is nil for a report that is saved to a file.
	Live *Live
}

// Live makes a report renew itself. Its server must also have the page, at "/".
type Live struct {
	// EventsPath has the server-sent events of package live.
	EventsPath string
	Revision   int
}

// WriteProgram writes the report on one program in HTML.
func WriteProgram(w io.Writer, p Program, lang i18n.Lang) error {
	return render(w, "program.html", p, lang)
}
