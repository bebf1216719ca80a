package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var (
	minePlaceholder = i18n.Text{
		EN: "Paste your program's output here to see why a judge rejects it",
		ZH: "在这里粘贴你的程序的输出，看看评测机为什么不通过",
	}
)

// checkPanel takes the user's own output and shows the verdict on it.
type checkPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.MineView

	onEdit                                             func(model.Edit)
	onOpen                                             func(model.File)
	onRemove, onCheckAnyway, onDifference              func()
	onStartQuiz, onAnswerQuiz, onStopQuiz, onCopyInput func()
}

func (p *checkPanel) Render() ui.UI {
	v, placeholder := p.View, minePlaceholder
	if !v.InBox {
		placeholder = replacePlaceholder
	}
	box := textBox(mineBox, placeholder.In(p.Lang), p.onEdit)
	if v.Aside {
		box = box.Class("aside")
	}
	return ui.Elem("section").Class("panel check-panel").DataSet("drop", string(mineBox)).Aria("labelledby", "mine-title").Body(
		panelHead("mine", i18n.Text{EN: "Check my output", ZH: "对比我的输出"}.In(p.Lang),
			when(v.Quiz.Offered && v.Quiz.Untested == nil, p.quizButton),
			fileButton("mine-file", p.Lang, p.onOpen),
			when(v.Present, func() ui.UI {
				return button("clear-mine", i18n.Text{EN: "Remove", ZH: "移除"}.In(p.Lang), p.onRemove)
			}),
		),
		box,
		&verdict{Lang: p.Lang, Report: v.Report, onDifference: p.onDifference},
		when(v.Aside, p.asideBanner),
		when(v.Quiz.Round > 0, p.round),
		when(v.Quiz.Untested != nil, func() ui.UI {
			return ui.Div().Class("banner").Body(ui.Span().Text(v.Quiz.Untested.In(p.Lang)), p.quizButton())
		}),
		when(v.Quiz.Passed != nil, func() ui.UI { return ui.P().ID("quiz-passed").Role("status").Text(v.Quiz.Passed.In(p.Lang)) }),
		when(v.Busy.Active(), func() ui.UI { return progressBar(v.Busy, p.Lang) }),
		hint(v.Caption, p.Lang),
	)
}

func (p *checkPanel) asideBanner() ui.UI {
	return ui.Div().Class("banner").Role("status").Body(
		ui.Span().Text(i18n.Text{
			EN: "This output was for an earlier input. Run your program on the new one, and paste again.",
			ZH: "这份输出对应的是之前的输入。请用新的输入再运行一次程序，重新粘贴。",
		}.In(p.Lang)),
		button("check-anyway", i18n.Text{EN: "Check it all the same", ZH: "仍然对比"}.In(p.Lang), p.onCheckAnyway),
	)
}

func (p *checkPanel) quizButton() ui.UI {
	return button("quiz", i18n.Text{EN: "Test my program", ZH: "测试我的程序"}.In(p.Lang), p.onStartQuiz)
}

func (p *checkPanel) round() ui.UI {
	task := i18n.Text{
		EN: "Round {0}: copy the input, run your program on it, and paste what it prints above.",
		ZH: "第 {0} 轮：复制输入，用它运行你的程序，再把输出粘贴到上面。",
	}
	return ui.Div().Class("banner").Body(
		ui.Span().ID("quiz-round").Role("status").Text(task.With(p.View.Quiz.Round).In(p.Lang)),
		ui.Div().Class("controls").Body(
			button("quiz-copy", copyInputLabel.In(p.Lang), p.onCopyInput),
			button("quiz-next", i18n.Text{EN: "Go on", ZH: "继续"}.In(p.Lang), p.onAnswerQuiz).Class("primary").Aria("disabled", !p.View.Quiz.CanAnswer),
			button("quiz-stop", i18n.Text{EN: "Stop", ZH: "结束"}.In(p.Lang), p.onStopQuiz),
		),
	)
}
