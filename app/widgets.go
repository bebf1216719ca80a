package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var (
	openFileLabel = i18n.Text{EN: "Open file", ZH: "打开文件"}
	downloadLabel = i18n.Text{EN: "Download", ZH: "下载"}
)

// go-app keeps a handler for as long as its code and its scope stay the same.
// So a handler that captures a value must name that value as its scope.

// button is disabled in the prerendered page, where it would do nothing.
func button(id, label string, act func()) ui.HTMLButton {
	return disabledIf(ui.IsServer, ui.Button().ID(id).Type("button").Class("button").Text(label).
		OnClick(func(ui.Context, ui.Event) { act() }, id))
}

// disabledIf leaves a false attribute out, as prerendering would write it as true.
func disabledIf(disabled bool, b ui.HTMLButton) ui.HTMLButton {
	if disabled {
		return b.Disabled(true)
	}
	return b
}

// when returns the element only if the condition holds. Unlike with ui.If, it
// is built only then.
func when(condition bool, build func() ui.UI) ui.UI {
	if condition {
		return build()
	}
	return nil
}

// fileButton is a button and the hidden file input that it opens.
func fileButton(id browser.Field, lang i18n.Lang, open func(model.File)) ui.UI {
	return ui.Span().Class("file").Body(
		button("open-"+string(id), openFileLabel.In(lang), func() { browser.Click(string(id)) }),
		ui.Input().ID(string(id)).Type("file").Hidden(true).OnChange(func(ui.Context, ui.Event) {
			if file := id.TakeFile(); file != nil {
				open(file)
			}
		}),
	)
}

// textBox is uncontrolled: the model reads and writes its text itself.
func textBox(id browser.Field, placeholder string, edited func(model.Edit)) ui.HTMLTextarea {
	return ui.Textarea().ID(string(id)).Class("code").Placeholder(placeholder).
		Aria("labelledby", string(id)+"-title").
		Attr("wrap", "off").Attr("spellcheck", "false").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		OnInput(func(ui.Context, ui.Event) { edited(id.TakeEdit()) })
}

func panelHead(id, title string, controls ...ui.UI) ui.UI {
	return ui.Div().Class("panel-head").Body(
		ui.Elem("h2").ID(id+"-title").Text(title),
		ui.Div().Class("controls").Body(controls...),
	)
}

func progressBar(b model.Busy, lang i18n.Lang) ui.UI {
	bar := ui.Elem("progress").Aria("label", b.Label.In(lang))
	if b.Total > 0 {
		bar = bar.Attr("max", b.Total).Attr("value", b.Done)
	}
	return ui.Div().Class("progress").Body(ui.Span().Text(b.Label.In(lang)), bar)
}

func hint(phrase i18n.Phrase, lang i18n.Lang) ui.UI {
	return when(phrase != nil, func() ui.UI { return ui.P().Class("hint").Text(phrase.In(lang)) })
}
