package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/model"
)

type clipboard struct{}

// MayPause is false unless the clipboard takes a promise: WebKit refuses a copy
// that starts after the click's own task.
func (clipboard) MayPause(size int64) bool {
	const madeAtOnce = 2 << 20
	return size > madeAtOnce && global("navigator").Get("clipboard").Truthy() && global("ClipboardItem").Truthy()
}

func (c clipboard) Copy(content model.Content) (int64, error) {
	if c.MayPause(content.Size) {
		return copyLater(content)
	}
	// The text is collected outside WebAssembly's memory, which never shrinks.
	parts, decoder, size := array(), global("TextDecoder").New(), int64(0)
	err := content.Write(byteSink(func(bytes app.Value) {
		parts.Call("push", decoder.Call("decode", bytes, map[string]any{"stream": true}))
		size += int64(bytes.Length())
	}))
	if err != nil {
		return 0, err
	}
	return size, copyString(parts.Call("join", ""))
}

// copyLater claims the clipboard during the click, and then makes the content.
func copyLater(content model.Content) (int64, error) {
	promise, resolve, reject := newPromise()
	written := writeItem(promise)
	b, err := newBlob("text/plain", content.Write)
	if err != nil {
		reject(err.Error())
		_ = written() // it fails, and leaves the clipboard as it was
		return 0, err
	}
	resolve(b.value)
	// Chromium before 98 takes no promise, but is patient.
	if written() == nil || writeItem(b.value)() == nil {
		return b.size, nil
	}
	text, err := await(func() app.Value { return b.value.Call("text") })
	if err != nil {
		return 0, err
	}
	return b.size, copyString(text)
}

// writeItem starts to copy a blob, or the promise of one. The function waits for the outcome.
func writeItem(blob app.Value) (wait func() error) {
	settled := watch(func() app.Value {
		item := global("ClipboardItem").New(map[string]any{"text/plain": blob})
		return global("navigator").Get("clipboard").Call("write", array(item))
	})
	return func() error { return (<-settled).err }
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
		selection.Call("selectAllChildren", query("h1"))
		defer selection.Call("removeAllRanges")
		copied = document.Call("execCommand", "copy").Truthy()
	})
	if err == nil && !(copied && filled) {
		return errors.New("the browser refused to copy")
	}
	return err
}
