package browser

import (
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ScrollToChild brings a child of a pane to its top, and leaves the page where it is.
func ScrollToChild(paneID string, index int) {
	// Measuring at once would force a layout of its own.
	beforeNextPaint(func() {
		pane := element(paneID)
		children := pane.Get("children")
		if index < children.Length() {
			pane.Set("scrollTop", children.Index(index).Get("offsetTop").Int()-children.Index(0).Get("offsetTop").Int())
		}
	})
}

// Reveal scrolls a pane of text, and not the page, to the first thing in it that matches.
func Reveal(paneID, selector string) {
	if pane, target := element(paneID), query("#"+paneID+" "+selector); target.Truthy() {
		line := math.Round(target.Get("offsetTop").Float() / lineHeight(pane))
		pane.Set("scrollTop", topForLine(pane, int(line), 0.2))
	}
}

// ScrollIntoView scrolls the page as little as it takes to show an element.
func ScrollIntoView(id string) {
	element(id).Call("scrollIntoView", map[string]any{"block": "nearest"})
}

// scrollBehind scrolls a text box, by whole lines, so that the end of before is in its middle.
// It does not do so at once, since after a paste the browser has yet to scroll to the caret.
func (f Field) scrollBehind(before string) {
	beforeNextPaint(func() { scrollBehind(f.node(), before) })
}

func scrollBehind(node app.Value, before string) {
	if before == "" {
		node.Call("scrollTo", 0, 0)
		return
	}
	// The text does not wrap, but its characters differ in width.
	style := app.Window().Call("getComputedStyle", node)
	ruler := global("document").Call("createElement", "canvas").Call("getContext", "2d")
	ruler.Set("font", style.Get("fontSize").String()+" "+style.Get("fontFamily").String())
	line := strings.ReplaceAll(before[strings.LastIndexByte(before, '\n')+1:], "\t", "        ")
	left, width := ruler.Call("measureText", line).Get("width").Float(), node.Get("clientWidth").Float()
	const padding = 24
	if left+padding < width {
		left = 0 // it is in view as it is
	}
	node.Call("scrollTo", left-width/2, topForLine(node, strings.Count(before, "\n"), 0.5))
}

// topForLine returns the scrollTop, in whole lines, that puts a line of a pane at a share of its height.
func topForLine(pane app.Value, line int, share float64) float64 {
	height := lineHeight(pane)
	return (float64(line) - math.Floor(share*pane.Get("clientHeight").Float()/height)) * height
}

func lineHeight(pane app.Value) float64 {
	return app.Window().Call("parseFloat", app.Window().Call("getComputedStyle", pane).Get("lineHeight")).Float()
}
