package model

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/document"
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

// A history is one line of changes, as in any editor.
type history struct {
	// In each list the nearest work comes last.
	undo, redo []work
	// lastKey is nil unless the last change was a keystroke.
	lastKey *keystroke
}

// A keystroke is one character typed or deleted in a box.
type keystroke struct {
	box     Box
	edit    document.Edit
	deletes bool
}

// continues reports whether k does the same as the last keystroke, in the same place.
func (k *keystroke) continues(last *keystroke) bool {
	if last == nil || last.box != k.box || last.deletes != k.deletes {
		return false
	}
	return k.edit.After == last.edit.After || k.edit.Before == last.edit.Before
}

// remember is called before each change of the work on show. It drops what was undone.
func (m *Model) remember() {
	m.notices.dropNews()
	h := &m.history
	*h = history{undo: append(h.undo, m.snapshot())}
	for len(h.undo) > maxHistoryLength || h.size() > maxHistorySize {
		if h.undo[0].isOwn() {
			m.notify(StorageFailed, historyDropped)
		}
		h.undo = slices.Delete(h.undo, 0, 1)
	}
	m.saveHistory()
}

// rememberEdit is [Model.remember] for an edit of a box that held old. A run of keystrokes is one change.
func (m *Model) rememberEdit(box Box, old string, edit document.Edit) {
	if edit.Inserted != "" {
		m.remember()
		return
	}
	key := &keystroke{box, edit, len(edit.Text()) < len(old)}
	if !key.continues(m.history.lastKey) {
		m.remember()
	}
	m.notices.dropNews()
	m.history.lastKey = key
}

// snapshot returns the work on show, to come back to.
func (m *Model) snapshot() work {
	w := m.work
	if m.jobs.loadInput.Running() && w.outputFor == "" {
		w.outputFor = noInput // the output is for the file that is loading, and not for w's input
	}
	return w
}

// size counts an input once for as long as only the output changes.
func (h *history) size() (bytes int) {
	var lastInput *byte
	for _, w := range h.undo {
		if raw := w.input.Raw; len(raw) > 0 && &raw[0] != lastInput {
			bytes, lastInput = bytes+len(raw), &raw[0]
		}
		bytes += len(w.output.Raw)
	}
	return bytes
}

// Undo takes back the last change.
func (m *Model) Undo() { m.travel(&m.history.undo, &m.history.redo) }

// Redo takes back an Undo.
func (m *Model) Redo() { m.travel(&m.history.redo, &m.history.undo) }

func (m *Model) travel(from, to *[]work) {
	if m.jobs.loadInput.Running() {
		m.show(m.snapshot()) // the last change is the file, which has not come yet
		return
	}
	last := len(*from) - 1
	if last < 0 {
		return
	}
	w := (*from)[last]
	if m.visit != nil && w.link == "" && !w.hasSameTexts(m.visit.own) {
		w = m.visit.own // a stored history may lack it, and it must not be passed over
	} else {
		*from = slices.Delete(*from, last, last+1)
	}
	*to = append(*to, m.work)
	m.history.lastKey = nil
	m.notices.clear()
	m.jumpsToDifference = false
	m.show(w)
	m.save()
	m.saveHistory()
}
