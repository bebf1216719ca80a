package puzzle

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/paste"
)

// An Examiner reads another program's output line by line, and then says what
// is wrong with it. It keeps the cards in the output, never its text.
type Examiner interface {
	// Line takes the next line, without its trailing spaces and line end. The
	// examiner does not keep the slice.
	Line(text []byte)
	// Findings is called once, after the last line. cut says that the output
	// went on and was not read to its end.
	Findings(cut bool, progress paste.Progress) Findings
}

// Findings are what an [Examiner] made of an output.
type Findings struct {
	// Causes lists the simplest sets of mistakes that reproduce the output.
	Causes []Cause
	// WrongCases counts the cases whose cards are wrong or absent, if the
	// solution is a [Locator].
	WrongCases int
	// Weak is set if the output is so short that causes may match by chance.
	Weak bool
}

// A Locator is a [Solution] whose output is hands of cards.
type Locator interface {
	// Locate says what lies at a byte of a line of one case's output, all
	// counted from 0, and what the other program printed in its place.
	Locate(index, line, column int, got Surroundings) Place
}

// Surroundings are a line of another program's output and its neighbours.
type Surroundings struct {
	Before, Line, After []byte
	Column              int // a byte of Line
}

// A Place is a part of a deal.
type Place struct {
	Seat    cards.Seat
	HasSeat bool
	// Card counts from 1 within the hand, and is 0 if no card lies there.
	Card     int
	Expected cards.Card
	// Got is what was printed instead, if that is another card.
	Got    cards.Card
	HasGot bool
}
