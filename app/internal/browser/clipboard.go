package browser

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/model"
)

type clipboard struct{}

func (clipboard) Copy(content model.Content) (int64, error) {
	// Without a pause the browser still counts this as part of the click.
	const smallEnough = 2 << 20
	if content.Size <= smallEnough {
		var text strings.Builder
		if err := content.Write(&text); err != nil {
			return 0, err
		}
		return int64(text.Len()), copyString(app.ValueOf(text.String()))
	}
	b, err := newBlob("text/plain", content.Write)
	if err != nil {
		return 0, err
	}
	return b.size, copyBlob(b)
}

func copyBlob(b *blob) error {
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
