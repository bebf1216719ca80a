package browser

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// OnArrow calls pressed with -1 for ← and 1 for →, outside any control with a use for them. In what
// matches rows they move the focus among its children, so that a row of cards is one stop for Tab.
func OnArrow(rows string, pressed func(by int)) {
	siblings := map[int]string{-1: "previousElementSibling", 1: "nextElementSibling"}
	listen(app.Window(), "keydown", func(event app.Value) {
		by := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[event.Get("key").String()]
		isTaken := isHeld(event, "altKey", "ctrlKey", "metaKey", "shiftKey") || closest(event, "input, textarea, select, pre, dialog").Truthy()
		if by == 0 || isTaken {
			return
		}
		event.Call("preventDefault")
		switch next := event.Get("target").Get(siblings[by]); {
		case !closest(event, rows).Truthy():
			pressed(by)
		case next.Truthy():
			next.Call("focus")
		}
	})
}

func isHeld(event app.Value, modifiers ...string) bool {
	return slices.ContainsFunc(modifiers, func(modifier string) bool { return event.Get(modifier).Truthy() })
}

// OnUndo takes Undo and Redo away from the browser, whose own history of the
// text boxes knows nothing of the changes that the page makes. A field
// of one line keeps its own.
func OnUndo(undo, redo func()) {
	listen(app.Window(), "keydown", func(event app.Value) {
		isShortcut := isHeld(event, "ctrlKey", "metaKey") && !isHeld(event, "altKey")
		if !isShortcut || isDialogOpen() || closest(event, "input[type=text]").Truthy() {
			return
		}
		switch key := strings.ToLower(event.Get("key").String()); {
		case key == "z" && !isHeld(event, "shiftKey"):
			undo()
		case key == "z" || key == "y":
			redo()
		default:
			return
		}
		event.Call("preventDefault")
	})
	// A context menu or a shaken phone sends no key.
	listen(app.Window(), "beforeinput", func(event app.Value) {
		act := map[string]func(){"historyUndo": undo, "historyRedo": redo}[event.Get("inputType").String()]
		if act == nil || !closest(event, "textarea").Truthy() {
			return
		}
		event.Call("preventDefault")
		// A field with nothing left to undo passes the command on to the last box that had some.
		if !isDialogOpen() && !query("input[type=text]:focus").Truthy() {
			act()
		}
	})
}
