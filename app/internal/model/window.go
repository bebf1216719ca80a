package model

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"cardtable/app/internal/text"
)

// A window is the part of a large input that its box shows, so that a typo in
// it can be seen and mended.
type window struct {
	before, after []byte
	shown         string
	firstLine     int
}

// ShowMessage selects the place that a message is about, and goes to its case.
// place is 0 for the message's own, and counts its further places from 1.
func (m *Model) ShowMessage(index, place int) {
	if index >= len(m.reading.Diagnostics) || m.jobs.loadInput != nil || text.CheckIsText(m.input.raw) != nil {
		return
	}
	d := m.reading.Diagnostics[index]
	if d.Case > 0 {
		m.GoTo(d.Case - 1)
	}
	spot := d.Range
	if place > 0 && place <= len(d.Others) {
		spot = d.Others[place-1]
	}

	decoded, _ := text.Decode(m.input.raw)
	from, to, start := text.Offset(decoded, spot.From), text.Offset(decoded, spot.To), 0
	if m.input.isLarge() {
		var end int
		start, end = around(decoded, from)
		to = min(to, end)
		m.window = &window{decoded[:start], decoded[end:], asInBox(decoded[start:end]), text.End(decoded[:start]).Line}
		m.host.InputBox.Show(Edit{Inserted: m.window.shown})
	} else if m.window != nil {
		m.window = nil
		m.host.InputBox.Show(Edit{Inserted: m.input.boxText()})
	}
	m.host.InputBox.Select(asInBox(decoded[start:from]), asInBox(decoded[from:to]))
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

// splice returns the whole input with the window's text changed.
func (w *window) splice(edited string) []byte {
	w.shown = edited
	return slices.Concat(w.before, []byte(edited), w.after)
}
