package model

import (
	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/core/persist"
)

// setQuiz is called when the rounds have changed. In a new tab the user's own can be taken up again.
func (m *Model) setQuiz(q *quiz.Quiz) {
	m.quiz = q
	m.saveTest()
	switch {
	case m.link != nil:
	case q == nil:
		m.host.Lasting.Remove(testKey)
	case len(q.Rounds) > 0:
		put(m.host.Lasting, testKey, waitingTest(*m.storedQuiz()).Encode())
	}
}

func (m *Model) quizKey() string {
	if m.link != nil {
		return linkTestKey
	}
	return testKey
}

// saveTest keeps the rounds for a reload, and the test's work if that is on show.
func (m *Model) saveTest() {
	var state persist.State
	if m.test != nil {
		state = m.test.state()
		state.Quiz = m.storedQuiz()
	} else if m.quiz != nil {
		state = waitingTest(*m.storedQuiz())
	}
	state.Link = m.linkFragment()
	m.store(m.quizKey(), state, false)
}

// waitingTest returns the state of a test that has no input on show.
func waitingTest(rounds persist.Quiz) persist.State {
	rounds.Digest = ""
	return persist.State{Work: persist.Work{Quiz: &rounds}}
}

func (m *Model) storedQuiz() *persist.Quiz {
	if m.quiz == nil {
		return nil
	}
	stored := &persist.Quiz{Puzzle: m.quiz.Puzzle.ID, Digest: m.quizInput}
	for _, round := range m.quiz.Rounds {
		stored.Rounds = append(stored.Rounds, workOfRound(m.quiz, round).state().Work)
	}
	return stored
}

// maxStoredRounds is more than any quiz has. It bounds the work that a link can ask for.
const maxStoredRounds = 12

// restoreTest is the reverse of [Model.saveTest].
func (m *Model) restoreTest(state persist.State) {
	m.quiz, m.test = nil, nil
	if state.Quiz == nil {
		return
	}
	var rounds []quiz.Round
	for _, round := range state.Quiz.Rounds[:min(len(state.Quiz.Rounds), maxStoredRounds)] {
		rounds = append(rounds, quiz.Round{Input: round.RawInput(), Output: round.RawOutput(), Digest: round.OutputFor})
	}
	m.quiz = quiz.New(m.catalog.ByID(state.Quiz.Puzzle), rounds...)
	if m.quiz != nil && state.Quiz.Digest != "" {
		m.showTest(m.quiz, m.workOf(state.Work), state.Quiz.Digest)
	}
}
