package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

const caseNumberField browser.Field = "deal"

// pager moves between cases.
type pager struct {
	ui.Compo
	Lang         i18n.Lang
	CaseName     i18n.Text
	Index, Count int

	onGoTo func(index int)
	onMove func(by int)
}

func (p *pager) Render() ui.UI {
	step := func(id, symbol string, label i18n.Phrase, key string, by int) ui.UI {
		// A truly disabled button would drop the keyboard's focus at the last case.
		return button(id, symbol, func() { p.onMove(by) }).
			Aria("label", label.In(p.Lang)).Aria("keyshortcuts", key).Title(label.In(p.Lang)).
			Aria("disabled", p.Index+by < 0 || p.Index+by >= p.Count)
	}
	return ui.Div().Class("pager").Role("group").Aria("label", i18n.Text{EN: "Choose the {0}", ZH: "选择第几{0}"}.With(p.CaseName).In(p.Lang)).Body(
		step("previous", "‹", i18n.Text{EN: "Previous {0}", ZH: "上一{0}"}.With(p.CaseName), "ArrowLeft", -1),
		ui.Elem("label").Body(
			ui.Span().Class("case-name").Text(i18n.Text{EN: "{0}", ZH: "第几{0}"}.With(p.CaseName).In(p.Lang)),
			ui.Input().ID(string(caseNumberField)).Type("text").Attr("max", p.Count).Value(p.Index+1).
				Attr("inputmode", "numeric").Attr("autocomplete", "off").
				OnInput(p.typed).OnChange(p.entered),
			ui.Span().Text(i18n.Text{EN: "of {0}", ZH: "共 {0} 组"}.With(p.Count).In(p.Lang)),
		),
		step("next", "›", i18n.Text{EN: "Next {0}", ZH: "下一{0}"}.With(p.CaseName), "ArrowRight", 1),
	)
}

func (p *pager) typed(ui.Context, ui.Event) {
	if number, ok := text.ParseNumber(caseNumberField.Text()); ok && number >= 1 && number <= uint64(p.Count) {
		p.onGoTo(int(number) - 1)
	}
}

// entered settles on the nearest case that there is.
func (p *pager) entered(ui.Context, ui.Event) {
	nearest := p.Index + 1
	if number, ok := text.ParseNumber(caseNumberField.Text()); ok {
		nearest = int(max(1, min(number, uint64(p.Count))))
	}
	p.onGoTo(nearest - 1)
	caseNumberField.SetText(strconv.Itoa(nearest))
}
