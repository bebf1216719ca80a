package puzzle

import "cardtable/app/internal/i18n"

// A Quiz tests a program that the user runs by hand, so that each input is dear.
type Quiz struct {
	// Next returns the input for the next round. If that is nil the quiz is over,
	// and the findings are those of all rounds.
	Next func(rounds []Round) (Input, Findings)
	// Untested says what a pass on an input leaves open, or is nil.
	Untested func(Input) i18n.Phrase
}

// A Round is an input, and what was found in the output for it alone.
type Round struct {
	Input  Input
	Passed bool
	Findings
}

// IsSure reports whether the causes need no further evidence.
func (f Findings) IsSure() bool { return len(f.Causes) > 0 && !f.Partial && !f.Weak }
