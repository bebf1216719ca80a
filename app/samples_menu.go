package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const samplesID = "samples"

// samplesMenu is a list of buttons that folds out. A select would load a sample at each
// press of an arrow key.
type samplesMenu struct {
	ui.Compo
	m *model

	Lang i18n.Lang
}

func (s *samplesMenu) Render() ui.UI {
	var groups []ui.UI
	for _, p := range catalog.All.Puzzles() {
		if p == p.Puzzles[0] {
			groups = append(groups, s.group(p.Family))
		}
	}
	return ui.Elem("details").ID(samplesID).Class("menu").Body(
		ui.Elem("summary").Class("button").Text(i18n.Text{EN: "Samples", ZH: "样例"}.In(s.Lang)),
		ui.Div().Class("menu-list").Body(groups...),
	)
}

func (s *samplesMenu) group(family *puzzle.Family) ui.UI {
	items := []ui.UI{ui.Span().Class("menu-title").Aria("hidden", true).Text(family.Name.In(s.Lang))}
	for i, sample := range family.Samples {
		items = append(items, button("sample-"+family.Stem+"-"+strconv.Itoa(i+1), sample.Name.In(s.Lang), func() {
			browser.CloseMenu(samplesID)
			s.m.replaceInput(typed(puzzle.InputText(sample.Input)))
		}))
	}
	return ui.Div().Role("group").Aria("label", family.Name.In(s.Lang)).Body(items...)
}

func (s *samplesMenu) OnMount(ui.Context) { browser.DismissLikeMenu(samplesID) }
