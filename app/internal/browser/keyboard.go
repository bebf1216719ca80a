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
// text boxes knows nothing of the changes that the page makes.
func OnUndo(undo, redo func()) {
	listen(app.Window(), "keydown", func(event app.Value) {
		isShortcut := isHeld(event, "ctrlKey", "metaKey") && !isHeld(event, "altKey")
		if !isShortcut || isDialogOpen() {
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
		if !isDialogOpen() {
			act()
		}
	})
}

// Focus moves the keyboard's focus to an element.
func Focus(id string) { element(id).Call("focus") }

// KeepFocus returns a function to call after each update of the page. If the update
// has taken the focused control away, that gives the focus to its panel.
func KeepFocus() (restore func()) {
	var control, panel app.Value
	var id string
	listen(app.Window(), "focusin", func(event app.Value) {
		control, panel = event.Get("target"), closest(event, "[data-panel]")
		id = control.Get("id").String()
	})
	listen(app.Window(), "pointerdown", func(event app.Value) {
		if !closest(event, "button, summary, input, textarea").Truthy() {
			control = nil // the user is taking the focus away
		}
	})
	return func() {
		if control == nil || isUsable(control) && control.Get("id").String() == id {
			return
		}
		// go-app reuses elements, so the control may now be another, and stand elsewhere.
		target := element(id)
		if !isUsable(target) {
			target = panel
		}
		if !isUsable(target) {
			target = query("[data-panel]")
		}
		target.Call("focus", map[string]any{"preventScroll": true})
	}
}

func isUsable(control app.Value) bool {
	return control.Truthy() && control.Get("isConnected").Bool() && !control.Get("disabled").Truthy()
}
