package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

const samplesID = "samples"

// samplesMenu is a list of buttons that folds out. A select would load a sample at each
// press of an arrow key.
type samplesMenu struct {
	ui.Compo
	Lang   i18n.Lang
	Groups []model.SampleGroup

	onChoose func(stem string, index int)
}

func (s *samplesMenu) Render() ui.UI {
	var groups []ui.UI
	for _, group := range s.Groups {
		groups = append(groups, s.group(group))
	}
	summary := ui.Elem("summary").Class("button").Text(i18n.Text{EN: "Samples", ZH: "样例"}.In(s.Lang))
	if ui.IsServer {
		summary = summary.Aria("disabled", true)
	}
	return ui.Elem("details").ID(samplesID).Class("menu").Body(summary, ui.Div().Class("menu-list").Body(groups...))
}

func (s *samplesMenu) group(group model.SampleGroup) ui.UI {
	items := []ui.UI{ui.Span().Class("menu-title").Aria("hidden", true).Text(group.Name.In(s.Lang))}
	for i, name := range group.Samples {
		items = append(items, button("sample-"+group.Stem+"-"+strconv.Itoa(i+1), name.In(s.Lang), func() {
			browser.CloseMenu(samplesID)
			s.onChoose(group.Stem, i)
		}))
	}
	return ui.Div().Role("group").Aria("label", group.Name.In(s.Lang)).Body(items...)
}

func (s *samplesMenu) OnMount(ui.Context) { browser.DismissLikeMenu(samplesID) }
