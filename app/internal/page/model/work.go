package model

import (
	"cmp"

	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// A work is what a user is working on for one puzzle, and what one Undo brings back.
type work struct {
	puzzle *puzzle.Puzzle // and so the format
	input  document.Document
	choice int // among the inputs in its text, from 1; 0 for the first that can be read
	// readAs is the puzzle that the user chose for cards which could be another's too.
	readAs  *puzzle.Puzzle
	current int // the case on the table

	// output is what the user's program printed.
	output document.Document
	// outputFor is the digest of the input that the output was given for. It is
	// empty while the output waits for its input, and [noInput] if that never came.
	outputFor string
}

func openingWork(p *puzzle.Puzzle) work {
	return work{puzzle: p, input: document.FromInput(p.Samples[0].Input)}
}

// hasSameTexts reports whether two works fill both boxes alike.
func (w work) hasSameTexts(other work) bool {
	return w.input.Equal(other.input) && w.output.Equal(other.output)
}

// isOwn reports whether the work holds a text that only the user could give again.
func (w work) isOwn() bool { return w.input.IsOwn() || w.output.IsOwn() }

// withInputOf returns the work with another's input, read and shown as it is there.
func (w work) withInputOf(other work) work {
	w.input, w.choice, w.readAs, w.current = other.input, other.choice, other.readAs, other.current
	return w
}

// state returns the work as it is stored and shared, but for texts that are too large.
func (w work) state() persist.State {
	state := persist.State{Work: persist.Work{
		Puzzle: w.puzzle.ID, Choice: w.choice, Case: w.current, Recipe: w.input.Recipe, OutputFor: w.outputFor,
	}}
	if w.readAs != nil {
		state.ReadAs = w.readAs.ID
	}
	state.Dropped, state.OutputDropped = w.input.Size() > persist.MaxText, w.output.Size() > persist.MaxText
	if !state.Dropped && w.input.Origin != document.Generated {
		state.SetInput(w.input.Raw)
	}
	if state.Dropped && w.outputFor == "" {
		state.OutputFor = noInput
	}
	if !state.OutputDropped {
		state.SetOutput(w.output.Raw)
		state.OutputIsFile, state.Reported = w.output.Origin == document.Opened, w.output.Origin == document.Reported
	}
	return state
}

// workOf is the reverse of [work.state].
func (m *Model) workOf(stored persist.Work) work {
	w := work{
		puzzle: cmp.Or(m.catalog.ByID(stored.Puzzle), m.catalog.Default()), readAs: m.catalog.ByID(stored.ReadAs),
		choice: stored.Choice, current: max(0, stored.Case), outputFor: stored.OutputFor,
	}
	w.input.Raw, w.output.Raw = stored.RawInput(), stored.RawOutput()
	if stored.Reported && len(w.output.Raw) > 0 {
		w.output.Origin = document.Reported
	} else if stored.OutputIsFile {
		w.output.Origin = document.Opened
	}
	p := m.catalog.ByID(stored.Recipe.Puzzle)
	if p != nil && p.CheckSize(stored.Recipe.Size) == nil {
		w.input = document.Generate(p, stored.Recipe)
	} else if m.isSample(stored.Input) {
		w.input.Origin = document.Sample
	}
	return w
}

func (m *Model) isSample(input string) bool {
	for _, family := range m.catalog {
		for _, sample := range family.Samples {
			if puzzle.InputText(sample.Input) == input {
				return true
			}
		}
	}
	return false
}
