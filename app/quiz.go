package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/model"
)

var (
	quizTask = i18n.Text{
		EN: "Round {0} of at most {1}: run your program on this input.",
		ZH: "第 {0} 轮（最多 {1} 轮）：用这份输入运行你的程序。",
	}
	quizSetAside = i18n.Text{EN: "Your test waits: it has an input of its own.", ZH: "输入换了，测试已暂停。"}
	roundPassed  = i18n.Text{EN: "Round {0}, {1}: right", ZH: "第 {0} 轮，{1}：正确"}
	roundFailed  = i18n.Text{EN: "Round {0}, {1}: wrong", ZH: "第 {0} 轮，{1}：错误"}
	endLabel     = i18n.Text{EN: "End the test", ZH: "结束测试"}
)

type quizActions struct {
	start, retry, resume, stop, copyInput   func()
	answer, answerAnyway, answerWithNothing func()
}

// quizParts builds the parts of "Test my program", which stand round the check panel's box.
type quizParts struct {
	lang    i18n.Lang
	view    model.QuizView
	actions quizActions
}

// mainButton is the one in the panel's head.
func (q quizParts) mainButton() ui.UI {
	switch v := q.view; {
	case v.Stage == model.Asking:
		return quietButton("quiz-stop", endLabel.In(q.lang), q.actions.stop)
	case v.Stage == model.Concluded && v.CanRetry:
		return button("quiz-retry", i18n.Text{EN: "Mended? Test again", ZH: "改好了？再测一次"}.In(q.lang), q.actions.retry).Class("primary")
	case v.Offered:
		return button("quiz", i18n.Text{EN: "Test my program", ZH: "测试我的程序"}.In(q.lang), q.actions.start).Class("primary")
	}
	return nil
}

func (q quizParts) task() ui.UI {
	round := len(q.view.Rounds) + 1
	return ui.Div().Class("task").Body(
		ui.Span().ID("quiz-round").Role("status").Text(quizTask.With(round, max(round, q.view.MaxRounds)).In(q.lang)),
		button("quiz-copy", copyInputLabel.In(q.lang), q.actions.copyInput),
	)
}

// status stands below the box, and is nil if there is nothing to say.
func (q quizParts) status() ui.UI {
	switch v := q.view; {
	case v.Stage == model.Asking:
		return ui.Div().Class("quiz").Body(q.answerButtons(), when(v.Doubt.Reason != nil, q.doubt), q.rounds())
	case v.Stage == model.Concluded:
		return ui.Div().Class("quiz").Body(
			when(v.Passed != nil, func() ui.UI { return ui.P().ID("quiz-passed").Role("status").Text(v.Passed.In(q.lang)) }),
			offerFor(v.Passed, q.lang),
			q.rounds(),
			ui.Div().Class("controls").Body(
				when(v.CanResume, q.resumeButton),
				quietButton("quiz-stop", endLabel.In(q.lang), q.actions.stop),
			),
		)
	case v.Stage == model.Paused:
		return banner(quizSetAside.In(q.lang), q.resumeButton(), quietButton("quiz-stop", endLabel.In(q.lang), q.actions.stop))
	case v.Untested != nil:
		return ui.P().ID("untested").Class("advice").Text(v.Untested.In(q.lang))
	}
	return nil
}

func (q quizParts) resumeButton() ui.UI {
	return button("quiz-resume", i18n.Text{EN: "Go on testing", ZH: "继续测试"}.In(q.lang), q.actions.resume)
}

func (q quizParts) answerButtons() ui.UI {
	next := button("quiz-next", i18n.Text{EN: "Go on", ZH: "继续"}.In(q.lang), q.actions.answer).Class("primary")
	return ui.Div().Class("controls").Body(
		next.Aria("disabled", !q.view.CanAnswer || q.view.Doubt.Blocks),
		button("quiz-nothing", i18n.Text{EN: "It printed nothing", ZH: "程序没有任何输出"}.In(q.lang), q.actions.answerWithNothing),
	)
}

func (q quizParts) doubt() ui.UI {
	insist := i18n.Text{EN: "It did print this", ZH: "程序输出的就是这个"}
	return banner(q.view.Doubt.Reason.In(q.lang), when(q.view.Doubt.Blocks && q.view.CanAnswer, func() ui.UI {
		return button("quiz-anyway", insist.In(q.lang), q.actions.answerAnyway)
	})).ID("quiz-doubt")
}

func (q quizParts) rounds() ui.UI {
	var items []ui.UI
	for i, round := range q.view.Rounds {
		result, words := "failed", roundFailed
		if round.Passed {
			result, words = "passed", roundPassed
		}
		items = append(items, ui.Li().DataSet("result", result).Text(words.With(i+1, round.Amount).In(q.lang)))
	}
	return when(items != nil, func() ui.UI { return ui.Ol().ID("quiz-rounds").Body(items...) })
}
