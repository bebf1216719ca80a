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
