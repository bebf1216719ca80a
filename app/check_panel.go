package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/page/model"
)

const checkID = "check"

var (
	outputPlaceholder = i18n.Text{
		EN: "Paste what your program prints, to see why a judge rejects it",
		ZH: "把程序的输出粘贴到这里，看看为什么没通过评测",
	}
	answerPlaceholder = i18n.Text{EN: "Paste what it prints. The whole window will do.", ZH: "把程序的输出粘贴到这里，整个窗口的内容也行"}
	outputIsDetached  = i18n.Text{
		EN: "This output was for an earlier input. Run your program on the new one, and paste again.",
		ZH: "这份输出对应的是之前的输入。请用新的输入再运行一次程序，重新粘贴。",
	}
)

// checkPanel takes the user's own output and shows the verdict on it.
type checkPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.CheckView

	quiz                                                  quizActions
	onEdit                                                func(document.Edit)
	onRemove, onCheckAnyway, onDifference, onSwitchPuzzle func()
}

func (p *checkPanel) Render() ui.UI {
	v := p.View
	quiz := quizParts{p.Lang, v.Quiz, p.quiz}
	result := ui.Div().Class("below-box")
	if v.Present {
		result = result.TabIndex(0) // it may have to be scrolled
	}
	// Whatever comes and goes above the box has a place of its own: were the box to move, go-app would make a new one.
	return panel("check").ID(checkID).Aria("labelledby", "mine-title").Body(
		panelHead("mine", i18n.Text{EN: "My output", ZH: "我的输出"}.In(p.Lang), ui.Div().Class("controls").Body(
			when(v.Present, func() ui.UI { return quietButton("clear-mine", clearLabel.In(p.Lang), p.clear) }),
			quiz.mainButton(),
		)),
		ui.Div().Class("above-box").Body(when(v.Quiz.Stage == model.Asking, quiz.task)),
		p.box(),
		result.Body(
			&verdict{Lang: p.Lang, Report: v.Report, Advice: v.Advice, onDifference: p.onDifference},
			quiz.status(),
			when(v.Detached, p.detachedBanner),
			when(v.OtherPuzzle != nil, p.otherPuzzleButton),
			when(v.Busy.Active(), func() ui.UI { return progressBar(v.Busy, p.Lang) }),
			hint(v.Caption, p.Lang),
		),
	)
}

func (p *checkPanel) box() ui.UI {
	placeholder := outputPlaceholder
	if !p.View.InBox {
		placeholder = replacePlaceholder
	} else if p.View.Quiz.Stage == model.Asking {
		placeholder = answerPlaceholder
	}
	box := textBox(outputBox, placeholder.In(p.Lang), p.onEdit)
	if p.View.Detached {
		box = box.Class("detached")
	}
	return box
}

func (p *checkPanel) clear() {
	p.onRemove()
	browser.Focus(string(outputBox))
}

func (p *checkPanel) detachedBanner() ui.UI {
	return banner(outputIsDetached.In(p.Lang),
		button("check-anyway", i18n.Text{EN: "Check it all the same", ZH: "仍然对比"}.In(p.Lang), p.onCheckAnyway))
}

func (p *checkPanel) otherPuzzleButton() ui.UI {
	label := i18n.Text{EN: "Switch to {0}", ZH: "切换到“{0}”"}.With(p.View.OtherPuzzle)
	return ui.Div().Class("controls").Body(button("switch-puzzle", label.In(p.Lang), p.onSwitchPuzzle))
}
