package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/document"
	"cardtable/app/internal/page/model"
)

const (
	inputBox  browser.Field = "input"
	outputBox browser.Field = "mine"
)

// root connects the browser to the model. Its layout is in page.go.
type root struct {
	ui.Compo
	model *model.Model

	// rendered is the latest view, and finished the latest that [root.finishUpdate] has seen.
	rendered, finished model.View
	restoreFocus       func()

	// What the user did to the prerendered page, which mounting replaces.
	earlyInput, earlyOutput browser.Snapshot
}

func (r *root) OnInit() {
	r.earlyInput, r.earlyOutput = inputBox.Snapshot(), outputBox.Snapshot()
	r.model = model.New(catalog.All, append([]string{model.SavedLanguage(browser.Lasting)}, browser.Languages()...)...)
}

func (r *root) OnMount(ctx ui.Context) {
	post := func(change func()) {
		ctx.Dispatch(func(ui.Context) { change() })
		r.draw(ctx)
	}
	r.restoreFocus = browser.KeepFocus()
	r.model.Start(browser.Host(inputBox, outputBox, post))
	r.model.EditEarly(r.earlyInput.Edit, r.earlyOutput.Edit)
	inputBox.RestoreCaret(r.earlyInput)
	outputBox.RestoreCaret(r.earlyOutput)
	r.watchPastes(post)
	r.watchPage(post)
	browser.AfterEachAction(func() { r.draw(ctx) })
	post(func() { ctx.Defer(func(ui.Context) { browser.SetRootAttribute("data-ready", version) }) })
}

// draw updates the page as soon as the changes that are waiting have been made.
// Left to its timer, go-app would often miss the browser's next frame.
func (r *root) draw(ctx ui.Context) {
	engine := ctx.Dispatcher().(ui.ClientDispatcher)
	engine.Dispatch(ui.Dispatch{Mode: ui.Next, Source: r, Function: func(ui.Context) {
		engine.Consume()
		r.finishUpdate(r.finished, r.rendered)
		r.finished = r.rendered
	}})
}

// finishUpdate does what needs the updated page. A component's own OnUpdate would have it rendered a second time.
func (r *root) finishUpdate(before, now model.View) {
	if now.Lang != before.Lang {
		browser.SetRootAttribute("lang", languageTag.In(now.Lang))
		browser.SetTitle("Cardtable · " + tagline.In(now.Lang))
	}
	flyCards(before.Table, now.Table)
	showCaseNumber(before.Table, now.Table)
	scrollExpected(before.Expected, now.Expected)
	moveSlider(now.Lesson)
	r.restoreFocus()
	followWalk(before.Lesson, now.Lesson)
	opensLink := now.Link.ID != before.Link.ID && now.Link.ID != ""
	startsTest := now.Check.Quiz.Stage == model.Asking && before.Check.Quiz.Stage != model.Asking
	if opensLink && now.Check.Present || startsTest {
		browser.ScrollIntoView(checkID) // on a phone it is far down
	}
}

func (r *root) watchPastes(post func(change func())) {
	m := r.model
	input := browser.PasteTarget{Box: inputBox, Edit: m.EditInput, Large: m.PasteLargeInput, Open: m.OpenInput}
	output := browser.PasteTarget{Box: outputBox, Edit: m.EditOutput, Large: m.PasteLargeOutput, Open: m.OpenOutput}
	outsideBoxes := func() browser.PasteTarget {
		if r.rendered.Check.Quiz.Stage == model.Asking {
			return output // the page has given the input, and waits for this
		}
		return input
	}
	browser.OnPaste([]browser.PasteTarget{input, output}, outsideBoxes, post)
	browser.OnDrop(checkID, func(file document.File, isOutput bool) {
		target := input
		if isOutput {
			target = output
		}
		post(func() { target.Open(file) })
	})
}

// watchPage connects the events that belong to no component.
func (r *root) watchPage(post func(change func())) {
	m := r.model
	browser.OnArrow(".hand, .row, .queue", func(by int) { post(func() { m.Advance(by) }) })
	browser.OnUndo(func() { post(m.Undo) }, func() { post(m.Redo) })
	browser.OnFragmentChange(func() { post(m.AddressChanged) })
	browser.OnStorageChange(func() { post(m.StorageChanged) })
}
