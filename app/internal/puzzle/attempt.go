package puzzle

import "cardtable/app/internal/paste"

// A Fit says how much a stretch of text looks like a family's input.
type Fit uint8

// The fits, worst first.
const (
	NoFit Fit = iota
	// Mention is cards that are named among words.
	Mention
	// Bare is cards on their own, without what frames them in an input.
	Bare
	// Framed is cards with a count, a dealer or a heading. It may still be damaged.
	Framed
	// Output is no input, but what a puzzle of the family prints.
	Output
)

// An Attempt is what a family made of a stretch.
type Attempt struct {
	Fit Fit
	// Input counts only if the notes have no error.
	Input Input
	paste.Notes
	// Rest is where the parser stopped.
	Rest paste.Tokens
	// Closed is set if the input says where it ends, by a count or a last line.
	Closed bool
	// Guessed is set if only the number of its cards makes it this family's.
	Guessed bool
	// PrintedBy lists the IDs of the puzzles that print such an [Output].
	PrintedBy []string
}
