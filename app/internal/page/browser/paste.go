package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/document"
)

// A PasteTarget is a text box, and what takes the pastes that the box does not take itself.
type PasteTarget struct {
	Box  Field
	Edit func(document.Edit)
	// Large takes a text that the box would take seconds to lay out.
	Large func(around document.Edit, pasted document.File)
	Open  func(document.File)
}

// OnPaste handles a paste in either box, and one outside any control, which goes
// to the box that outside returns. post runs a change of the model.
func OnPaste(targets []PasteTarget, outside func() PasteTarget, post func(change func())) {
	listen(app.Window(), "paste", func(event app.Value) {
		transfer := event.Get("clipboardData")
		if !transfer.Truthy() {
			return
		}
		for _, t := range targets {
			if event.Get("target").Equal(t.Box.node()) {
				t.takeUnusual(event, t.Box.aroundSelection, post)
				return
			}
		}
		if closest(event, "input").Truthy() || isDialogOpen() {
			return
		}
		// A selection in a box that has lost the focus is not to be seen, and does not count.
		t := outside()
		Focus(string(t.Box))
		if t.takeUnusual(event, t.Box.atCaret, post) {
			return
		}
		event.Call("preventDefault")
		edit := t.Box.atCaret()
		edit.Inserted = strings.ReplaceAll(transfer.Call("getData", "text/plain").String(), "\r\n", "\n")
		if edit.Inserted != "" {
			t.Box.Show(edit)
			post(func() { t.Edit(edit) })
		}
	})
}

// takeUnusual takes a pasted file or a large text, and reports whether it was one.
func (t PasteTarget) takeUnusual(event app.Value, around func() document.Edit, post func(change func())) bool {
	transfer := event.Get("clipboardData")
	// A String object, since Go cannot ask a plain string for its length without copying it.
	pasted := app.Window().Call("Object", transfer.Call("getData", "text/plain"))
	switch length, file := pasted.Get("length").Int(), firstFile(transfer); {
	case length == 0 && file != nil:
		post(func() { t.Open(file) })
	case length > document.MaxBoxSize:
		edit := around()
		go func() {
			yield() // fetching the clipboard has taken this task long enough
			file := joinParts(array(pasted), "")
			post(func() { t.Large(edit, file) })
		}()
	default:
		return false
	}
	event.Call("preventDefault")
	return true
}
