package browser

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/model"
)

// A Field is the ID of a form control. Its text is a property that we read and
// write: go-app's own binding trims white space and moves the caret.
type Field string

func (f Field) node() app.Value { return element(string(f)) }

// Text returns the field's text.
func (f Field) Text() string { return f.node().Get("value").String() }

// SetText replaces the field's text.
func (f Field) SetText(text string) { f.node().Set("value", text) }

// Show replaces the text of a text box, and shows its start.
func (f Field) Show(text string) {
	// Scrolling forces a layout, which an empty box, as at start-up, can be spared.
	mayBeScrolled := f.Text() != ""
	f.SetText(text)
	f.node().Call("setSelectionRange", 0, 0)
	if mayBeScrolled {
		f.node().Call("scrollTo", 0, 0)
	}
}

// cut splits the text at two offsets, which JavaScript counts in UTF-16.
func (f Field) cut(start, end int) (before, between, after string) {
	units := utf16.Encode([]rune(f.Text()))
	end = min(end, len(units))
	start = min(start, end)
	return string(utf16.Decode(units[:start])), string(utf16.Decode(units[start:end])), string(utf16.Decode(units[end:]))
}

func utf16Length(text string) int { return len(utf16.Encode([]rune(text))) }

// TakeEdit returns a text box's text, and what the loader has seen inserted in
// one piece since the last call.
func (f Field) TakeEdit() model.Edit {
	node := f.node()
	start := node.Get("selectionEnd").Int()
	end := start
	if kept := node.Get("keptAroundInsertion"); kept.Truthy() {
		start, end = kept.Get("head").Int(), max(0, node.Get("textLength").Int()-kept.Get("tail").Int())
		node.Delete("keptAroundInsertion")
	}
	before, inserted, after := f.cut(start, end)
	return model.Edit{Before: before, Inserted: inserted, After: after}
}

// Select focuses a text box, selects the text that comes after before, and
// brings it into view, which browsers do not.
func (f Field) Select(before, selected string) {
	node, start := f.node(), utf16Length(before)
	node.Call("focus")
	node.Call("setSelectionRange", start, start+utf16Length(selected))
	node.Call("scrollIntoView", map[string]any{"block": "nearest"})

	// The text does not wrap, but its characters differ in width.
	style := app.Window().Call("getComputedStyle", node)
	ruler := global("document").Call("createElement", "canvas").Call("getContext", "2d")
	ruler.Set("font", style.Get("fontSize").String()+" "+style.Get("fontFamily").String())
	line := strings.ReplaceAll(before[strings.LastIndexByte(before, '\n')+1:], "\t", "        ")
	lineHeight, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get("lineHeight").String(), "px"), 64)
	node.Call("scrollTo",
		ruler.Call("measureText", line).Get("width").Float()-node.Get("clientWidth").Float()/2,
		float64(strings.Count(before, "\n")+1)*lineHeight-node.Get("clientHeight").Float()/2)
}

// A Snapshot is what a user has done to a text box.
type Snapshot struct {
	// Edit is nil if the text is as the page came with it.
	Edit       *model.Edit
	text       string
	focused    bool
	start, end int
}

// Snapshot is for a text box that is about to be replaced by another.
func (f Field) Snapshot() Snapshot {
	node := f.node()
	s := Snapshot{
		text:    f.Text(),
		focused: node.Equal(global("document").Get("activeElement")),
		start:   node.Get("selectionStart").Int(),
		end:     node.Get("selectionEnd").Int(),
	}
	if s.text != node.Get("defaultValue").String() {
		s.Edit = new(f.TakeEdit())
	}
	return s
}

// RestoreCaret puts the focus back, and the selection if the text is the same.
func (f Field) RestoreCaret(s Snapshot) {
	if s.focused {
		f.node().Call("focus")
	}
	if s.focused && f.Text() == s.text {
		f.node().Call("setSelectionRange", s.start, s.end)
	}
}
