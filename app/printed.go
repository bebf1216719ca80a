package app

import (
	"strconv"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var faults = [...]struct {
	id   string
	name i18n.Text
}{
	puzzle.NoFault:   {"right", i18n.Text{EN: "right", ZH: "正确"}},
	puzzle.Misplaced: {"misplaced", i18n.Text{EN: "misplaced", ZH: "位置不对"}},
	puzzle.Foreign:   {"foreign", i18n.Text{EN: "does not belong", ZH: "不该有"}},
	puzzle.Missing:   {"missing", i18n.Text{EN: "missing", ZH: "漏掉了"}},
}

// printedHand lies below a seat's right hand, and shows what a program printed for it.
func printedHand(printed []puzzle.PrintedCard, lang i18n.Lang) ui.UI {
	const maxShown = 15
	var parts []ui.UI
	for _, card := range printed[:min(len(printed), maxShown)] {
		fault := faults[card.Fault]
		face := ui.Span().DataSet("fault", fault.id).Role("img").Aria("label", card.Suit+card.Rank+" "+fault.name.In(lang))
		if len(card.Suit) == 1 && strings.Contains("CDHS", card.Suit) {
			face = face.Class("suit-" + card.Suit).Text(card.Rank)
		} else {
			face = face.Text(card.Suit + card.Rank)
		}
		parts = append(parts, face)
	}
	if len(printed) == 0 {
		parts = append(parts, ui.Text(i18n.Text{EN: "Not printed", ZH: "没有输出"}.In(lang)))
	} else if len(printed) > maxShown {
		parts = append(parts, ui.Text("+"+strconv.Itoa(len(printed)-maxShown)))
	}
	return ui.Div().Class("printed").Role("group").Aria("label", i18n.Text{EN: "Your output", ZH: "你的输出"}.In(lang)).Body(parts...)
}

func faultLegend(lang i18n.Lang) ui.UI {
	var keys []ui.UI
	for _, fault := range faults[puzzle.Misplaced:] {
		keys = append(keys, ui.Span().DataSet("fault", fault.id).Text(fault.name.In(lang)))
	}
	return ui.Div().Class("fault-keys").Aria("hidden", true).Body(keys...)
}
