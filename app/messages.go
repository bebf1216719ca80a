package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

var (
	severityNames = map[text.Severity]i18n.Text{
		text.Error:   {EN: "Error", ZH: "错误"},
		text.Warning: {EN: "Warning", ZH: "警告"},
		text.Note:    {EN: "Note", ZH: "提示"},
	}
	lineAndColumn = i18n.Text{EN: "Line {0}, column {1}: ", ZH: "第 {0} 行第 {1} 列："}
)

// messages lists what the reader said, and offers the cleaned input.
type messages struct {
	ui.Compo
	m *model

	Lang        i18n.Lang
	Diagnostics []text.Diagnostic
	Solved      bool
	// Held is set if the input is not in its box, so messages quote their lines.
	Held bool
}

func (v *messages) Render() ui.UI {
	items := make([]ui.UI, len(v.Diagnostics))
	for i, d := range v.Diagnostics {
		items[i] = ui.Elem("li").Body(v.message(i, d))
	}
	return ui.Div().Class("messages").Body(
		ui.Elem("ul").ID("messages").Aria("live", "polite").Body(items...),
		when(v.Solved && len(items) > 0, v.cleanedInputOffer),
	)
}

func (v *messages) message(index int, d text.Diagnostic) ui.UI {
	return ui.Button().Type("button").Class("message").DataSet("severity", d.Severity.String()).Body(
		ui.Elem("strong").Text(severityNames[d.Severity].In(v.Lang)),
		ui.Span().Text(lineAndColumn.With(d.From.Line, d.From.Column).In(v.Lang)+d.Message.In(v.Lang)),
		when(v.Held && d.Excerpt != "", func() ui.UI { return ui.Elem("code").Text(d.Excerpt) }),
	).OnClick(func(ui.Context, ui.Event) {
		if index < len(v.Diagnostics) && !v.Held {
			d := v.Diagnostics[index]
			inputBox.Select(d.From.Line, d.From.Column, d.To.Line, d.To.Column)
		}
	})
}

func (v *messages) cleanedInputOffer() ui.UI {
	return ui.Div().Class("cleaned").Role("group").Aria("labelledby", "cleaned-title").Body(
		ui.Span().ID("cleaned-title").Text(i18n.Text{EN: "Cleaned input, for your program:", ZH: "整理成标准格式的输入："}.In(v.Lang)),
		button("copy-input", i18n.Text{EN: "Copy", ZH: "复制"}.In(v.Lang), func() { v.m.copy(v.m.cleanedInput()) }),
		button("download-input", downloadLabel.In(v.Lang), func() { v.m.download(v.m.cleanedInput()) }),
	)
}
