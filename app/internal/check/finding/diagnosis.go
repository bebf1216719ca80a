// Package finding holds what can be found out about a wrong program: its mistakes
// and their codes, how sure they are, and what a puzzle provides to find them.
package finding

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// A Diagnosis finds out why a program for a family's puzzles is wrong. Each field may be nil.
type Diagnosis struct {
	// Examine starts on another program's output for the solution's input.
	Examine func(*puzzle.Solution) Examiner
	// Locate says in the puzzle's own words where a difference is.
	Locate func(*puzzle.Solution, Mismatch) Place
	// Probe finds out why a program fails on the solution's input, by asking it
	// about others. It names only causes that hold for every answer.
	Probe func(*puzzle.Solution, Ask) Findings
	// LooksLikeOutput reports whether a text starts like an output for some
	// input of the family, be it right or wrong.
	LooksLikeOutput func(text []byte) bool
	// Traits says what sets an input apart from others of its size.
	Traits func(puzzle.Input) i18n.Phrase
	Quiz   *Quiz
}
