package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	otherPuzzle  = i18n.Text{EN: "This input is for {0}, so the puzzle has changed.", ZH: "这是“{0}”的输入，已为你切换题目。"}
	stillReading = i18n.Text{EN: "The input is still being read. Try again when it is done.", ZH: "还在读取输入，请等它读完再试。"}
)

// ChoosePuzzle chooses a format for the work on show, or turns to the user's work for another puzzle.
func (m *Model) ChoosePuzzle(id string) {
	p := m.catalog.ByID(id)
	if m.jobs.loadInput.Running() && p.Family != m.puzzle.Family {
		m.notify(StillReading, stillReading)
		return
	}
	m.notices.dropNews()
	m.chosen = p
	switch {
	case p.Family == m.puzzle.Family:
		m.chooseFormat(p)
	case m.reading.Ambiguous && !m.ownWork(p.Family).isOwn() && m.desk == m.own:
		m.replaceInput(m.input) // its error has asked whose cards these are
	default:
		m.leaveOverlays()
		w := m.workFor(p.Family)
		w.puzzle = p
		m.show(m.own, w)
	}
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

func hasFormats(family *puzzle.Family) bool { return len(family.Puzzles) > 1 }

// formatOf returns the puzzle of a family that is on show, or else the one that the user last chose.
func (m *Model) formatOf(family *puzzle.Family) *puzzle.Puzzle {
	if m.puzzle.Family == family {
		return m.puzzle
	}
	return m.ownWork(family).puzzle
}

// workFor returns the user's work for a puzzle: this tab's if it has any, and else the latest of any tab.
func (m *Model) workFor(family *puzzle.Family) work {
	w := m.ownWork(family)
	if w.isOwn() {
		return w
	}
	return m.load(m.host.Lasting, w)
}

// latestWork returns the user's work for a puzzle as any tab has last saved it.
// If this tab had other texts, they are one Undo away.
func (m *Model) latestWork(family *puzzle.Family) work {
	old := m.ownWork(family)
	latest := m.load(m.host.Lasting, old)
	if old.isOwn() && !old.hasSameTexts(latest) {
		m.own.history.push(step{old, family})
		m.saveHistory()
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

// overruleChoice says so if an input is not for the puzzle that was chosen.
func (m *Model) overruleChoice() {
	if m.chosen == nil || m.chosen.Family == m.puzzle.Family {
		return
	}
	if m.input.IsOwn() {
		m.notify(PuzzleChanged, otherPuzzle.With(m.puzzle.Name))
	}
	m.chosen = nil
}
