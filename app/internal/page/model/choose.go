package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var stillReading = i18n.Text{EN: "The input is still being read. Try again when it is done.", ZH: "还在读取输入，请等它读完再试。"}

// ChoosePuzzle chooses a format for the work on show, or turns to the user's work for another puzzle.
func (m *Model) ChoosePuzzle(id string) {
	p := m.catalog.ByID(id)
	if m.jobs.loadInput.Running() && p.Family != m.puzzle.Family {
		m.notify(StillReading, stillReading)
		return
	}
	m.chosen = p
	switch {
	case p.Family == m.puzzle.Family:
		m.chooseFormat(p)
	case m.reading.Ambiguous && m.desk == m.own && !m.isTaken(p.Family):
		m.replaceInput(m.input) // its error has asked whose cards these are
	default:
		w := m.ownWork(p.Family)
		if m.desk != m.own || !w.isOwn() { // or else this tab goes on with what it has
			w = m.latestWork(p.Family)
		}
		w.puzzle = p
		m.leaveOverlays()
		m.show(m.own, w)
	}
	m.notices.dropNews()
	m.saveView()
}

func (m *Model) chooseFormat(p *puzzle.Puzzle) {
	m.puzzle, m.jumpsToDifference = p, true
	if m.test != nil {
		m.quiz = m.quiz.In(p)
	}
	if m.reading.Ambiguous {
		m.solve()
		return
	}
	m.cancel(m.jobs.copy)
	m.applyFormat()
	m.check()
}

// applyFormat needs no second reading, as a family's puzzles share their input.
func (m *Model) applyFormat() {
	s := m.reading.Solution
	if s != nil && s.Puzzle != m.puzzle {
		m.reading.Solution = m.puzzle.Solve(s.Input)
	}
}

// formatOf returns the puzzle of a family that is on show, or else the one that the user last chose.
func (m *Model) formatOf(family *puzzle.Family) *puzzle.Puzzle {
	if m.puzzle.Family == family {
		return m.puzzle
	}
	return m.ownWork(family).puzzle
}

// isTaken reports whether a puzzle may have an input of the user's, in this tab or in another.
func (m *Model) isTaken(family *puzzle.Family) bool {
	return m.ownWork(family).isOwn() || !m.isLatest(keysOf(family).input)
}

// latestWork returns the user's work for a puzzle as any tab has last saved it.
// If this tab had other texts, they are one Undo away.
func (m *Model) latestWork(family *puzzle.Family) work {
	old := m.ownWork(family)
	latest := m.load(m.host.Lasting, old)
	if old.isOwn() && !old.hasSameTexts(latest) {
		m.keepForUndo(old)
	}
	return latest
}

// leaveOverlays closes a link and lets a test wait. The caller then puts the user's own desk on show.
func (m *Model) leaveOverlays() {
	if m.link != nil {
		m.closeLink()
	}
	if m.test != nil {
		m.test = nil
		m.saveTest()
	}
}
