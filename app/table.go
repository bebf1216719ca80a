package app

import (
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
	"cardtable/app/internal/puzzle"
)

// table draws a board, or says why there is none.
type table struct {
	ui.Compo
	Lang i18n.Lang
	View model.TableView

	onGoTo func(index int)
	onMove func(by int)
}

func (t *table) Render() ui.UI {
	var content ui.UI
	switch {
	case t.View.Busy.Active():
		content = ui.Div().Class("placeholder").Body(progressBar(t.View.Busy, t.Lang))
	case t.View.Board == nil:
		content = ui.Div().Class("placeholder").Body(ui.P().Text(t.View.Placeholder.In(t.Lang)))
	case t.View.Board.Layout == puzzle.Seated:
		content = t.seats()
	default:
		content = t.rows()
	}
	return ui.Elem("section").Class("table").Aria("label", i18n.Text{EN: "Card table", ZH: "牌桌"}.In(t.Lang)).Body(content)
}

func (t *table) seats() ui.UI {
	var parts []ui.UI
	for _, group := range t.View.Board.Groups {
		name := group.Name.In(t.Lang)
		parts = append(parts, ui.Div().Class("seat").DataSet("seat", group.ID).Role("group").Aria("label", name).Body(
			ui.Div().Class("seat-name").Body(
				ui.Span().Text(name),
				when(group.Badge != nil, func() ui.UI {
					return ui.Span().Class("dealer").Text(group.Badge.In(t.Lang))
				}),
			),
			t.hand(group),
		))
	}
	return ui.Div().Class("seats").Body(append(parts, t.pager())...)
}

func (t *table) pager() ui.UI {
	return when(t.View.CaseName != i18n.Text{}, func() ui.UI {
		return &pager{Lang: t.Lang, CaseName: t.View.CaseName, Index: t.View.Index, Count: t.View.Count, onGoTo: t.onGoTo, onMove: t.onMove}
	})
}

// hand marks the first card of each suit, where a narrow screen starts a line.
// Nesting the suits instead would have go-app rebuild most cards at each case.
func (t *table) hand(group puzzle.Group) ui.UI {
	faces := make([]ui.UI, len(group.Spots))
	for i, spot := range group.Spots {
		face := card(spot, t.View.Difference.Group == group.ID && t.View.Difference.Spot == i+1, t.Lang)
		if i == 0 || group.Spots[i-1].Card.Suit() != spot.Card.Suit() {
			face = face.Class("starts-suit")
		}
		faces[i] = face
	}
	return ui.Div().Class("hand").Body(faces...)
}

func (t *table) rows() ui.UI {
	var rows, names []ui.UI
	for _, group := range t.View.Board.Groups {
		spots := make([]ui.UI, len(group.Spots))
		for i, spot := range group.Spots {
			spots[i] = countedCard(spot, t.Lang)
		}
		name := group.Name.In(t.Lang)
		rows = append(rows, ui.Div().Class("row").Role("group").Aria("label", name).Body(spots...))
		names = append(names, ui.Span().Text(name))
	}
	return ui.Div().Class("deck").Body(slices.Concat(
		[]ui.UI{t.summary()},
		rows,
		[]ui.UI{ui.Div().Class("row-names").Aria("hidden", true).Body(names...), legend(t.Lang), t.pager()},
	)...)
}

func (t *table) summary() ui.UI {
	if t.View.Board.Answer == "" {
		return nil
	}
	text, answer := t.View.Board.Summary.In(t.Lang), t.View.Board.Answer
	at := strings.LastIndex(text, answer)
	if at < 0 {
		return ui.P().Class("summary").Text(text)
	}
	return ui.P().Class("summary").Body(ui.Text(text[:at]), ui.Elem("strong").Text(answer), ui.Text(text[at+len(answer):]))
}
