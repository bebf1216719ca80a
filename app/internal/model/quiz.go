package model

import (
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
)

var quizPassed = i18n.Text{
	EN: "Your program passed all {0} rounds: inputs of {1}. If a judge still rejects it, drop its source file on the Cardtable program.",
	ZH: "你的程序通过了全部 {0} 轮测试（输入分别是 {1}）。如果提交后还是不通过，请把源文件拖到 Cardtable 程序上再查。",
}

// A quiz is "Test my program": the page chooses inputs, and the user runs them.
type quiz struct {
	puzzle *puzzle.Puzzle
	rounds []puzzle.Round
	works  []work // of each round
	// digest is that of the input that the quiz has put on show. With any other, the quiz rests.
	digest string
	// outcome is set at the end, and belongs to the output shown with it.
	outcome *puzzle.Findings
	shown   document
}

func (m *Model) currentQuiz() *quiz {
	if q, s := m.quiz, m.solution(); q != nil && s != nil && q.digest == m.digest && q.puzzle == s.Puzzle && (q.outcome == nil || q.shown.equal(m.mine)) {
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
func (m *Model) StopQuiz() { m.quiz = nil }

// AnswerQuiz takes the user's output as the answer in this round.
func (m *Model) AnswerQuiz() {
	q, r := m.currentQuiz(), m.report
	if q == nil || q.outcome != nil || r == nil {
		return
	}
	q.rounds, q.works = append(q.rounds, puzzle.Round{Input: m.solution().Input, Passed: r.Passed, Findings: r.Findings}), append(q.works, m.work)
	if r.IsSure() || r.Verdict == judge.Presentation {
		q.outcome, q.shown = &r.Findings, m.mine
	} else {
		m.askNext()
	}
}

func (m *Model) askNext() {
	q := m.quiz
	in, findings := q.puzzle.Quiz.Next(q.rounds)
	next := m.work
	if in != nil {
		next = work{input: document{raw: []byte(puzzle.InputText(in)), origin: sample}}
	} else {
		// The smallest failure shows the mistake best.
		least := 0
		for i, round := range q.rounds {
			if !round.Passed && (least == 0 || round.Input.Size() < least) {
				least, next = round.Input.Size(), q.works[i]
			}
		}
		q.outcome, q.shown = &findings, next.mine
	}
	m.remember()
	m.show(next)
	m.save()
	q.digest = m.digest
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
