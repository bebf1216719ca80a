package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/page/model"
)

var (
	copyInputLabel     = i18n.Text{EN: "Copy input", ZH: "复制输入"}
	clearLabel         = i18n.Text{EN: "Clear", ZH: "清空"}
	inputPlaceholder   = i18n.Text{EN: "Paste the puzzle's input here, or drop a file", ZH: "在这里粘贴题目的输入，或把文件拖到这里"}
	replacePlaceholder = i18n.Text{EN: "Typing or pasting here replaces what was loaded", ZH: "在这里输入或粘贴，会替换已载入的内容"}
	forYourProgram     = i18n.Text{EN: "The input as a judge gives it to your program", ZH: "评测机给你的程序的输入就是这样的"}
)

// inputPanel takes the puzzle's input, and shows what the reader says of it.
type inputPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.InputView

	// prerendered is the box's text until the page is live.
	prerendered string

	onEdit                          func(document.Edit)
	onMessage                       func(index, place int)
	onChoose                        func(choice int)
	onClear, onUndo, onRedo, onCopy func()
}

func (p *inputPanel) Render() ui.UI {
	v, placeholder := p.View, inputPlaceholder
	if !v.InBox {
		placeholder = replacePlaceholder
	}
	box := textBox(inputBox, placeholder.In(p.Lang), p.onEdit).Aria("describedby", "messages")
	if p.prerendered != "" {
		box = box.Body(ui.Text(p.prerendered))
	}
	if len(v.Diagnostics) > 0 && !v.Solved {
		box = box.Aria("invalid", true)
	}
	return panel("input").Aria("labelledby", "input-title").Body(
		panelHead("input", i18n.Text{EN: "Input", ZH: "输入"}.In(p.Lang), p.history(), ui.Div().Class("controls").Body(
			quietButton("clear", clearLabel.In(p.Lang), p.clear),
			disabledIf(!v.Solved, quietButton("copy-input", copyInputLabel.In(p.Lang), p.onCopy).Title(forYourProgram.In(p.Lang))),
		)),
		box,
		&messages{Lang: p.Lang, Diagnostics: v.Diagnostics, Quoting: !v.InBox, onShow: p.onMessage},
		when(len(v.Inputs) > 0, p.choices),
		hint(v.Caption, p.Lang),
		when(v.Unsaved != nil, func() ui.UI { return ui.P().ID("unsaved").Class("hint").Role("status").Text(v.Unsaved.In(p.Lang)) }),
	)
}

func (p *inputPanel) clear() {
	p.onClear()
	browser.Focus(string(inputBox))
}

// history stands at the left, so that Undo stays where it is when Redo appears.
func (p *inputPanel) history() ui.UI {
	return ui.Div().Class("controls history").Body(
		stepButton("undo", i18n.Text{EN: "Undo", ZH: "撤销"}.In(p.Lang), p.onUndo).Class("quiet").Title("Ctrl+Z").Aria("disabled", !p.View.CanUndo),
		when(p.View.CanRedo, func() ui.UI {
			return stepButton("redo", i18n.Text{EN: "Redo", ZH: "重做"}.In(p.Lang), p.onRedo).Class("quiet").Title("Ctrl+Y")
		}),
	)
}

// choices offers the other inputs in the text.
func (p *inputPanel) choices() ui.UI {
	var buttons []ui.UI
	for i, input := range p.View.Inputs {
		number := i + 1
		label := i18n.Text{EN: "Input {0} (line {1})", ZH: "第 {0} 份（第 {1} 行）"}.With(number, input.From.Line).In(p.Lang)
		choose := func() { p.onChoose(number) }
		buttons = append(buttons, button("choice-"+strconv.Itoa(number), label, choose).Aria("pressed", number == p.View.Choice))
	}
	return choice(i18n.Text{EN: "The inputs in this text", ZH: "选择用哪一份输入"}.In(p.Lang), buttons...).Class("choices")
}
