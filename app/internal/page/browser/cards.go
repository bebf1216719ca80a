package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ClickedIndex returns the number in a data attribute of what an event hit. One
// handler for many cards is far cheaper than one each.
func ClickedIndex(event app.Value, attribute string) (int, bool) {
	hit := closest(event, "[data-"+attribute+"]")
	if !hit.Truthy() {
		return 0, false
	}
	index, err := strconv.Atoi(hit.Get("dataset").Get(attribute).String())
	return index, err == nil
}

// RoveWithArrows lets the arrow keys move the focus among the children of what
// matches, so that a row of cards is one stop for Tab. It comes before [OnKey].
func RoveWithArrows(selector string) {
	listen(global("document"), "keydown", func(event app.Value) {
		sibling, ok := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[event.Get("key").String()]
		if !ok || event.Get("altKey").Truthy() || !closest(event, selector).Truthy() {
			return
		}
		event.Call("preventDefault")
		event.Call("stopPropagation")
		if next := event.Get("target").Get(sibling); next.Truthy() {
			next.Call("focus")
		}
	})
}

// A Flight takes an element from where another one is to its own place. Both are selectors.
type Flight struct{ From, To string }

// Fly animates flights, unless the user wants no motion.
func Fly(flights []Flight) {
	if app.Window().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		return
	}
	// All are measured before any moves.
	var starts []func()
	for _, flight := range flights {
		from, to := query(flight.From), query(flight.To)
		if !from.Truthy() || !to.Truthy() {
			continue
		}
		a, b := from.Call("getBoundingClientRect"), to.Call("getBoundingClientRect")
		shift := func(side string) string { return strconv.Itoa(a.Get(side).Int()-b.Get(side).Int()) + "px" }
		frames := map[string]any{"transform": []any{"translate(" + shift("left") + "," + shift("top") + ")", "none"}}
		starts = append(starts, func() { to.Call("animate", frames, map[string]any{"duration": 400, "easing": "ease-out"}) })
	}
	for _, start := range starts {
		start()
	}
}
