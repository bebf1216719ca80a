package model

import (
	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
)

// maxStoredRounds is more than any quiz has. It bounds the work that a link can ask for.
const maxStoredRounds = 12

// stateOf returns work as it is stored and shared, but for texts that are too large.
func stateOf(w work) (state persist.State) {
	state.Choice, state.Recipe, state.MineFor = w.choice, w.input.recipe, w.outputFor
	if w.readAs != nil {
		state.ReadAs = w.readAs.ID
	}
	state.Dropped, state.MineDropped = w.input.size() > persist.MaxText, w.output.size() > persist.MaxText
	if !state.Dropped && w.input.origin != generated {
		state.SetInput(w.input.raw)
	}
	if state.Dropped && w.outputFor == "" {
		state.MineFor = noInput
	}
	if !state.MineDropped {
		state.SetMine(w.output.raw)
		state.MineIsFile, state.Reported = w.output.origin == opened, w.output.origin == reported
	}
	if q := w.quiz; q != nil {
		state.Quiz = &persist.Quiz{Puzzle: q.puzzle.ID, Digest: q.digest}
		for _, round := range q.rounds {
			state.Quiz.Rounds = append(state.Quiz.Rounds, stateOf(round).Work)
		}
	}
	return state
}

// workOf is the reverse of [stateOf].
func (m *Model) workOf(stored persist.Work) work {
	w := work{choice: stored.Choice, current: stored.Case, readAs: m.catalog.ByID(stored.ReadAs), outputFor: stored.MineFor}
	w.input.raw, w.output.raw = stored.RawInput(), stored.RawMine()
	if stored.Reported && len(w.output.raw) > 0 {
		w.output.origin = reported
	} else if stored.MineIsFile {
		w.output.origin = opened
	}
	if p := m.catalog.ByID(stored.Recipe.Puzzle); p != nil && p.CheckSize(stored.Recipe.Size) == nil {
		w.input = generatedDocument(p, stored.Recipe)
	} else if m.isSample(stored.Input) {
		w.input.origin = sample
	}
	if stored.Quiz != nil {
		w.quiz = m.quizOf(*stored.Quiz)
	}
	return w
}

func (m *Model) quizOf(stored persist.Quiz) *quiz {
	var rounds []work
	for _, round := range stored.Rounds[:min(len(stored.Rounds), maxStoredRounds)] {
		round.Quiz, round.Recipe = nil, persist.Recipe{}
		rounds = append(rounds, m.workOf(round))
	}
	return m.newQuiz(m.catalog.ByID(stored.Puzzle), rounds, stored.Digest)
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
