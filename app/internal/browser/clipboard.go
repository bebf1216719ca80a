package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Copy puts text on the clipboard. It blocks.
func Copy(text string) error { return copyString(app.ValueOf(text)) }

// Copy puts a blob of type text/plain on the clipboard. It blocks.
func (b *Blob) Copy() error {
	_, err := await(func() app.Value {
		item := global("ClipboardItem").New(map[string]any{"text/plain": b.value})
		return global("navigator").Get("clipboard").Call("write", array(item))
	})
	if err == nil {
		return nil
	}
	text, err := await(func() app.Value { return b.value.Call("text") })
	if err != nil {
		return err
	}
	return copyString(text)
}

func copyString(text app.Value) error {
	// Plain http, as in a classroom, has no navigator.clipboard.
	if clipboard := global("navigator").Get("clipboard"); clipboard.Truthy() {
		if _, err := await(func() app.Value { return clipboard.Call("writeText", text) }); err == nil {
			return nil
		}
	}
	return copyByEvent(text)
}

func copyByEvent(text app.Value) error {
	document, filled := global("document"), false
	defer listen(document, "copy", func(event app.Value) {
		filled = try(func() {
			event.Get("clipboardData").Call("setData", "text/plain", text)
			event.Call("preventDefault")
		}) == nil
	})()
	var copied bool
	err := try(func() {
		// Safari sends the event only while something is selected.
		selection := document.Call("getSelection")
		selection.Call("selectAllChildren", document.Call("querySelector", "h1"))
		defer selection.Call("removeAllRanges")
		copied = document.Call("execCommand", "copy").Truthy()
	})
	if err == nil && !(copied && filled) {
		return errors.New("the browser refused to copy")
	}
	return err
}
