// Package finding holds what can be found out about a wrong program: its mistakes
// and their codes, how sure they are, and what a puzzle provides to find them.
package finding

import (
	"slices"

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

// A Quiz tests a program that the user runs by hand, so it asks few questions.
type Quiz struct {
	// MaxRounds is the number of rounds after which Next always ends the quiz.
	MaxRounds int
	// Next returns the input for the next round, given all rounds so far, whose
	// inputs need not be ones that it chose. If it returns nil the quiz is over,
	// and the findings take the place of those of the [SmallestFailure].
	Next func(rounds []Round) (puzzle.Input, Findings)
	// Untested says what a pass on an input leaves open, or is nil.
	Untested func(puzzle.Input) i18n.Phrase
}

// A Round is an input, and what was found in the output for it alone.
type Round struct {
	Input  puzzle.Input
	Passed bool
	Findings
}

// DropTheSource is the advice with which a quiz ends when a program has failed it.
var DropTheSource = i18n.Text{
	EN: "To learn more, drop your source file on {0}.",
	ZH: "想查得更细，可以把源文件拖到 {0} 上。",
}.With(i18n.Executable{})

// SmallestFailure returns the index of the failed round with the smallest input,
// the earliest among equals. It returns -1 if every round has passed.
func SmallestFailure(rounds []Round) int {
	smallest := -1
	for i, round := range rounds {
		if !round.Passed && (smallest < 0 || round.Input.Size() < rounds[smallest].Input.Size()) {
			smallest = i
		}
	}
	return smallest
}

// FirstUnasked returns the first of the inputs that no round has had, or nil.
func FirstUnasked[In ~[]Part, Part comparable](rounds []Round, inputs ...In) In {
	for _, in := range inputs {
		hadIt := func(round Round) bool { return slices.Equal(any(round.Input).(In), in) }
		if !slices.ContainsFunc(rounds, hadIt) {
			return in
		}
	}
	return nil
}
