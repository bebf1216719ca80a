package puzzle

import (
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
)

// A Diagnoser is an [Answer] that can say why another program's output is wrong.
type Diagnoser interface {
	Examiner() Examiner
}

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
	Causes []Cause
	// Partial is set if the causes are sure, but leave some differences unexplained.
	Partial bool
	// Weak is set if there is so little evidence that another mistake might give it too.
	Weak bool
	// Evident lists the mistakes that show directly, such as a crash or a prompt,
	// whatever else is wrong.
	Evident Cause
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
	// answer is a [Locator].
	WrongCases int
	// Comparison is nil unless some cards are wrong, and some were printed.
	Comparison Comparison
	// Printed is the program's answer, if that is one whole number.
	Printed string
}

// IsSure reports whether the causes need no further evidence.
func (f Findings) IsSure() bool { return len(f.Causes) > 0 && !f.Partial && !f.Weak }

// IsSilent reports whether the cause is that the program printed nothing.
func (f Findings) IsSilent() bool { return len(f.Causes) > 0 && f.Causes[0].Has(NoOutputCode) }

// A Recognizer is an [Answer] that knows its family's outputs by their looks.
type Recognizer interface {
	// LooksLikeOutput reports whether a text starts like an output for some
	// input of the family, be it right or wrong.
	LooksLikeOutput(text []byte) bool
}

// A Prober is an [Answer] that finds out why a program fails on its input, by
// asking it about others. It names only causes that hold for every answer.
type Prober interface {
	Probe(Ask) Findings
}

// An Ask gives a program an input, and returns what it prints. It is not ok if
// the program did not end normally, or may not be run again.
type Ask func(Input) (output []byte, ok bool)

// A Locator is an [Answer] that can say in its own words where a difference is.
type Locator interface {
	Locate(Mismatch) Place
}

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
	// Group is the ID of a [Group] on the case's board, and Spot counts from 1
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
