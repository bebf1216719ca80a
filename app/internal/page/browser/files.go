package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/document"
)

// ChooseFile opens a file input's dialog.
func (f Field) ChooseFile() { f.node().Call("click") }

// TakeFile returns the file chosen in a file input, or nil. It empties the
// input, so that choosing the same file again counts as a change.
func (f Field) TakeFile() document.File {
	file := firstFile(f.node())
	f.SetText("")
	return file
}

func firstFile(holder app.Value) document.File {
	if files := holder.Get("files"); files.Truthy() && files.Length() > 0 {
		return blobOf(files.Index(0))
	}
	return nil
}

// OnDrop calls dropped with a file that is dropped anywhere on the page, and
// whether it has landed in the element with the given ID.
func OnDrop(zoneID string, dropped func(file document.File, isInZone bool)) {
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
		dropped(firstFile(transfer), closest(event, "#"+zoneID).Truthy())
	})
}
