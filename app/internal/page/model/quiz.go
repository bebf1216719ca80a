package model

import (
	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/page/document"
)

// A QuizStage says how far "Test my program" has come.
type QuizStage uint8

// The stages.
const (
	NoQuiz    QuizStage = iota
	Asking              // the input on show waits for its output
	Concluded           // the round that shows the result best is on show
	Paused              // the user has turned to another input
)

func (m *Model) quizStage() QuizStage {
	switch {
	case m.quiz == nil:
		return NoQuiz
	case m.test == nil || m.solution() == nil || m.quizInput != m.digest:
		return Paused
	case m.quiz.HasAsked(m.digest):
		return Concluded
	}
	return Asking
}

// StartQuiz begins to test the user's program on the puzzle on show.
func (m *Model) StartQuiz() { m.advance(quiz.New(m.puzzle)) }

// RetryQuiz begins again, with the input that the program has failed.
func (m *Model) RetryQuiz() {
	if q := m.quiz; q != nil && q.Failure() != nil {
		m.showRound(quiz.New(q.Puzzle), quiz.Round{Input: q.Failure().Input})
	}
}

// ResumeQuiz goes on with a quiz that was paused or stopped.
func (m *Model) ResumeQuiz() { m.advance(m.quiz) }

// StopQuiz ends on what has been found so far. If that is nothing, or is on
// show already, the quiz goes, and the work that lay under it comes back.
func (m *Model) StopQuiz() {
	if q := m.quiz; m.quizStage() == Asking && q.Failure() != nil {
		m.showRound(q, *q.Failure())
		return
	}
	wasOnShow, family := m.test != nil, m.puzzle.Family
	m.test = nil
	m.setQuiz(nil)
	if wasOnShow && m.link != nil {
		m.show(&m.link.desk, m.link.work)
	} else if wasOnShow {
		m.showLatest(family)
	}
}

// AnswerQuiz takes the user's output as the answer in this round, unless it seems pasted by mistake.
func (m *Model) AnswerQuiz() {
	if m.canAnswer() && !m.quiz.DoubtAbout(m.round(m.output), m.report).Blocks {
		m.AnswerQuizAnyway()
	}
}

// AnswerQuizAnyway is [Model.AnswerQuiz] for a user who is sure that the program printed this.
func (m *Model) AnswerQuizAnyway() {
	if m.canAnswer() {
		m.advance(m.quiz.With(m.round(m.output)))
	}
}

// AnswerQuizWithNothing answers this round for a program that printed nothing.
func (m *Model) AnswerQuizWithNothing() {
	if m.quizStage() == Asking {
		m.advance(m.quiz.With(m.round(document.Document{})))
	}
}

// canAnswer is false for an output that stays in its file, which cannot be judged again at once.
func (m *Model) canAnswer() bool {
	return m.quizStage() == Asking && m.report != nil && m.output.File == nil
}

// round returns the input on show with an output.
func (m *Model) round(output document.Document) quiz.Round {
	return quiz.Round{Input: document.FromInput(m.solution().Input).Raw, Output: output.Raw, Digest: m.digest}
}

// advance shows the next input, or at the end the smallest failure.
func (m *Model) advance(q *quiz.Quiz) {
	switch {
	case q == nil:
	case !q.IsOver():
		m.showRound(q, quiz.Round{Input: document.FromInput(q.Result().Next).Raw})
	case q.Failure() != nil:
		m.showRound(q, *q.Failure())
	default:
		m.showRound(q, q.Rounds[len(q.Rounds)-1])
	}
}

func (m *Model) showRound(q *quiz.Quiz, round quiz.Round) {
	m.lesson, m.jumpsToDifference = lesson{}, true
	m.showTest(q, workOfRound(q, round), "")
	m.quizInput = m.digest
	m.setQuiz(q)
}

// showTest lays a new desk over the work on show, so that no round enters its history.
func (m *Model) showTest(q *quiz.Quiz, w work, digest string) {
	m.cancelLoading()
	m.quiz, m.quizInput, m.test = q, digest, &desk{}
	m.show(m.test, w)
}

func workOfRound(q *quiz.Quiz, r quiz.Round) work {
	w := work{puzzle: q.Puzzle, output: document.Document{Raw: r.Output}, outputFor: r.Digest}
	w.input = document.Document{Raw: r.Input, Origin: document.Sample}
	if r.Digest != "" && len(r.Output) == 0 {
		w.output.Origin = document.Opened // an empty answer, and not an empty box
	}
	return w
}

// SwitchPuzzle turns to the puzzle that the user's output seems to be for, and takes a running test along.
func (m *Model) SwitchPuzzle() {
	if m.report == nil || m.report.OtherFamily == nil {
		return
	}
	wasAsking := m.quizStage() == Asking
	m.ChoosePuzzle(m.formatOf(m.report.OtherFamily).ID)
	if wasAsking {
		m.StartQuiz()
	}
}
