package finding

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

// An Examiner reads another program's output line by line, and then says what
// is wrong with it. It keeps the cards in the output, never its text.
type Examiner interface {
	// Line takes the next line, without its line end, and does not keep the slice.
	Line(text []byte)
	// Findings is called once, after the last line. cut says that the output is
	// only the start of what the program would have printed. The error is that
	// of the progress.
	Findings(cut bool, progress progress.Func) (Findings, error)
}

// Findings are what is known about a wrong program, from one output or from several.
type Findings struct {
	// Causes lists the sets of mistakes that reproduce the output, likeliest first.
	Causes    []Cause
	Certainty Certainty
	// Facts are what is certain whatever the cause, one sentence each.
	Facts []i18n.Phrase
	// NextStep says what to try if the causes are not sure. It may be nil.
	NextStep i18n.Phrase
	// MoreHelp says where to turn next, with or without a cause. It may be nil.
	MoreHelp i18n.Phrase

	// OnlySpacing is set for a presentation error: all words are right.
	OnlySpacing bool
	// ReadsPastInput is set if the program goes on after the end of its input. A
	// crash or a bad access that follows is then an effect, and no second mistake.
	ReadsPastInput bool
	// WrongCases counts the cases whose cards are wrong or absent, if the
	// diagnosis can locate them.
	WrongCases int
	// Comparison is nil unless some cards are wrong, and some were printed.
	Comparison Comparison
	// Printed is the program's answer, if that is one whole number.
	Printed string
}

// Certainty says how far the causes can be relied on.
type Certainty uint8

// The certainties.
const (
	// Sure causes explain all that is wrong.
	Sure Certainty = iota
	// Partial causes are real, but leave some differences unexplained.
	Partial
	// Possible causes have so little evidence that another mistake might give it too.
	Possible
)

// IsSure reports whether the causes need no further evidence.
func (f Findings) IsSure() bool { return len(f.Causes) > 0 && f.Certainty == Sure }

// Shows reports whether every cause has a mistake, as all do that shows directly, such as a crash.
func (f Findings) Shows(code Code) bool {
	return len(f.Causes) > 0 && !slices.ContainsFunc(f.Causes, func(c Cause) bool { return !c.Has(code) })
}

// IsSilent reports whether the cause is that the program printed nothing.
func (f Findings) IsSilent() bool { return len(f.Causes) > 0 && f.Causes[0].Has(NoOutputCode) }

// A Comparison sets what a program printed against the right answer, card by card.
type Comparison interface {
	// FirstWrong returns the index of the first case that differs.
	FirstWrong() int
	// Beside returns a case's groups, in the order of its board.
	Beside(index int) []puzzle.ComparedGroup
}

// An Ask gives a program an input, and returns what it prints. It is not ok if
// the program did not end normally, or may not be run again.
type Ask func(puzzle.Input) (output []byte, ok bool)

// A Mismatch is the first line where another program's output differs.
type Mismatch struct {
	// Case, Line within it, and Column, a byte of that line, count from 0 in the right output.
	Case, Line, Column int
	// Got is the other program's line and the next, as far as it has them. It is
	// empty if only white space differs. GotColumn is a byte of the first.
	Got       [][]byte
	GotColumn int
}

// A Place is a part of one case's answer.
type Place struct {
	// Where is the place in words, such as "deal 1, South, 6th card".
	Where i18n.Phrase
	// Group is the ID of a [puzzle.Group] on the case's board, and Spot counts from 1
	// within it. Either is zero if the place is none.
	Group string
	Spot  int
	// Expected is the card there, and Got the one printed instead, such as "S5".
	Expected, Got string
	// Shift is set if the first wrong card is not at the first wrong character.
	Shift *Shift
}

// A Shift moves a [Mismatch] down by some lines, and to other columns.
type Shift struct{ Lines, Column, GotColumn int }
