package browser

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/document"
)

// A Field is the ID of a form control. Its text is a property that we read and
// write: go-app's own binding trims white space and moves the caret.
type Field string

func (f Field) node() app.Value { return element(string(f)) }

// Text returns the field's text.
func (f Field) Text() string { return f.node().Get("value").String() }

// SetText replaces the field's text.
func (f Field) SetText(text string) { f.node().Set("value", text) }

// Show replaces the text of a text box with that of an edit. It puts the caret
// behind the insertion, and brings the insertion's start into view.
func (f Field) Show(edit document.Edit) {
	old := f.Text()
	if old == edit.Text() && edit.Inserted == "" {
		return
	}
	caret := utf16Length(edit.Before + edit.Inserted)
	f.SetText(edit.Text())
	f.node().Call("setSelectionRange", caret, caret)
	if old != "" {
		f.scrollBehind(edit.Before)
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

// EditOf returns the edit that an input event reports.
func (f Field) EditOf(event app.Value) document.Edit {
	edit := f.takeEdit()
	edit.Deletes = strings.HasPrefix(event.Get("inputType").String(), "delete")
	return edit
}

// takeEdit returns a text box's text, and what the loader has seen inserted in
// one piece since the last call.
func (f Field) takeEdit() document.Edit {
	node := f.node()
	kept := node.Get("keptAroundInsertion")
	if !kept.Truthy() {
		return f.atCaret()
	}
	node.Delete("keptAroundInsertion")
	end := max(0, node.Get("textLength").Int()-kept.Get("tail").Int())
	before, inserted, after := f.cut(kept.Get("head").Int(), end)
	return document.Edit{Before: before, Inserted: inserted, After: after, OverSelection: kept.Get("overSelection").Truthy()}
}

// atCaret splits the text at the caret.
func (f Field) atCaret() document.Edit {
	caret := f.node().Get("selectionEnd").Int()
	before, _, after := f.cut(caret, caret)
	return document.Edit{Before: before, After: after}
}

// aroundSelection returns the text that a paste would leave.
func (f Field) aroundSelection() document.Edit {
	before, selected, after := f.cut(f.node().Get("selectionStart").Int(), f.node().Get("selectionEnd").Int())
	return document.Edit{Before: before, After: after, OverSelection: selected != ""}
}

// Select focuses a text box, selects the text that comes after before, and
// brings it into view, which browsers do not.
func (f Field) Select(before, selected string) {
	node, start := f.node(), utf16Length(before)
	node.Call("focus")
	node.Call("setSelectionRange", start, start+utf16Length(selected))
	node.Call("scrollIntoView", map[string]any{"block": "nearest"})
	f.scrollBehind(before)
}

// A Snapshot is what a user has done to a text box.
type Snapshot struct {
	// Edit is nil if the text is as the page came with it.
	Edit       *document.Edit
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
		s.Edit = new(f.takeEdit())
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
