package model

import (
	"slices"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// ChooseSpot traces a card of the table, or edits with it. Choosing it again lets it go.
func (m *Model) ChooseSpot(at puzzle.Position) {
	switch l := &m.lesson; {
	case l.Mode == Walking || !m.hasSpot(at):
	case slices.Contains(l.Chosen, at):
		l.Chosen = nil
	case l.Mode == Editing && m.editor() != nil:
		l.Chosen = append(slices.Clone(l.Chosen), at)
		m.rewriteInput(m.editor().Pick(m.current, l.Chosen), m.current)
	default:
		m.lesson = lesson{Chosen: []puzzle.Position{at}}
	}
}

// hasSpot guards against a click on a table that was about to be redrawn.
func (m *Model) hasSpot(at puzzle.Position) bool {
	if m.answerOnTable() == nil {
		return false
	}
	groups := m.answerOnTable().Board(m.current).Groups
	return at.Group < len(groups) && at.Spot < len(groups[at.Group].Spots)
}

// ChooseQueued edits with a card of the queue, or walks to it.
func (m *Model) ChooseQueued(place int) {
	if e := m.editor(); e != nil && m.lesson.Mode == Editing && place < len(e.Editing(m.current).Queue) {
		m.rewriteInput(e.PickQueued(m.current, place), m.current)
	} else if m.lesson.Mode != Editing {
		m.Seek(place + 1)
	}
}

// UseTool makes one of the changes in [LessonView.Tools].
func (m *Model) UseTool(id string) {
	if e := m.editor(); e != nil {
		tools := e.Tools(m.current)
		if i := slices.IndexFunc(tools, func(t puzzle.Tool) bool { return t.ID == id && !t.Chosen }); i >= 0 {
			m.rewriteInput(tools[i].Apply())
		}
	}
}

// rewriteInput puts an edited input, if there is one, in the box in the judge's format.
func (m *Model) rewriteInput(in puzzle.Input, index int) {
	if in == nil {
		return
	}
	m.remember()
	m.setInput(document.FromText(puzzle.InputText(in)), index)
}
