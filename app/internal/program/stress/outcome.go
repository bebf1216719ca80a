package stress

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

// An Outcome is all that was found about one program, tested alone or in a class.
type Outcome struct {
	// Name is that of the file or the command.
	Name string
	// Source is nil for a command, and for a file that cannot be read.
	Source *run.Source
	// Puzzle is nil if it is not known, as for a dropped source that does not compile.
	Puzzle *puzzle.Puzzle
	Seed   uint64

	// Result counts only without a CompileError or a NotTested.
	Result
	CompileError *run.CompileError
	// NotTested says why there is no verdict: the file is gone, or the test was interrupted.
	NotTested i18n.Phrase

	// Causes come likeliest first. They may hold mistakes that the failing case
	// does not show, as in the names of files.
	Causes []finding.Cause
	// Hints are leads to lines of the source, the likeliest first.
	Hints []hint.Hint
	// Notes say in whole sentences what is no mistake, and yet matters on a judge.
	Notes []i18n.Phrase
}

// SetResult records a test, with the causes and hints of its failure.
func (o *Outcome) SetResult(r Result) {
	o.Result = r
	if r.Failure != nil {
		o.Causes, o.Hints = r.Failure.Report.Causes, r.Failure.Hints
	}
}

// SetCompileError records that the source does not compile, and why.
func (o *Outcome) SetCompileError(e *run.CompileError) {
	o.CompileError, o.Causes, o.Hints = e, []finding.Cause{{compileMistake(e)}}, hint.OfCompileError(e)
}

// ProvenLine returns the line that [Outcome.FindLine] has found, or 0.
func (o *Outcome) ProvenLine() int {
	if len(o.Hints) == 0 || o.Hints[0].Change == nil {
		return 0
	}
	return o.Hints[0].Line
}
