package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
)

const dealNumberField browser.Field = "deal"

// pager moves between deals.
type pager struct {
	ui.Compo
	m *model

	Lang         i18n.Lang
	Index, Count int
}

func (p *pager) Render() ui.UI {
	step := func(id, symbol string, label i18n.Text, key string, by int) ui.UI {
		// A truly disabled button would drop the keyboard's focus at the last deal.
		return button(id, symbol, func() { p.m.goTo(p.m.current + by) }).
			Aria("label", label.In(p.Lang)).Aria("keyshortcuts", key).Title(label.In(p.Lang)).
			Aria("disabled", p.Index+by < 0 || p.Index+by >= p.Count)
	}
	return ui.Div().Class("pager").Role("group").Aria("label", i18n.Text{EN: "Deals", ZH: "切换牌局"}.In(p.Lang)).Body(
		step("previous", "‹", i18n.Text{EN: "Previous deal", ZH: "上一组"}, "ArrowLeft", -1),
		ui.Elem("label").Body(
			ui.Span().Text(i18n.Text{EN: "Deal", ZH: "牌局"}.In(p.Lang)),
			ui.Input().ID(string(dealNumberField)).Type("number").Min(1).Max(p.Count).Value(p.Index+1).
				Attr("inputmode", "numeric").Attr("autocomplete", "off").
				OnInput(p.typed).OnChange(p.entered),
			ui.Span().Text(i18n.Text{EN: "of {0}", ZH: "共 {0} 组"}.With(p.Count).In(p.Lang)),
		),
		step("next", "›", i18n.Text{EN: "Next deal", ZH: "下一组"}, "ArrowRight", 1),
	)
}

func (p *pager) typed(ui.Context, ui.Event) {
	if number, err := strconv.Atoi(dealNumberField.Text()); err == nil && number >= 1 && number <= p.Count {
		p.m.goTo(number - 1)
	}
}

// entered settles on the nearest deal that there is.
func (p *pager) entered(ui.Context, ui.Event) {
	if number, err := strconv.Atoi(dealNumberField.Text()); err == nil {
		p.m.goTo(number - 1)
	}
	dealNumberField.SetText(strconv.Itoa(p.m.current + 1))
}
