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
	// Line takes the next line, without its trailing spaces and line end. The
	// examiner does not keep the slice.
	Line(text []byte)
	// Findings is called once, after the last line. cut says that the output
	// went on and was not read to its end.
	Findings(cut bool, progress progress.Func) Findings
}

// Findings are what an [Examiner] made of an output.
type Findings struct {
	// Causes lists the simplest sets of mistakes that reproduce the output.
	Causes []Cause
	// Facts are what is certain about a wrong answer, one sentence each.
	Facts []i18n.Phrase
	// WrongCases counts the cases whose cards are wrong or absent, if the
	// answer is a [Locator].
	WrongCases int
	// Weak is set if the output is so short that causes may match by chance.
	Weak bool
}

// A Locator is an [Answer] that can say in its own words where a difference is.
type Locator interface {
	// Locate says what lies at a byte of a line of one case's output, all
	// counted from 0, and what the other program printed in its place. If only
	// white space differs, got is empty.
	Locate(index, line, column int, got Surroundings) Place
}

// Surroundings are a line of another program's output and its neighbours.
type Surroundings struct {
	Before, Line, After []byte
	Column              int // a byte of Line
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
}
