package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Languages returns the user's languages, best first.
func Languages() []string {
	navigator := global("navigator")
	return append(strings.Split(navigator.Get("languages").Call("join").String(), ","), navigator.Get("language").String())
}

// SetRootAttribute sets an attribute of the html element.
func SetRootAttribute(name, value string) {
	global("document").Get("documentElement").Call("setAttribute", name, value)
}

// SetTitle sets the title of the tab.
func SetTitle(title string) { global("document").Set("title", title) }

// OnFragmentChange calls changed when another link is opened in this tab.
func OnFragmentChange(changed func()) { onEach(changed, "hashchange") }

// AfterEachAction calls done when the page's elements have handled an action of the user.
func AfterEachAction(done func()) { onEach(done, "click", "input", "change", "submit") }

// IsRepeatedClick reports whether a click is the second of a double click, or a later one.
func IsRepeatedClick(event app.Value) bool { return event.Get("detail").Int() > 1 }

// closest returns the nearest element round an event's target that matches.
func closest(event app.Value, selector string) app.Value {
	target := event.Get("target")
	if !target.Get("closest").Truthy() {
		return app.Null()
	}
	return target.Call("closest", selector)
}

// OpenDialog opens a dialog element as a modal one.
func OpenDialog(id string) { element(id).Call("showModal") }

// CloseDialog closes a dialog element.
func CloseDialog(id string) { element(id).Call("close") }

// CloseMenu closes a details element and gives its summary the focus.
func CloseMenu(id string) {
	element(id).Set("open", false)
	element(id).Get("firstElementChild").Call("focus")
}

// DismissLikeMenu makes a details element close on Escape, and when the user
// turns to something else.
func DismissLikeMenu(id string) {
	listen(element(id), "keydown", func(event app.Value) {
		if event.Get("key").String() == "Escape" {
			CloseMenu(id)
		}
	})
	for _, name := range []string{"pointerdown", "focusin"} {
		listen(app.Window(), name, func(event app.Value) {
			if !closest(event, "#"+id).Truthy() {
				element(id).Set("open", false)
			}
		})
	}
}

func isDialogOpen() bool { return query("dialog[open]").Truthy() }
