package model

import (
	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// maxStoredRounds is more than any quiz has. It bounds the work that a link can ask for.
const maxStoredRounds = 12

// stateOf returns work as it is stored and shared, but for texts that are too large.
func stateOf(w work) (state persist.State) {
	state.Work = persist.Work{Choice: w.choice, Recipe: w.input.Recipe, OutputFor: w.outputFor, Link: w.link}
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
	if q := w.quiz; q != nil {
		state.Quiz = &persist.Quiz{Puzzle: q.Puzzle.ID, Digest: w.quizInput}
		for _, round := range q.Rounds {
			state.Quiz.Rounds = append(state.Quiz.Rounds, stateOf(workOfRound(round)).Work)
		}
	}
	return state
}

// workOf is the reverse of [stateOf].
func (m *Model) workOf(stored persist.Work) work {
	w := work{choice: stored.Choice, current: stored.Case, readAs: m.catalog.ByID(stored.ReadAs), outputFor: stored.OutputFor, link: stored.Link}
	w.input.Raw, w.output.Raw = stored.RawInput(), stored.RawOutput()
	if stored.Reported && len(w.output.Raw) > 0 {
		w.output.Origin = document.Reported
	} else if stored.OutputIsFile {
		w.output.Origin = document.Opened
	}
	if p := m.catalog.ByID(stored.Recipe.Puzzle); p != nil && p.CheckSize(stored.Recipe.Size) == nil {
		w.input = document.Generate(p, stored.Recipe)
	} else if m.isSample(stored.Input) {
		w.input.Origin = document.Sample
	}
	if stored.Quiz != nil {
		w.quiz, w.quizInput = m.quizOf(*stored.Quiz), stored.Quiz.Digest
	}
	return w
}

func (m *Model) quizOf(stored persist.Quiz) *quiz.Quiz {
	var rounds []quiz.Round
	for _, round := range stored.Rounds[:min(len(stored.Rounds), maxStoredRounds)] {
		rounds = append(rounds, quiz.Round{Input: round.RawInput(), Output: round.RawOutput(), Digest: round.OutputFor})
	}
	return quiz.New(m.catalog.ByID(stored.Puzzle), rounds...)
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
