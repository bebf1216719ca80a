package browser

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Field is the ID of a form control. Its text is a property that we read and
// write: go-app's own binding trims white space and moves the caret.
type Field string

func (f Field) node() app.Value { return element(string(f)) }

// Text returns the field's text.
func (f Field) Text() string { return f.node().Get("value").String() }

// SetText replaces the field's text.
func (f Field) SetText(text string) { f.node().Set("value", text) }

// Load replaces the text of a text box, and shows its start.
func (f Field) Load(text string) {
	// Scrolling forces a layout, which an empty box, as at start-up, can be spared.
	mayBeScrolled := f.Text() != ""
	f.SetText(text)
	f.node().Call("setSelectionRange", 0, 0)
	if mayBeScrolled {
		f.node().Call("scrollTo", 0, 0)
	}
}

// SelectAll selects all the text of a text box.
func (f Field) SelectAll() { f.node().Call("select") }

// Select focuses a text box and selects from one line and column to another,
// all counted from 1, columns in characters.
func (f Field) Select(fromLine, fromColumn, toLine, toColumn int) {
	node, text := f.node(), f.Text()
	start, end := utf16Offset(text, fromLine, fromColumn), utf16Offset(text, toLine, toColumn)
	node.Call("focus")
	node.Call("setSelectionRange", start, end)

	// Browsers do not scroll to a selection. The text is monospace and does not
	// wrap, and a character is about 0.6 em wide.
	style := app.Window().Call("getComputedStyle", node)
	pixels := func(property string) float64 {
		size, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get(property).String(), "px"), 64)
		return size
	}
	node.Call("scrollTo",
		max(0, float64(fromColumn+8)*0.6*pixels("fontSize")-node.Get("clientWidth").Float()),
		float64(fromLine)*pixels("lineHeight")-node.Get("clientHeight").Float()/2)
}

func utf16Offset(text string, line, column int) int {
	offset, atLine, atColumn := 0, 1, 1
	for _, r := range text {
		if atLine == line && (atColumn >= column || r == '\n') {
			break
		}
		offset += utf16.RuneLen(r)
		if atColumn++; r == '\n' {
			atLine, atColumn = atLine+1, 1
		}
	}
	return offset
}

// A Snapshot is what a user has done to a text box.
type Snapshot struct {
	Text       string
	Edited     bool
	focused    bool
	start, end int
}

// Snapshot is for a text box that is about to be replaced by another.
func (f Field) Snapshot() Snapshot {
	node, text := f.node(), f.Text()
	return Snapshot{
		Text:    text,
		Edited:  text != node.Get("defaultValue").String(),
		focused: node.Equal(global("document").Get("activeElement")),
		start:   node.Get("selectionStart").Int(),
		end:     node.Get("selectionEnd").Int(),
	}
}

// RestoreCaret puts the focus and the selection back as they were.
func (f Field) RestoreCaret(s Snapshot) {
	if s.focused {
		f.node().Call("focus")
		f.node().Call("setSelectionRange", s.start, s.end)
	}
}
