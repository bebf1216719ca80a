package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var (
	copyInputLabel     = i18n.Text{EN: "Copy input", ZH: "复制输入"}
	inputPlaceholder   = i18n.Text{EN: "Paste the puzzle's input here, or drop a file", ZH: "在这里粘贴题目的输入，或把文件拖到这里"}
	replacePlaceholder = i18n.Text{EN: "Typing or pasting here replaces what was loaded", ZH: "在这里输入或粘贴，会替换已载入的内容"}
)

type inputPanel struct {
	ui.Compo
	Lang     i18n.Lang
	View     model.InputView
	Puzzles  []model.Option
	PuzzleID string

	// prerendered is the box's text until the page is live.
	prerendered string

	onPuzzle                                    func(id string)
	onEdit                                      func(model.Edit)
	onOpen                                      func(model.File)
	onSample                                    func(stem string, index int)
	onMessage                                   func(index, place int)
	onChoose                                    func(choice int)
	onClear, onUndo, onRedo, onCopy, onDownload func()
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
	return ui.Elem("section").Class("panel input-panel").Aria("labelledby", "input-title").Body(
		p.puzzles(),
		panelHead("input", i18n.Text{EN: "Input", ZH: "输入"}.In(p.Lang),
			&samplesMenu{Lang: p.Lang, Groups: v.Samples, onChoose: p.onSample},
			fileButton("file", p.Lang, p.onOpen),
			button("clear", i18n.Text{EN: "Clear", ZH: "清空"}.In(p.Lang), func() { p.onClear(); browser.Focus(string(inputBox)) }),
			when(v.CanUndo || v.CanRedo, func() ui.UI {
				return button("undo", i18n.Text{EN: "Undo", ZH: "撤销"}.In(p.Lang), p.onUndo).Aria("disabled", !v.CanUndo)
			}),
			when(v.CanRedo, func() ui.UI { return button("redo", i18n.Text{EN: "Redo", ZH: "重做"}.In(p.Lang), p.onRedo) }),
		),
		box,
		&messages{Lang: p.Lang, Diagnostics: v.Diagnostics, Quoting: !v.InBox, onShow: p.onMessage},
		p.footer(),
		hint(v.Caption, p.Lang),
		when(v.Unsaved != nil, func() ui.UI { return ui.P().Class("hint").Role("status").Text(v.Unsaved.In(p.Lang)) }),
	)
}

// footer offers the other inputs in the text, and the input as a program needs it.
func (p *inputPanel) footer() ui.UI {
	return ui.Div().Class("input-footer").Body(
		ui.Div().Class("for-program").Role("group").Aria("labelledby", "for-program-title").Body(
			ui.Span().ID("for-program-title").Text(i18n.Text{EN: "This input, for your program:", ZH: "给你的程序用的输入："}.In(p.Lang)),
			disabledIf(!p.View.Solved, button("copy-input", copyInputLabel.In(p.Lang), p.onCopy)),
			disabledIf(!p.View.Solved, button("download-input", downloadLabel.In(p.Lang), p.onDownload)),
		),
		when(len(p.View.Inputs) > 0, p.choices),
	)
}

func (p *inputPanel) choices() ui.UI {
	var buttons []ui.UI
	for i, start := range p.View.Inputs {
		label := i18n.Text{EN: "Input {0} (line {1})", ZH: "第 {0} 份（第 {1} 行）"}.With(i+1, start.Line).In(p.Lang)
		buttons = append(buttons, button("choice-"+strconv.Itoa(i+1), label, func() { p.onChoose(i + 1) }).Aria("pressed", i+1 == p.View.Choice))
	}
	label := i18n.Text{EN: "The inputs in this text", ZH: "文本中的各份输入"}.In(p.Lang)
	return ui.Div().Class("switch choices").Role("group").Aria("label", label).Body(buttons...)
}

func (p *inputPanel) puzzles() ui.UI {
	var buttons []ui.UI
	for _, option := range p.Puzzles {
		buttons = append(buttons, button("format-"+option.ID, option.Title.In(p.Lang), func() { p.onPuzzle(option.ID) }).
			DataSet("puzzle", option.ID).Aria("pressed", option.ID == p.PuzzleID))
	}
	return ui.Div().Class("switch puzzles").Role("group").Aria("label", i18n.Text{EN: "Puzzle", ZH: "题目"}.In(p.Lang)).Body(buttons...)
}
