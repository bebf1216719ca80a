package app

import (
	"cmp"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
)

// root lays out the page and hands each part its share of the model.
type root struct {
	ui.Compo
	m *model

	// What the user did to the prerendered page, which mounting replaces.
	earlyInput, earlyMine browser.Snapshot
}

func (r *root) OnInit() {
	r.earlyInput, r.earlyMine = inputBox.Snapshot(), mineBox.Snapshot()
	r.m = newModel(preferredLanguage())
	r.m.live = true
}

func (r *root) OnMount(ctx ui.Context) {
	m := r.m
	m.dispatch = func(change func()) { ctx.Dispatch(func(ui.Context) { change() }) }
	m.restore()
	if r.earlyInput.Edited {
		m.replaceInput(typed(r.earlyInput.Text))
	}
	if r.earlyMine.Edited {
		m.replaceMine(typed(r.earlyMine.Text))
	}
	inputBox.RestoreCaret(r.earlyInput)
	mineBox.RestoreCaret(r.earlyMine)
	m.applyLanguage()
	m.watchPage()

	markReady := func(ui.Context) { browser.SetRootAttribute("data-ready", version) }
	if m.showsOpeningSample() {
		markReady(ctx) // what was just mounted needs no redrawing
	} else {
		ctx.Defer(markReady)
	}
}

func preferredLanguage() i18n.Lang {
	state, _ := load(browser.Lasting) // restore reports the error
	return i18n.Choose(append([]string{state.Lang}, browser.Languages()...)...)
}

func (r *root) Render() ui.UI {
	m := r.m
	return ui.Div().Class("page").Body(
		&header{m: m, Lang: m.lang, Live: m.live, Visiting: m.link != ""},
		ui.Elem("main").Class("columns").Body(
			ui.Div().Class("column").Body(newInputPanel(m), newOutputPanel(m)),
			ui.Div().Class("column").Body(newTable(m), newCheckPanel(m)),
		),
		&generator{m: m, Lang: m.lang, puzzle: catalog.All.Default()},
		&toast{m: m, Lang: m.lang, Notice: m.notice, Busy: cmp.Or(m.copyJob.busy, m.downloadJob.busy)},
	)
}
