package app

import (
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var (
	emptyTable   = i18n.Text{EN: "Paste an input or pick a sample, and the cards appear here.", ZH: "粘贴输入或选择一个样例，牌就会出现在这里。"}
	brokenTable  = i18n.Text{EN: "The input has an error. Click its message to see where.", ZH: "输入有错误。点击错误信息可以定位。"}
	noDealsTable = i18n.Text{EN: "This input has no deals, so the output is empty.", ZH: "这份输入没有任何牌局，输出为空。"}
)

// table draws a board, or says why there is none.
type table struct {
	ui.Compo
	m *model

	Lang         i18n.Lang
	Board        *puzzle.Board
	Index, Count int
	// Difference is where the user's output first differs, if that is in this case.
	Difference  puzzle.Place
	Busy        busy
	Placeholder i18n.Text
}

func newTable(m *model) *table {
	t := &table{m: m, Lang: m.lang, Busy: m.inputJob.busy}
	switch s := m.reading.Solution; {
	case m.reading.Blank:
		t.Placeholder = emptyTable
	case s == nil:
		t.Placeholder = brokenTable
	case s.Cases() == 0:
		t.Placeholder = noDealsTable
	default:
		t.Board, t.Index, t.Count = new(s.Board(m.current)), m.current, s.Cases()
		if r := m.report; r != nil && !r.Passed && r.Difference != nil && r.Difference.Case == m.current+1 {
			t.Difference = r.Difference.Place
		}
	}
	return t
}

func (t *table) Render() ui.UI {
	var content ui.UI
	switch {
	case t.Busy.active():
		content = ui.Div().Class("excuse").Body(progressBar(t.Busy, t.Lang))
	case t.Board == nil:
		content = ui.Div().Class("excuse").Body(ui.P().Text(t.Placeholder.In(t.Lang)))
	case t.Board.Layout == puzzle.Seated:
		content = t.seats()
	default:
		content = t.rows()
	}
	return ui.Elem("section").Class("table").Aria("label", i18n.Text{EN: "Card table", ZH: "牌桌"}.In(t.Lang)).Body(content)
}

func (t *table) seats() ui.UI {
	var parts []ui.UI
	for _, group := range t.Board.Groups {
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
	parts = append(parts, &pager{m: t.m, Lang: t.Lang, Index: t.Index, Count: t.Count})
	return ui.Div().Class("seats").Body(parts...)
}

// hand marks the first card of each suit, where a narrow screen starts a line.
// Nesting the suits instead would have go-app rebuild most cards at each deal.
func (t *table) hand(group puzzle.Group) ui.UI {
	faces := make([]ui.UI, len(group.Spots))
	for i, spot := range group.Spots {
		face := card(spot, t.Difference.Group == group.ID && t.Difference.Spot == i+1, t.Lang)
		if i == 0 || group.Spots[i-1].Card.Suit() != spot.Card.Suit() {
			face = face.Class("starts-suit")
		}
		faces[i] = face
	}
	return ui.Div().Class("hand").Body(faces...)
}

func (t *table) rows() ui.UI {
	var rows, names []ui.UI
	for _, group := range t.Board.Groups {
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
		[]ui.UI{ui.Div().Class("row-names").Aria("hidden", true).Body(names...), legend(t.Lang)},
	)...)
}

func (t *table) summary() ui.UI {
	text, answer := t.Board.Summary.In(t.Lang), t.Board.Answer
	at := strings.LastIndex(text, answer)
	if at < 0 {
		return ui.P().Class("summary").Text(text)
	}
	return ui.P().Class("summary").Body(ui.Text(text[:at]), ui.Elem("strong").Text(answer), ui.Text(text[at+len(answer):]))
}
