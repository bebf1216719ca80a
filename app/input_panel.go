package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

var (
	inputPlaceholder = i18n.Text{EN: "Paste the puzzle's input here, or drop a file", ZH: "在此粘贴题目的输入，或把文件拖到这里"}
	heldPlaceholder  = i18n.Text{EN: "Typing or pasting here replaces what is held", ZH: "在此输入或粘贴，会替换已载入的内容"}
)

type inputPanel struct {
	ui.Compo
	m *model

	Lang        i18n.Lang
	Held        bool
	Caption     string
	Unsaved     i18n.Phrase
	Diagnostics []text.Diagnostic
	Solved      bool
}

func newInputPanel(m *model) *inputPanel {
	p := &inputPanel{m: m, Lang: m.lang, Held: m.input.held, Unsaved: m.unsaved}
	var amount i18n.Phrase
	if s := m.reading.Solution; s != nil {
		p.Solved, amount = true, s.Puzzle.Amount.With(s.Size())
	}
	p.Caption = caption(m.input, m.lang, amount)
	if !m.reading.Blank {
		p.Diagnostics = m.reading.Diagnostics
	}
	return p
}

func (p *inputPanel) Render() ui.UI {
	placeholder := inputPlaceholder
	if p.Held {
		placeholder = heldPlaceholder
	}
	box := textBox(inputBox, placeholder.In(p.Lang), p.m.inputEdited).Aria("describedby", "messages")
	if ui.IsServer {
		box = box.Body(ui.Text(p.m.input.boxText()))
	}
	if len(p.Diagnostics) > 0 && !p.Solved {
		box = box.Aria("invalid", true)
	}
	return ui.Elem("section").Class("panel input-panel").Aria("labelledby", "input-title").Body(
		panelHead("input", i18n.Text{EN: "Input", ZH: "输入"}.In(p.Lang),
			&samplesMenu{m: p.m, Lang: p.Lang},
			fileButton("file", p.Lang, p.m.openInput),
			button("clear", clearLabel.In(p.Lang), p.m.clear),
		),
		box,
		&messages{m: p.m, Lang: p.Lang, Diagnostics: p.Diagnostics, Solved: p.Solved, Held: p.Held},
		hint(p.Caption),
		when(p.Unsaved != nil, func() ui.UI { return ui.P().Class("hint").Role("status").Text(p.Unsaved.In(p.Lang)) }),
	)
}
