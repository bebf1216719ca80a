package model

import (
	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
)

// stateOf returns work as it is stored and shared, but for texts that are too large.
func stateOf(w work) (state persist.State) {
	state.Choice, state.Recipe, state.MineFor = w.choice, w.input.recipe, w.mineFor
	if w.readAs != nil {
		state.ReadAs = w.readAs.ID
	}
	if state.Dropped = w.input.size() > persist.MaxText; !state.Dropped {
		state.SetInput(w.input.raw)
	} else if w.mineFor == "" {
		state.MineFor = noInput
	}
	if state.MineDropped = w.mine.size() > persist.MaxText; !state.MineDropped {
		state.SetMine(w.mine.raw)
		state.MineIsFile = w.mine.origin == opened
	}
	return state
}

// workOf is the reverse of [stateOf].
func (m *Model) workOf(stored persist.Work) work {
	w := work{choice: stored.Choice, readAs: m.catalog.ByID(stored.ReadAs), mineFor: stored.MineFor}
	w.input.raw, w.mine.raw = stored.RawInput(), stored.RawMine()
	if stored.MineIsFile {
		w.mine.origin = opened
	}
	if p := m.catalog.ByID(stored.Recipe.Puzzle); p != nil && p.CheckSize(stored.Recipe.Size) == nil {
		w.input = generatedDocument(p, stored.Recipe)
	} else if m.isSample(stored.Input) {
		w.input.origin = sample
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
