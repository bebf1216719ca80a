package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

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
