package browser

import "math"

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
