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
	case m.solution() == nil || m.quizInput != m.digest:
		return Paused
	case m.quiz.HasAsked(m.digest):
		return Concluded
	}
	return Asking
}

// StartQuiz begins to test the user's program on the puzzle on show.
func (m *Model) StartQuiz() { m.advance(quiz.New(m.reading.Puzzle)) }

// RetryQuiz begins again, with the input that the program has failed.
func (m *Model) RetryQuiz() {
	if q := m.quiz; q != nil && q.Failure() != nil {
		m.showRound(quiz.New(q.Puzzle), quiz.Round{Input: q.Failure().Input})
	}
}

// ResumeQuiz goes on with a quiz that was paused or stopped.
func (m *Model) ResumeQuiz() { m.advance(m.quiz) }

// StopQuiz ends on what has been found so far. If that is nothing, or is on show already, the quiz goes.
func (m *Model) StopQuiz() {
	if q := m.quiz; m.quizStage() == Asking && q.Failure() != nil {
		m.showRound(q, *q.Failure())
		return
	}
	m.remember()
	m.quiz = nil
	m.save()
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
	w, replacesOwn := workOfRound(round), m.input.IsOwn() && m.quizStage() != Asking
	w.link, m.lesson = m.link, lesson{}
	m.change(w)
	m.quiz, m.quizInput = q.In(m.format), m.digest
	m.save()
	if replacesOwn {
		m.notify(Done, inputReplaced)
	}
}

func workOfRound(r quiz.Round) work {
	w := work{input: document.Document{Raw: r.Input, Origin: document.Sample}, output: document.Document{Raw: r.Output}, outputFor: r.Digest}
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
	m.ChoosePuzzle(m.preferredIn(m.report.OtherFamily).ID)
	if wasAsking {
		m.StartQuiz()
	}
}
