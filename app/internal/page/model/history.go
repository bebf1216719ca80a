package model

import (
	"slices"

	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// The history ends at these. The size is room for two of the largest inputs.
const (
	maxHistoryLength = 200
	maxHistorySize   = 72 << 20
)

// A history is one line of changes, as in any editor.
type history struct {
	// In each list the nearest step comes last.
	undo, redo []step
	// lastKey is nil unless the last change was a keystroke.
	lastKey *keystroke
}

// A step is a work to bring back.
type step struct {
	work
	// shown is the puzzle that was on show. It is not the work's if, say, a poker input was pasted over deals.
	shown *puzzle.Family
}

// push adds a change, and drops what was undone.
func (h *history) push(before step) {
	*h = history{undo: append(h.undo, before)}
	for len(h.undo) > maxHistoryLength || h.size() > maxHistorySize {
		h.undo = slices.Delete(h.undo, 0, 1)
	}
}

// size counts an input once for as long as only the output changes.
func (h *history) size() (bytes int) {
	var lastInput *byte
	for _, w := range h.undo {
		raw := w.input.Raw
		if len(raw) > 0 && &raw[0] != lastInput {
			bytes, lastInput = bytes+len(raw), &raw[0]
		}
		bytes += len(w.output.Raw)
	}
	return bytes
}

// A keystroke is one character typed or deleted in a box.
type keystroke struct {
	box  Box
	edit document.Edit
}

// continues reports whether k does the same as the last keystroke, in the same place.
func (k *keystroke) continues(last *keystroke) bool {
	if last == nil || last.box != k.box || last.edit.Deletes != k.edit.Deletes {
		return false
	}
	return k.edit.After == last.edit.After || k.edit.Before == last.edit.Before
}

// remember is called before each change of the work on show.
func (m *Model) remember() {
	m.notices.dropNews()
	m.history.push(step{m.snapshot(), m.puzzle.Family})
	m.saveHistory()
}

// rememberEdit is [Model.remember] for an edit of a box. A run of keystrokes is one change.
func (m *Model) rememberEdit(box Box, edit document.Edit) {
	if edit.Inserted != "" {
		m.remember()
		return
	}
	key := &keystroke{box, edit}
	if !key.continues(m.history.lastKey) {
		m.remember()
	}
	m.notices.dropNews()
	m.history.lastKey = key
}

// keepForUndo puts a work of the user's, whose place a newer one has, one Undo away.
func (m *Model) keepForUndo(w work) {
	m.own.history.push(step{w, w.puzzle.Family})
	m.saveHistory()
}

// snapshot returns the work on show, to come back to.
func (m *Model) snapshot() work {
	w := m.work
	if m.jobs.loadInput.Running() && w.outputFor == "" {
		w.outputFor = noInput // the output is for the file that is loading, and not for w's input
	}
	return w
}

// Undo takes back the last change.
func (m *Model) Undo() { m.travel(&m.history.undo, &m.history.redo) }

// Redo takes back an Undo.
func (m *Model) Redo() { m.travel(&m.history.redo, &m.history.undo) }

// travel brings back the nearest step of one list, and adds the work that it replaces to the other.
func (m *Model) travel(from, to *[]step) {
	if m.jobs.loadInput.Running() {
		m.show(m.desk, m.snapshot()) // the last change is the file, which has not come yet
		return
	}
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next, old := (*from)[last], m.work
	if m.desk == m.own {
		old = m.ownWork(next.puzzle.Family)
	}
	*from, *to = (*from)[:last], append(*to, step{old, m.puzzle.Family})
	m.history.lastKey, m.jumpsToDifference = nil, false
	m.notices.clear()

	next.puzzle = m.formatOf(next.puzzle.Family)
	m.show(m.desk, next.work)
	if !next.input.Equal(old.input) {
		m.saveInput()
	}
	if !next.output.Equal(old.output) {
		m.saveOutput()
	}
	m.saveOutputFor()
	m.saveView()
	if m.desk == m.own && next.shown != m.puzzle.Family { // see [step.shown]
		m.show(m.own, m.ownWork(next.shown))
		m.saveView()
	}
	m.saveHistory()
}

// saveHistory keeps as much of the user's history and the link's as fits, the nearest first.
func (m *Model) saveHistory() {
	var saved persist.History
	room := persist.MaxText / 2
	pack := func(steps []step, link string) (packed []persist.Work) {
		for _, s := range slices.Backward(steps) {
			state := s.state()
			state.Link, state.Shown = link, s.shown.Puzzles[0].ID
			size := state.Size()
			if size <= room && !state.Dropped && !state.OutputDropped {
				packed, room = append(packed, state.Work), room-size
			}
		}
		slices.Reverse(packed)
		return packed
	}
	saved.Undo, saved.Redo = pack(m.own.history.undo, ""), pack(m.own.history.redo, "")
	if m.link != nil {
		saved.Undo = append(saved.Undo, pack(m.link.history.undo, m.link.fragment)...)
		saved.Redo = append(saved.Redo, pack(m.link.history.redo, m.link.fragment)...)
	}
	put(m.host.Tab, historyKey, saved.Encode())
}

// loadHistory returns the stored history of a link, or the user's own if link is empty.
// Earlier releases had one history for all, so the user's own takes each of their steps, but for unanswered rounds.
func (m *Model) loadHistory(link string) history {
	unpack := func(packed []persist.Work) (steps []step) {
		for _, stored := range packed {
			shown := m.catalog.ByID(stored.Shown)
			switch {
			case shown != nil && stored.Link == link:
				steps = append(steps, step{m.workOf(stored), shown.Family})
			case shown == nil && (link == "" || stored.Link == link):
				w, isRound := m.workOfOld(stored)
				if !isRound || w.output.IsOwn() {
					steps = append(steps, step{w, w.puzzle.Family})
				}
			}
		}
		return steps
	}
	saved := persist.DecodeHistory(m.host.Tab.Get(historyKey))
	return history{undo: unpack(saved.Undo), redo: unpack(saved.Redo)}
}
