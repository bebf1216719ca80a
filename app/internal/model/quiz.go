package model

import (
	"slices"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
)

var quizPassed = i18n.Text{
	EN: "Your program passed all {0} rounds: inputs of {1}. If a judge still rejects it, drop its source file on the Cardtable program.",
	ZH: "你的程序通过了全部 {0} 轮测试（输入分别是 {1}）。如果提交后还是不通过，请把源文件拖到 cardtable.exe 上再查。",
}

// A quiz is "Test my program": the page chooses inputs, and the user runs them.
type quiz struct {
	puzzle *puzzle.Puzzle
	rounds []puzzle.Round
	works  []work // of each round
	// digest is that of the input that the quiz has put on show. With any other, the quiz rests.
	digest string
	// outcome is set at the end, and belongs to the work shown with it.
	outcome *puzzle.Findings
	shown   work
}

func (m *Model) currentQuiz() *quiz {
	if q, s := m.quiz, m.solution(); q != nil && s != nil && q.digest == m.digest && q.puzzle == s.Puzzle && (q.outcome == nil || q.shown.mine.equal(m.mine)) {
		return q
	}
	return nil
}

// StartQuiz begins to test the user's program on the puzzle on show.
func (m *Model) StartQuiz() {
	if p := m.reading.Puzzle; p.Quiz != nil {
		m.quiz, m.lesson = &quiz{puzzle: p}, lesson{}
		m.askNext()
	}
}

// StopQuiz leaves the input and the output as they are.
func (m *Model) StopQuiz() {
	m.quiz = nil
	m.saveQuiz()
}

// AnswerQuiz takes the user's output as the answer in this round.
func (m *Model) AnswerQuiz() {
	if q := m.currentQuiz(); q != nil && q.outcome == nil && m.report != nil {
		q.answer(m.work, m.solution(), m.report)
		m.askNext()
	}
}

func (q *quiz) answer(w work, s *puzzle.Solution, r *judge.Report) {
	q.works, q.rounds = append(q.works, w), append(q.rounds, puzzle.Round{Input: s.Input, Passed: r.Passed, Findings: r.Findings})
	if r.IsSure() || r.Verdict == judge.Presentation {
		q.outcome, q.shown = &r.Findings, w
	}
}

// advance returns the work to show next: a new input, or the case for the outcome.
func (q *quiz) advance() work {
	if q.outcome != nil {
		return q.shown
	}
	in, findings := q.puzzle.Quiz.Next(q.rounds)
	if in != nil {
		return work{input: document{raw: []byte(puzzle.InputText(in)), origin: sample}}
	}
	// The smallest failure shows the mistake best.
	q.outcome, q.shown = &findings, q.works[len(q.works)-1]
	least := 0
	for i, round := range q.rounds {
		if !round.Passed && (least == 0 || round.Input.Size() < least) {
			least, q.shown = round.Input.Size(), q.works[i]
		}
	}
	return q.shown
}

func (m *Model) askNext() {
	if next := m.quiz.advance(); !next.input.equal(m.input) || !next.mine.equal(m.mine) {
		m.remember()
		m.show(next)
		m.save()
	}
	m.quiz.digest = m.digest
	m.saveQuiz()
}

// saveQuiz keeps the rounds' texts, from which all else follows.
func (m *Model) saveQuiz() {
	q := m.quiz
	if q == nil || slices.ContainsFunc(q.works, func(w work) bool { return w.mine.isLarge() }) {
		m.host.Tab.Remove(quizKey)
		return
	}
	saved := persist.Quiz{Puzzle: q.puzzle.ID, Digest: q.digest}
	for _, w := range q.works {
		saved.Rounds = append(saved.Rounds, stateOf(w).Work)
	}
	put(m.host.Tab, quizKey, saved.Encode())
}

func (m *Model) restoreQuiz() {
	saved := persist.DecodeQuiz(m.host.Tab.Get(quizKey))
	q := &quiz{puzzle: m.catalog.ByID(saved.Puzzle), digest: saved.Digest}
	if q.puzzle == nil || q.puzzle.Quiz == nil {
		return
	}
	for _, stored := range saved.Rounds {
		w := m.workOf(stored)
		s := m.catalog.Read(w.input.raw, catalog.Options{Puzzle: q.puzzle}).Solution
		if s == nil {
			return
		}
		report, _ := judge.Check(s, w.mine.open(), judge.Options{Origin: judge.Pasted}) // memory cannot fail to be read
		q.answer(w, s, report)
	}
	q.advance()
	m.quiz = q
}

// A QuizView is "Test my program". Its zero value does not offer it.
type QuizView struct {
	Offered bool
	// Untested says what a pass on the input on show leaves open.
	Untested i18n.Phrase
	// Round counts from 1 while an answer is awaited.
	Round     int
	CanAnswer bool
	Passed    i18n.Phrase
}

// quizView also returns the report to show: none during a round, where it would
// jump to conclusions, and at the end one with the findings of all rounds.
func (m *Model) quizView(report *judge.Report) (QuizView, *judge.Report) {
	q, p := m.currentQuiz(), m.reading.Puzzle
	v := QuizView{Offered: p.Quiz != nil}
	switch {
	case q == nil:
		if v.Offered && report != nil && report.Passed {
			v.Untested = p.Quiz.Untested(m.solution().Input)
		}
	case q.outcome == nil:
		return QuizView{Round: len(q.rounds) + 1, CanAnswer: report != nil}, nil
	case !slices.ContainsFunc(q.rounds, func(r puzzle.Round) bool { return !r.Passed }):
		var sizes i18n.List[i18n.Phrase]
		for _, round := range q.rounds {
			sizes = append(sizes, p.Amount.With(round.Input.Size()))
		}
		v.Passed = quizPassed.With(len(q.rounds), sizes)
	case report != nil:
		whole := *report
		whole.Causes, whole.Weak, whole.Partial, whole.NextStep = q.outcome.Causes, q.outcome.Weak, q.outcome.Partial, q.outcome.NextStep
		for _, fact := range q.outcome.Facts {
			if !slices.ContainsFunc(whole.Facts, func(own i18n.Phrase) bool { return own.In(i18n.English) == fact.In(i18n.English) }) {
				whole.Facts = append(slices.Clip(whole.Facts), fact)
			}
		}
		report = &whole
	}
	return v, report
}
