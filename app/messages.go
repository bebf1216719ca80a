package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var (
	severityNames = map[text.Severity]i18n.Text{
		text.Error:   {EN: "Error", ZH: "错误"},
		text.Warning: {EN: "Warning", ZH: "警告"},
		text.Note:    {EN: "Note", ZH: "提示"},
	}
	lineAndColumn = i18n.Text{EN: "Line {0}, column {1}: ", ZH: "第 {0} 行第 {1} 列："}
)

// messages lists what the reader said.
type messages struct {
	ui.Compo
	Lang        i18n.Lang
	Diagnostics []text.Diagnostic
	// Quoting is set if the input is not in its box, so messages quote their lines.
	Quoting bool

	onShow func(index, place int)
}

func (v *messages) Render() ui.UI {
	items := make([]ui.UI, len(v.Diagnostics))
	for i, d := range v.Diagnostics {
		parts := []ui.UI{v.message(i, d), offerFor(d.Message, v.Lang)}
		for j, other := range d.Others {
			label := i18n.Text{EN: "Show {0}", ZH: "查看{0}"}.With(other.From).In(v.Lang)
			parts = append(parts, ui.Button().Type("button").Class("place").Text(label).OnClick(v.show(i, j+1), i, j))
		}
		items[i] = ui.Li().DataSet("severity", d.Severity.String()).Body(parts...)
	}
	return ui.Ul().ID("messages").Aria("live", "polite").Body(items...)
}

func (v *messages) message(index int, d text.Diagnostic) ui.UI {
	return ui.Button().Type("button").Class("message").Body(
		ui.Strong().Text(severityNames[d.Severity].In(v.Lang)),
		ui.Span().Text(lineAndColumn.With(d.From.Line, d.From.Column).In(v.Lang)+d.Message.In(v.Lang)),
		when(v.Quoting && d.Excerpt != "", func() ui.UI { return ui.Code().Text(d.Excerpt) }),
	).OnClick(v.show(index, 0), index)
}

func (v *messages) show(index, place int) ui.EventHandler {
	return func(ui.Context, ui.Event) { v.onShow(index, place) }
}
