package document

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"cardtable/app/internal/core/text"
)

// A Window is the part of a large document that its box shows, so that a typo in
// it can be seen and mended.
type Window struct {
	Shown     string
	FirstLine int

	before, after []byte
}

// Locate returns the text that a box shows before a range, and within it. For a
// large document it also returns the window round the range, and else nil.
func (d Document) Locate(r text.Range) (before, within string, w *Window) {
	decoded, _ := text.Decode(d.Raw)
	from, to := text.Offset(decoded, r.From), text.Offset(decoded, r.To)
	start, end := 0, len(decoded)
	if d.IsLarge() {
		start, end = around(decoded, from)
		w = &Window{asInBox(decoded[start:end]), text.End(decoded[:start]).Line, decoded[:start], decoded[end:]}
	}
	return asInBox(decoded[start:from]), asInBox(decoded[from:min(to, end)]), w
}

// around returns a few hundred bytes on each side of an offset, in whole lines
// unless those are longer.
func around(decoded []byte, offset int) (start, end int) {
	const margin = 600
	start, end = max(0, offset-margin), min(len(decoded), offset+margin)
	if i := bytes.IndexByte(decoded[start:offset], '\n'); i >= 0 && start > 0 {
		start += i + 1
	}
	if i := bytes.LastIndexByte(decoded[offset:end], '\n'); i >= 0 && end < len(decoded) {
		end = offset + i + 1
	}
	for start < offset && !utf8.RuneStart(decoded[start]) {
		start++
	}
	for end < len(decoded) && end < offset+2*margin && !utf8.RuneStart(decoded[end]) {
		end++
	}
	return start, end
}

// Splice changes the window's text, and returns the whole document with it.
func (w *Window) Splice(edited string) Document {
	w.Shown = edited
	return Document{Raw: slices.Concat(w.before, []byte(edited), w.after)}
}
