package browser

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// OnKey calls handle for keys that are pressed alone and outside any control
// with a use for them. If it returns true, the browser does nothing else.
func OnKey(handle func(key string) bool) {
	listen(app.Window(), "keydown", func(event app.Value) {
		if isHeld(event, "altKey", "ctrlKey", "metaKey", "shiftKey") {
			return
		}
		if !closest(event, "input, textarea, select, pre, dialog").Truthy() && handle(event.Get("key").String()) {
			event.Call("preventDefault")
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
