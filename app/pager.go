package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const caseNumberField browser.Field = "deal"

// pager moves between cases.
type pager struct {
	ui.Compo
	Lang         i18n.Lang
	CaseName     i18n.Text
	Index, Count int

	onNumber func(typed string) (onTable int)
	onMove   func(by int)
}

func (p *pager) Render() ui.UI {
	step := func(id, symbol string, label i18n.Phrase, key string, by int) ui.UI {
		// A truly disabled button would drop the keyboard's focus at the last case.
		return stepButton(id, symbol, func() { p.onMove(by) }).
			Aria("label", label.In(p.Lang)).Aria("keyshortcuts", key).Title(label.In(p.Lang)).
			Aria("disabled", p.Index+by < 0 || p.Index+by >= p.Count)
	}
	return ui.Div().Class("pager").Role("group").Aria("label", i18n.Text{EN: "Choose the {0}", ZH: "选择第几{0}"}.With(p.CaseName).In(p.Lang)).Body(
		step("previous", "‹", i18n.Text{EN: "Previous {0}", ZH: "上一{0}"}.With(p.CaseName), "ArrowLeft", -1),
		ui.Label().Body(
			ui.Span().Class("case-name").Text(i18n.Text{EN: "{0}", ZH: "第几{0}"}.With(p.CaseName).In(p.Lang)),
			ui.Input().ID(string(caseNumberField)).Type("text").Attr("max", p.Count).
				Attr("inputmode", "numeric").Attr("autocomplete", "off").
				OnInput(p.typed).OnChange(p.entered),
			ui.Span().Text(i18n.Text{EN: "of {0}", ZH: "共 {0} 组"}.With(p.Count).In(p.Lang)),
		),
		step("next", "›", i18n.Text{EN: "Next {0}", ZH: "下一{0}"}.With(p.CaseName), "ArrowRight", 1),
	)
}

// typed follows each digit for as long as the text is the number of a case.
func (p *pager) typed(ui.Context, ui.Event) {
	typed := caseNumberField.Text()
	if number, _ := text.ParseNumber(typed); number >= 1 && number <= uint64(p.Count) {
		p.onNumber(typed)
	}
}

// entered settles on the nearest case that there is.
func (p *pager) entered(ui.Context, ui.Event) {
	caseNumberField.SetText(strconv.Itoa(p.onNumber(caseNumberField.Text())))
}

// showCaseNumber has the field follow the table, but leaves a number as it is being typed.
func showCaseNumber(before, now model.TableView) {
	hasMoved := now.Index != before.Index || now.CaseName != before.CaseName
	if !hasMoved || now.CaseName == (i18n.Text{}) {
		return
	}
	if number, _ := text.ParseNumber(caseNumberField.Text()); number != uint64(now.Index+1) {
		caseNumberField.SetText(strconv.Itoa(now.Index + 1))
	}
}
