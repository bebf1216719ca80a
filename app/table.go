package app

import (
	"fmt"
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const boardID = "board"

// table draws a board, or says why there is none.
type table struct {
	ui.Compo
	Lang i18n.Lang
	View model.TableView

	onNumber func(typed string) (onTable int)
	onMove   func(by int)
	onMode   func(model.Mode)
	onSpot   func(puzzle.Position)
}

// flyCards shows the moves when the walk-through has gone one step on. A jump has no motion to show.
func flyCards(before, now model.TableView) {
	if now.Step != before.Step+1 {
		return
	}
	spot := func(group, spot int) string { return fmt.Sprintf(`[data-group="%d"] [data-spot="%d"]`, group, spot) }
	flights := make([]browser.Flight, len(now.Moves))
	for i, move := range now.Moves {
		flights[i] = browser.Flight{From: spot(move.To.Group, move.From), To: spot(move.To.Group, move.To.Spot)}
		if move.FromQueue {
			flights[i].From = fmt.Sprintf(`[data-place="%d"]`, move.From)
		}
	}
	browser.Fly(flights)
}

func (t *table) clicked(_ ui.Context, e ui.Event) {
	group, _ := browser.ClickedIndex(e.Value, "group")
	if spot, ok := browser.ClickedIndex(e.Value, "spot"); ok {
		t.onSpot(puzzle.Position{Group: group, Spot: spot})
	}
}

func (t *table) modes() ui.UI {
	toggle := func(offered bool, id string, label i18n.Text, mode model.Mode) ui.UI {
		return when(offered, func() ui.UI {
			return button(id, label.In(t.Lang), func() { t.onMode(mode) }).Aria("pressed", t.View.Mode == mode)
		})
	}
	return ui.Div().Class("controls modes").Body(
		toggle(t.View.CanWalk, "walk", i18n.Text{EN: "Walk through", ZH: "分步演示"}, model.Walking),
		toggle(t.View.CanEdit, "edit", i18n.Text{EN: "Edit", ZH: "改牌"}, model.Editing),
		toggle(t.View.CanCompare, "compare", i18n.Text{EN: "Beside mine", ZH: "和我的对比"}, model.Comparing),
	)
}

// place makes a card the one at a position.
func (t *table) place(face ui.HTMLButton, group, spot int) ui.HTMLButton {
	if slices.Contains(t.View.Focus, puzzle.Position{Group: group, Spot: spot}) {
		face = face.Aria("current", true)
	}
	return face.Attr("data-spot", spot).TabIndex(tabStop(spot))
}

func (t *table) Render() ui.UI {
	var content ui.UI
	switch {
	case t.View.Busy.Active():
		content = ui.Div().Class("placeholder").Body(progressBar(t.View.Busy, t.Lang))
	case t.View.Placeholder != nil:
		content = ui.Div().Class("placeholder").Body(ui.P().Text(t.View.Placeholder.In(t.Lang)))
	case t.View.Board.Layout == puzzle.Seated:
		content = t.seats()
	default:
		content = t.rows()
	}
	felt := ui.Section().Class("table felt").DataSet("panel", "table").TabIndex(-1).
		Aria("label", i18n.Text{EN: "Card table", ZH: "牌桌"}.In(t.Lang)).OnClick(t.clicked)
	toolbar := ui.Div().Class("toolbar").Body(t.modes(), t.pager())
	return felt.Body(toolbar, content, when(t.View.Difference.Where != nil, func() ui.UI {
		// The report itself is what a screen reader hears.
		return ui.P().Class("table-verdict").Aria("hidden", true).Body(
			ui.Strong().Text(t.View.Verdict.In(t.Lang)), ui.Text(" "+t.View.Difference.Where.In(t.Lang)))
	}))
}

func (t *table) seats() ui.UI {
	var parts []ui.UI
	for index, group := range t.View.Board.Groups {
		name := group.Name.In(t.Lang)
		parts = append(parts, ui.Div().Class("seat").DataSet("seat", group.ID).Role("group").Aria("label", name).Body(
			ui.Div().Class("seat-name").Body(
				ui.Span().Text(name),
				when(group.Badge != nil, func() ui.UI {
					return ui.Span().Class("dealer").Text(group.Badge.In(t.Lang))
				}),
			),
			t.hand(index, group),
			when(t.View.Compared != nil, func() ui.UI { return printedHand(t.View.Compared[index].Printed, t.Lang) }),
		))
	}
	return ui.Div().ID(boardID).Class("seats").Body(parts...)
}

func (t *table) pager() ui.UI {
	return when(t.View.CaseName != i18n.Text{}, func() ui.UI {
		return &pager{Lang: t.Lang, CaseName: t.View.CaseName, Index: t.View.Index, Count: t.View.Count, onNumber: t.onNumber, onMove: t.onMove}
	})
}

// hand marks the first card of each suit, where a narrow screen starts a line.
// Nesting the suits instead would have go-app rebuild most cards at each case.
func (t *table) hand(index int, group puzzle.Group) ui.UI {
	faces := make([]ui.UI, len(group.Spots))
	for i, spot := range group.Spots {
		var face ui.HTMLButton
		if t.View.Compared == nil {
			face = card(spot, t.View.Difference.Group == group.ID && t.View.Difference.Spot == i+1, t.Lang)
		} else {
			fault := faults[t.View.Compared[index].Faults[i]]
			face = card(spot, false, t.Lang, fault.name).DataSet("fault", fault.id)
		}
		if !group.Unsorted && (i == 0 || group.Spots[i-1].Card.Suit() != spot.Card.Suit()) {
			face = face.Class("starts-suit")
		}
		faces[i] = t.place(face, index, i)
	}
	hand := ui.Div().Class("hand").DataSet("group", index)
	if group.Unsorted {
		hand = hand.Class("unsorted")
	}
	return hand.Body(faces...)
}

func (t *table) rows() ui.UI {
	var rows, names []ui.UI
	for index, group := range t.View.Board.Groups {
		spots := make([]ui.UI, len(group.Spots))
		for i, spot := range group.Spots {
			spots[i] = t.place(countedCard(spot, t.Lang), index, i)
		}
		name := group.Name.In(t.Lang)
		rows = append(rows, ui.Div().Class("row").DataSet("group", index).Role("group").Aria("label", name).Body(spots...))
		names = append(names, ui.Span().Text(name))
	}
	return ui.Div().ID(boardID).Class("deck").Body(slices.Concat(
		[]ui.UI{t.summary()},
		rows,
		[]ui.UI{ui.Div().Class("row-names").Aria("hidden", true).Body(names...), legend(t.Lang)},
	)...)
}

func (t *table) summary() ui.UI {
	if t.View.Board.Answer == "" {
		return ui.P().Class("summary") // keeps its room, so that the deck stays where it is
	}
	text, answer := t.View.Board.Summary.In(t.Lang), t.View.Board.Answer
	at := strings.LastIndex(text, answer)
	if at < 0 {
		return ui.P().Class("summary").Text(text)
	}
	return ui.P().Class("summary").Body(ui.Text(text[:at]), ui.Strong().Text(answer), ui.Text(text[at+len(answer):]))
}
