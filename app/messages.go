package app

import (
	"strconv"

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
		parts := []ui.UI{v.message(i, d)}
		for j, other := range d.Others {
			label := i18n.Text{EN: "Show {0}", ZH: "查看{0}"}.With(other.From).In(v.Lang)
			parts = append(parts, button("place-"+strconv.Itoa(i+1)+"-"+strconv.Itoa(j+1), label, func() { v.onShow(i, j+1) }).Class("place"))
		}
		items[i] = ui.Elem("li").Body(parts...)
	}
	return ui.Elem("ul").ID("messages").Aria("live", "polite").Body(items...)
}

func (v *messages) message(index int, d text.Diagnostic) ui.UI {
	return ui.Button().Type("button").Class("message").DataSet("severity", d.Severity.String()).Body(
		ui.Elem("strong").Text(severityNames[d.Severity].In(v.Lang)),
		ui.Span().Text(lineAndColumn.With(d.From.Line, d.From.Column).In(v.Lang)+d.Message.In(v.Lang)),
		when(v.Quoting && d.Excerpt != "", func() ui.UI { return ui.Elem("code").Text(d.Excerpt) }),
	).OnClick(func(ui.Context, ui.Event) { v.onShow(index, 0) })
}
