package model

import (
	"slices"
	"sync"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
)

// A quiz is "Test my program": the page chooses inputs, and the user runs them.
// It never changes, so that Undo can go back to an earlier round.
type quiz struct {
	puzzle *puzzle.Puzzle
	// rounds holds the input and the output of each round that was answered.
	rounds []work
	// digest is that of the input that the quiz has put on show.
	digest string
	// result is worked out when it is first needed, as most quizzes in the history never are.
	result func() quizResult
}

// A quizResult is what follows from a quiz's rounds.
type quizResult struct {
	rounds []puzzle.Round
	// next is the input to ask about, or nil if the quiz is over.
	next     puzzle.Input
	findings puzzle.Findings
}

// A QuizStage says how far "Test my program" has come.
type QuizStage uint8

// The stages.
const (
	NoQuiz    QuizStage = iota
	Asking              // the input on show waits for its output
	Concluded           // the round that shows the result best is on show
	SetAside            // the user has turned to another input
)

// newQuiz returns nil if there is no such quiz, as a link may claim.
func (m *Model) newQuiz(p *puzzle.Puzzle, rounds []work, digest string) *quiz {
	if p == nil || p.Quiz == nil {
		return nil
	}
	puzzles := m.catalog
	return &quiz{p, rounds, digest, sync.OnceValue(func() (r quizResult) {
		for _, w := range rounds {
			s := puzzles.Read(w.input.raw, catalog.Options{Puzzle: p}).Solution
			if s == nil {
				break
			}
			report, _ := judge.Check(s, w.output.open(), judge.Options{Origin: judge.Pasted}) // memory cannot fail to be read
			r.rounds = append(r.rounds, puzzle.Round{Input: s.Input, Passed: report.Passed, Findings: report.Findings})
		}
		r.next, r.findings = p.Quiz.Next(r.rounds)
		return r
	})}
}

func (q *quiz) isOver() bool { return q.result().next == nil }

// failure returns the index of the failed round with the smallest input, or -1.
func (q *quiz) failure() int { return puzzle.SmallestFailure(q.result().rounds) }

func (m *Model) quizStage() QuizStage {
	switch q := m.quiz; {
	case q == nil:
		return NoQuiz
	case m.solution() == nil || q.digest != m.digest:
		return SetAside
	case slices.ContainsFunc(q.rounds, func(w work) bool { return w.outputFor == m.digest }):
		return Concluded
	}
	return Asking
}

// StartQuiz begins to test the user's program on the puzzle on show.
func (m *Model) StartQuiz() { m.advance(m.newQuiz(m.reading.Puzzle, nil, "")) }

// RetryQuiz begins again, with the input that the program has failed.
func (m *Model) RetryQuiz() {
	if q := m.quiz; q != nil && q.failure() >= 0 {
		m.showQuiz(m.newQuiz(q.puzzle, nil, ""), work{input: q.rounds[q.failure()].input})
	}
}

// ResumeQuiz goes on with a quiz that was set aside or stopped.
func (m *Model) ResumeQuiz() { m.advance(m.quiz) }

// StopQuiz ends on what has been found so far. If that is nothing, or is on show already, the quiz goes.
func (m *Model) StopQuiz() {
	if q := m.quiz; m.quizStage() == Asking && q.failure() >= 0 {
		m.showQuiz(q, q.rounds[q.failure()])
		return
	}
	m.remember()
	m.quiz = nil
	m.save()
}

// AnswerQuiz takes the user's output as the answer in this round, unless it seems pasted by mistake.
func (m *Model) AnswerQuiz() {
	if m.canAnswer() && !m.doubtAboutAnswer().Blocks {
		m.answerWith(m.output)
	}
}

// AnswerQuizAnyway is [Model.AnswerQuiz] for a user who is sure that the program printed this.
func (m *Model) AnswerQuizAnyway() {
	if m.canAnswer() {
		m.answerWith(m.output)
	}
}

// AnswerQuizWithNothing answers this round for a program that printed nothing.
func (m *Model) AnswerQuizWithNothing() {
	if m.quizStage() == Asking {
		m.answerWith(document{origin: opened})
	}
}

// canAnswer is false for an output that stays in its file, which cannot be judged again at once.
func (m *Model) canAnswer() bool {
	return m.quizStage() == Asking && m.report != nil && m.output.file == nil
}

func (m *Model) answerWith(output document) {
	round := work{input: sampleDocument(m.solution().Input), output: output, outputFor: m.digest}
	m.advance(m.newQuiz(m.quiz.puzzle, append(slices.Clip(m.quiz.rounds), round), ""))
}

// advance shows the next input, or at the end the smallest failure, which shows the mistake best.
func (m *Model) advance(q *quiz) {
	switch {
	case q == nil:
	case !q.isOver():
		m.showQuiz(q, work{input: sampleDocument(q.result().next)})
	case q.failure() >= 0:
		m.showQuiz(q, q.rounds[q.failure()])
	default:
		m.showQuiz(q, q.rounds[len(q.rounds)-1])
	}
}

func (m *Model) showQuiz(q *quiz, w work) {
	m.remember()
	m.lesson, m.seeksDifference = lesson{}, true
	m.show(w)
	if q.puzzle.Family == m.format.Family && q.puzzle != m.format {
		q = m.newQuiz(m.format, q.rounds, "")
	}
	m.quiz = &quiz{q.puzzle, q.rounds, m.digest, q.result}
	m.save()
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
