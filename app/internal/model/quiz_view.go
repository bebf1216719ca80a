package model

import (
	"slices"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	quizPassed = i18n.Text{
		EN: "Your program passed every round. If a judge still rejects it, drop its source file on cardtable.exe.",
		ZH: "你的程序通过了每一轮测试。如果提交后还是不通过，请把源文件拖到 cardtable.exe 上再查。",
	}
	earlierInput = i18n.Text{
		EN: "This shows the input of round {0}. Copy the new input, and run your program on that.",
		ZH: "这里是第 {0} 轮的输入。请复制新的输入，再运行一次程序。",
	}
	earlierOutput = i18n.Text{
		EN: "This is the same as the output of round {0}. Did you run your program on the new input?",
		ZH: "这和第 {0} 轮的输出一模一样。你用新的输入运行过程序了吗？",
	}
	tooLongToAnswer = i18n.Text{EN: "This is far longer than the answer. Paste only its start.", ZH: "这比答案长得多。请只粘贴开头的一部分。"}
)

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
	Doubt     Doubt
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

// A Doubt says why an output seems to have been pasted by mistake.
type Doubt struct {
	Reason i18n.Phrase
	// Blocks is set if the round stays open until the user insists.
	Blocks bool
}

func (m *Model) doubtAboutAnswer() Doubt {
	r := m.report
	switch {
	case r == nil || r.Passed:
		return Doubt{}
	case m.output.file != nil:
		return Doubt{tooLongToAnswer, true}
	}
	given := words(m.output.raw)
	for i, round := range slices.Backward(m.quiz.rounds) {
		if strings.Contains(given, words(round.input.raw)) && !strings.Contains(given, words(m.input.raw)) {
			return Doubt{earlierInput.With(i + 1), true}
		}
		if given == words(round.output.raw) {
			// A program may well print the same number twice.
			return Doubt{earlierOutput.With(i + 1), text.CountFilledLines(string(m.output.raw)) > 1}
		}
	}
	if (r.NotOutput || r.OtherFamily != nil) && len(r.Facts) > 0 {
		return Doubt{r.Facts[0], true}
	}
	return Doubt{}
}

// words returns a text's words with one space round each, so that texts compare whatever their spacing.
func words(raw []byte) string { return " " + strings.Join(strings.Fields(string(raw)), " ") + " " }

func (m *Model) quizView() QuizView {
	p, q := m.reading.Puzzle, m.quiz
	v := QuizView{Offered: p.Quiz != nil, Stage: m.quizStage()}
	if q == nil {
		if v.Offered && m.report != nil && m.report.Passed {
			v.Untested = p.Quiz.Untested(m.solution().Input)
		}
		return v
	}
	for _, round := range q.result().rounds {
		v.Rounds = append(v.Rounds, RoundView{q.puzzle.Amount.With(round.Input.Size()), round.Passed})
	}
	v.MaxRounds, v.CanResume, v.CanRetry = q.puzzle.Quiz.MaxRounds, !q.isOver(), q.failure() >= 0
	if v.Stage == Asking {
		v.CanAnswer, v.Doubt = m.canAnswer(), m.doubtAboutAnswer()
	}
	if v.Stage == Concluded && !v.CanResume && !v.CanRetry {
		v.Passed = quizPassed
	}
	return v
}

// reportOnShow is nil during a round, where it would jump to conclusions. For
// the quiz's smallest failure it has the findings of all rounds.
func (m *Model) reportOnShow() *judge.Report {
	stage := m.quizStage()
	if stage == Asking || m.report == nil || m.jobs.loadOutput != nil {
		return nil
	}
	if q := m.quiz; stage == Concluded && q.failure() >= 0 && m.isOnShow(q.rounds[q.failure()]) {
		return withFindings(*m.report, q.result().findings)
	}
	return m.report
}

func (m *Model) isOnShow(round work) bool {
	return round.outputFor == m.digest && round.output.equal(m.output)
}

func withFindings(r judge.Report, findings puzzle.Findings) *judge.Report {
	r.Findings = findings
	return &r
}
