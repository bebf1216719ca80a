package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/model"
)

// TakeFile returns the file chosen in a file input, or nil. It empties the
// input, so that choosing the same file again counts as a change.
func (f Field) TakeFile() model.File {
	file := firstFile(f.node())
	f.SetText("")
	return file
}

func firstFile(holder app.Value) model.File {
	if files := holder.Get("files"); files.Truthy() && files.Length() > 0 {
		return blobOf(files.Index(0))
	}
	return nil
}

// OnDrop calls dropped with a file that is dropped anywhere on the page, and
// the data-drop attribute of the element that it landed in.
func OnDrop(dropped func(file model.File, zone string)) {
	listen(app.Window(), "dragover", func(event app.Value) {
		if transfer := event.Get("dataTransfer"); transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool() {
			event.Call("preventDefault")
		}
	})
	listen(app.Window(), "drop", func(event app.Value) {
		transfer := event.Get("dataTransfer")
		if !transfer.Truthy() || firstFile(transfer) == nil {
			return
		}
		event.Call("preventDefault")
		var zone string
		if target := closest(event, "[data-drop]"); target.Truthy() {
			zone = target.Get("dataset").Get("drop").String()
		}
		dropped(firstFile(transfer), zone)
	})
}

// OnPaste watches a text box. A paste that the box would take seconds over never
// reaches it, and goes to large with the text round the selection. A pasted file goes to open.
func (f Field) OnPaste(large func(before string, pasted model.File, after string), open func(model.File)) {
	listen(f.node(), "paste", func(event app.Value) {
		transfer := event.Get("clipboardData")
		if !transfer.Truthy() {
			return
		}
		// A String object, since Go cannot ask a plain string for its length
		// without copying it.
		pasted := app.Window().Call("Object", transfer.Call("getData", "text/plain"))
		length := pasted.Get("length").Int()
		if file := firstFile(transfer); file != nil && length == 0 {
			event.Call("preventDefault")
			open(file)
			return
		}
		if length <= model.MaxBoxSize {
			return
		}
		event.Call("preventDefault")
		node := f.node()
		before, _, after := f.cut(node.Get("selectionStart").Int(), node.Get("selectionEnd").Int())
		go func() {
			yield() // fetching the clipboard has taken this task long enough
			large(before, joinParts(array(pasted), ""), after)
		}()
	})
}
