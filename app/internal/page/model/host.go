package model

import (
	"io"

	"cardtable/app/internal/page/document"
)

// A Host is all that the model needs of a browser. The methods that block are
// called only from the functions that [Scheduler.Go] runs.
type Host struct {
	// Lasting is shared by all tabs and outlives them. Tab lasts as long as this one.
	Lasting, Tab Store
	Address      Address
	Clipboard    Clipboard
	Downloads    Downloads
	// InputBox and OutputBox hold the input and the user's own output.
	InputBox, OutputBox Box
	Scheduler           Scheduler
}

// A Store keeps strings by key. One that is blocked holds nothing.
type Store interface {
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// An Address is the page's URL.
type Address interface {
	Get() (page, fragment string)
	// Set changes the fragment without that counting as a visit, and stamps
	// this entry of the browser's history.
	Set(fragment, stamp string)
	// Stamp returns the entry's stamp, which is empty for a link that was just followed.
	Stamp() string
}

// A Content is bytes that are made as they are written.
type Content struct {
	Size  int64 // roughly
	Write func(io.Writer) error
}

// A Clipboard takes text.
type Clipboard interface {
	// MayPause reports whether the content of a copy may give way to the browser while it is written.
	MayPause(size int64) bool
	// Copy blocks, and returns how many bytes it copied.
	Copy(Content) (int64, error)
}

// Downloads saves files.
type Downloads interface {
	// Download blocks, and returns the file's size.
	Download(name string, content Content) (int64, error)
}

// A Box is a text box. The user changes its text too, and the model is told.
type Box interface {
	// Show replaces the text with that of an edit. It puts the caret behind the
	// insertion, and brings the insertion's start into view.
	Show(document.Edit)
	// Select selects the part of the text that comes after before, and brings it into view.
	Select(before, selected string)
}
