package model

import (
	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/core/i18n"
)

var quizPassed = i18n.Text{
	EN: "Your program passed every round. If a judge still rejects it, drop its source file on {0}.",
	ZH: "你的程序通过了每一轮测试。如果提交后还是不通过，请把源文件拖到 {0} 上再查。",
}.With(i18n.Executable{})

// A QuizView is "Test my program".
type QuizView struct {
	Offered bool
	// Untested says what a pass on the input on show leaves open.
	Untested i18n.Phrase

	Stage     QuizStage
	Rounds    []RoundView
	MaxRounds int
	// CanAnswer and Doubt are about the output that was given while [Asking].
	CanAnswer bool
	Doubt     quiz.Doubt
	// CanResume is set if there are further rounds, and CanRetry if one has failed.
	CanResume, CanRetry bool
	// Passed is nil unless the program has passed the whole test.
	Passed i18n.Phrase
}

// A RoundView is the result of one round.
type RoundView struct {
	Amount i18n.Phrase
	Passed bool
}

var outputTooLong = i18n.Text{EN: "This is far longer than the answer. Paste only its start.", ZH: "这份输出比答案长得多，请只粘贴开头的一部分。"}

func (m *Model) quizView() QuizView {
	p, q := m.puzzle, m.quiz
	plan := diagnosis.Of(p.Family).Quiz
	v := QuizView{Offered: plan != nil, Stage: m.quizStage()}
	if q == nil {
		if v.Offered && m.report != nil && m.report.Passed {
			v.Untested = plan.Untested(m.solution().Input)
		}
		return v
	}
	for _, round := range q.Result().Judged {
		v.Rounds = append(v.Rounds, RoundView{q.Puzzle.Amount.With(round.Input.Size()), round.Passed})
	}
	v.MaxRounds, v.CanResume, v.CanRetry = diagnosis.Of(q.Puzzle.Family).Quiz.MaxRounds, !q.IsOver(), q.Failure() != nil
	if v.Stage == Asking {
		v.CanAnswer, v.Doubt = m.canAnswer(), q.DoubtAbout(m.round(m.output), m.report)
		if m.output.File != nil {
			v.Doubt = quiz.Doubt{Reason: outputTooLong, Blocks: true}
		}
	}
	passedAll, failsNow := !v.CanResume && !v.CanRetry, m.report != nil && !m.report.Passed
	if v.Stage == Concluded && passedAll && !failsNow {
		v.Passed = quizPassed
	}
	return v
}

// reportOnShow is nil during a round, where it would jump to conclusions. For
// the quiz's smallest failure it has the findings of all rounds.
func (m *Model) reportOnShow() *judge.Report {
	stage := m.quizStage()
	if stage == Asking || m.report == nil || m.jobs.loadOutput.Running() {
		return nil
	}
	if stage == Concluded && m.isOnShow(m.quiz.Failure()) {
		return withFindings(*m.report, m.quiz.Result().Findings)
	}
	return m.report
}

func (m *Model) isOnShow(round *quiz.Round) bool {
	return round != nil && round.Digest == m.digest && workOfRound(m.quiz, *round).output.Equal(m.output)
}

func withFindings(r judge.Report, findings finding.Findings) *judge.Report {
	r.Findings = findings
	return &r
}
