package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/model"
)

const (
	inputBox browser.Field = "input"
	mineBox  browser.Field = "mine"
)

// root lays out the page, and connects its parts and the browser to the model.
type root struct {
	ui.Compo
	model *model.Model

	// rendered is the latest view, and finished the latest that [root.draw] has seen.
	rendered, finished model.View

	// What the user did to the prerendered page, which mounting replaces.
	earlyInput, earlyMine browser.Snapshot
}

func (r *root) OnInit() {
	r.earlyInput, r.earlyMine = inputBox.Snapshot(), mineBox.Snapshot()
	r.model = model.New(catalog.All, append([]string{model.SavedLanguage(browser.Lasting)}, browser.Languages()...)...)
}

func (r *root) OnMount(ctx ui.Context) {
	m := r.model
	post := func(change func()) {
		ctx.Dispatch(func(ui.Context) { change() })
		r.draw(ctx)
	}
	m.Start(browser.Host(inputBox, mineBox, post))
	m.EditEarly(r.earlyInput.Edit, r.earlyMine.Edit)
	inputBox.RestoreCaret(r.earlyInput)
	mineBox.RestoreCaret(r.earlyMine)
	r.applyLanguage()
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
		// A component's own OnUpdate would have it rendered a second time.
		flyCards(r.finished.Table, r.rendered.Table)
		scrollOutput(r.finished.Output, r.rendered.Output)
		moveSlider(r.rendered.Lesson)
		r.finished = r.rendered
	}})
}

// watchPage connects the events that go-app's handlers would see too late, or
// that belong to no component.
func (r *root) watchPage(post func(change func())) {
	m := r.model
	watch := func(box browser.Field, paste func(string, model.File, string), open func(model.File)) {
		box.OnPaste(
			func(before string, pasted model.File, after string) { post(func() { paste(before, pasted, after) }) },
			func(file model.File) { post(func() { open(file) }) })
	}
	watch(inputBox, m.PasteInput, m.OpenInput)
	watch(mineBox, m.PasteMine, m.OpenMine)
	browser.OnDrop(func(file model.File, zone string) {
		open := m.OpenInput
		if zone == string(mineBox) {
			open = m.OpenMine
		}
		post(func() { open(file) })
	})
	browser.RoveWithArrows(".hand, .row, .queue")
	browser.OnKey(func(key string) bool {
		step, ok := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[key]
		if ok {
			post(func() { m.Advance(step) })
		}
		return ok
	})
	browser.OnFragmentChange(func() { post(m.AddressChanged) })
	browser.OnStorageChange(func() { post(m.StorageChanged) })
}

func (r *root) applyLanguage() {
	lang := r.model.Lang()
	browser.SetRootAttribute("lang", languageTag.In(lang))
	browser.SetTitle("Cardtable · " + tagline.In(lang))
}

func (r *root) Render() ui.UI {
	r.rendered = r.model.View()
	m, v := r.model, r.rendered
	input := &inputPanel{
		Lang: v.Lang, View: v.Input, Puzzles: v.Output.Puzzles, PuzzleID: v.Output.PuzzleID, onPuzzle: m.ChoosePuzzle,
		onEdit: m.EditInput, onOpen: m.OpenInput, onSample: m.ChooseSample, onClear: m.Clear, onUndo: m.Undo, onRedo: m.Redo,
		onMessage: m.ShowMessage, onChoose: m.ChooseInput, onCopy: m.CopyInput, onDownload: m.DownloadInput,
	}
	if ui.IsServer {
		input.prerendered = m.InputText()
	}
	return ui.Div().Class("page").Body(
		&header{
			Lang: v.Lang, Link: v.Link, Notices: v.Notices, Busy: v.Busy, onDismiss: m.Dismiss,
			onGenerate: func() { m.OpenGenerator(); openGenerator(m.View().Generator) },
			onLanguage: func() { m.SwitchLanguage(); r.applyLanguage() },
			onShare:    m.Share, onLeaveLink: m.LeaveLink, onRevertLink: m.RevertLink,
		},
		ui.Elem("main").Class(layoutClasses(v)...).Body(
			input,
			ui.Div().Class("stage").Body(
				&table{Lang: v.Lang, View: v.Table, onGoTo: m.GoTo, onMove: m.Move, onMode: m.Toggle, onSpot: m.ChooseSpot},
				&lessonPanel{Lang: v.Lang, View: v.Lesson, onStep: m.Step, onSeek: m.Seek, onQueued: m.ChooseQueued, onPlay: m.PlayOrPause, onTool: m.UseTool},
			),
			&outputPanel{Lang: v.Lang, View: v.Output, onFormat: m.ChoosePuzzle, onCopy: m.CopyOutput, onDownload: m.DownloadOutput},
			&checkPanel{
				Lang: v.Lang, View: v.Mine,
				onEdit: m.EditMine, onOpen: m.OpenMine, onRemove: m.RemoveMine, onCheckAnyway: m.CheckMineAnyway, onDifference: m.ShowDifference,
				onStartQuiz: m.StartQuiz, onAnswerQuiz: m.AnswerQuiz, onStopQuiz: m.StopQuiz, onCopyInput: m.CopyInput,
			},
		),
		&generator{Lang: v.Lang, View: v.Generator, onPuzzle: m.ChooseGeneratorPuzzle, onGenerate: m.Generate, onPack: m.DownloadPack},
		&helpDialog{Lang: v.Lang, Rules: v.Rules},
		&forgetDialog{Lang: v.Lang, onForget: m.Forget},
	)
}

// layoutClasses tells the style sheet what is in use, so that it can share out the room.
func layoutClasses(v model.View) []string {
	classes := []string{"columns"}
	if v.Output.Brief {
		classes = append(classes, "brief")
	}
	if v.Lesson.Scene != nil {
		classes = append(classes, "teaching")
	}
	if v.Mine.Present || v.Mine.Quiz.Round > 0 {
		classes = append(classes, "checking")
	}
	return classes
}
