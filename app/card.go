package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	presentState    = i18n.Text{EN: "held", ZH: "已有"}
	missingState    = i18n.Text{EN: "missing", ZH: "缺少"}
	duplicatedState = i18n.Text{EN: "duplicated", ZH: "重复"}
	copiesState     = i18n.Text{EN: "{0} copies: {1} ×{0}", ZH: "重复，共 {0} 张：{1} ×{0}"}
	markedState     = i18n.Text{EN: "your output first differs here", ZH: "你的输出从这张牌开始不同"}
)

// card is a plain element, not a component: go-app is slow with many of those.
// The style sheet draws its suit.
func card(spot puzzle.Spot, marked bool, lang i18n.Lang, states ...i18n.Phrase) ui.HTMLButton {
	label := append(i18n.List[i18n.Phrase]{spot.Name}, states...)
	classes := "card " + suitClass(spot)
	parts := []ui.UI{ui.Span().Class("rank").Text(string(spot.Card.Rank().Letter()))}
	if spot.Copies > 1 {
		// Voice control needs a button's name to hold what it shows.
		label = append(label, copiesState.With(spot.Copies, string(spot.Card.Rank().Letter())))
		classes += " duplicate"
		parts = append(parts, ui.Span().Class("copies").Text("×"+strconv.Itoa(spot.Copies)))
	}
	if marked {
		label = append(label, markedState)
		classes += " marked"
	}
	// Attr spares each of 52 cards the Sprintf in DataSet and Aria.
	face := ui.Button().Type("button").Class(classes).Attr("data-card", spot.Card.String()).Attr("aria-label", label.In(lang))
	return disabledIf(ui.IsServer, face.Body(parts...))
}

func suitClass(spot puzzle.Spot) string { return "suit-" + string(spot.Card.Suit().Letter()) }

// tabStop lets Tab stop only at the first card of a row. The arrow keys go on from there.
func tabStop(index int) int { return -min(index, 1) }

// countedCard is a card of the deck view, where a spot may be empty.
func countedCard(spot puzzle.Spot, lang i18n.Lang) ui.HTMLButton {
	state := presentState
	if spot.Copies == 0 {
		state = missingState
	}
	return card(spot, false, lang, state).DataSet("count", spot.Copies)
}

func legend(lang i18n.Lang) ui.UI {
	key := func(class string, name i18n.Text) ui.UI { return ui.Span().Class(class).Text(name.In(lang)) }
	return ui.Div().Class("legend").Aria("hidden", true).
		Body(key("key-held", presentState), key("key-duplicated", duplicatedState), key("key-missing", missingState))
}
