package model

import (
	"slices"

	"cardtable/app/internal/i18n"
)

// The history ends at these. The size is room for two of the largest inputs.
const (
	maxHistoryLength = 200
	maxHistorySize   = 72 << 20
)

var historyDropped = i18n.Text{
	EN: "Some earlier texts were too much to keep, and Undo cannot bring them back.",
	ZH: "更早的一些内容太多，没有保留，无法再通过“撤销”找回。",
}

// A history is the work that was on show before, and the work that Undo took
// away. In each list the nearest comes last.
type history struct{ undo, redo []work }

// remember is called before the work on show is replaced. What Undo took away
// joins the history too, so that no way of going on loses it.
func (m *Model) remember() {
	h := &m.history
	h.undo, h.redo = append(h.undo, h.redo...), nil
	if !m.input.isAbsent() || !m.mine.isAbsent() {
		h.undo = append(h.undo, m.snapshot())
	}
	for len(h.undo) > maxHistoryLength || h.size() > maxHistorySize {
		if oldest := h.undo[0]; oldest.input.isOwn() || oldest.mine.isOwn() {
			m.warn(historyDropped)
		}
		h.undo = slices.Delete(h.undo, 0, 1)
	}
	m.saveHistory()
}

// snapshot returns the work on show, to come back to.
func (m *Model) snapshot() work {
	w := m.work
	if m.jobs.loadInput != nil && w.mineFor == "" {
		w.mineFor = noInput // the input that it waits for is not in w
	}
	return w
}

// size counts an input once for as long as only the output changes.
func (h *history) size() (bytes int) {
	var last []byte
	for _, w := range h.undo {
		if raw := w.input.raw; len(raw) > 0 && (len(last) == 0 || &raw[0] != &last[0]) {
			bytes, last = bytes+len(raw), raw
		}
		bytes += len(w.mine.raw)
	}
	return bytes
}

// Undo brings back the work from before the last action that replaced some of it.
func (m *Model) Undo() { m.travel(&m.history.undo, &m.history.redo) }

// Redo takes back an Undo.
func (m *Model) Redo() { m.travel(&m.history.redo, &m.history.undo) }

func (m *Model) travel(from, to *[]work) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	w := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, m.snapshot())
	m.notices.shown = nil
	m.show(w)
	m.save()
	m.saveHistory()
}
