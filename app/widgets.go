package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/page/model"
)

// button ignores the second click of a double click, which would act twice, or
// on the button that has taken its place.
func button(id, label string, act func()) ui.HTMLButton {
	return plainButton(id, label).OnClick(func(_ ui.Context, e ui.Event) {
		if !browser.IsRepeatedClick(e.Value) {
			act()
		}
	}, id)
}

// stepButton is a [button] for what users do several times in a row, and can take back as easily.
func stepButton(id, label string, act func()) ui.HTMLButton {
	return plainButton(id, label).OnClick(func(ui.Context, ui.Event) { act() }, id)
}

// plainButton is disabled in the prerendered page, where it would do nothing. go-app
// keeps a handler for as long as its scope stays the same, and here that is the
// ID: so a handler must capture nothing that can change while the ID does not.
func plainButton(id, label string) ui.HTMLButton {
	return disabledIf(ui.IsServer, ui.Button().ID(id).Type("button").Class("button").Text(label))
}

// quietButton is for an action that should not draw the eye.
func quietButton(id, label string, act func()) ui.HTMLButton {
	return button(id, label, act).Class("quiet")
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

// choice is a row of buttons of which one is pressed.
func choice(label string, buttons ...ui.UI) ui.HTMLDiv {
	return ui.Div().Class("switch").Role("group").Aria("label", label).Body(buttons...)
}

// textBox is uncontrolled: the model reads and writes its text itself.
func textBox(id browser.Field, placeholder string, edited func(document.Edit)) ui.HTMLTextarea {
	return ui.Textarea().ID(string(id)).Class("code").Placeholder(placeholder).
		Aria("labelledby", string(id)+"-title").
		Attr("wrap", "off").Attr("spellcheck", "false").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		OnInput(func(_ ui.Context, e ui.Event) { edited(id.EditOf(e.Value)) })
}

// panel takes the keyboard's focus when a control in it goes.
func panel(name string) ui.HTMLSection {
	return ui.Section().Class("panel", name+"-panel").DataSet("panel", name).TabIndex(-1)
}

func panelHead(id, title string, controls ...ui.UI) ui.UI {
	return ui.Div().Class("panel-head").Body(append([]ui.UI{ui.H2().ID(id + "-title").Text(title)}, controls...)...)
}

// banner is a sentence, and the actions that it suggests.
func banner(sentence string, actions ...ui.UI) ui.HTMLDiv {
	return ui.Div().Class("banner").Body(ui.Span().Role("status").Text(sentence), ui.Div().Class("controls").Body(actions...))
}

func progressBar(b model.JobStatus, lang i18n.Lang) ui.UI {
	bar := ui.Progress().Aria("label", b.Label.In(lang))
	if b.Total > 0 {
		bar = bar.Attr("max", b.Total).Attr("value", b.Done)
	}
	return ui.Div().Class("progress").Body(ui.Span().Text(b.Label.In(lang)), bar)
}

func hint(phrase i18n.Phrase, lang i18n.Lang) ui.UI {
	return when(phrase != nil, func() ui.UI { return ui.P().Class("hint").Text(phrase.In(lang)) })
}
