package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

var (
	otherPuzzle  = i18n.Text{EN: "This input is for {0}, so the puzzle has changed.", ZH: "这是“{0}”的输入，已为你切换题目。"}
	stillReading = i18n.Text{EN: "The input is still being read. Try again when it is done.", ZH: "还在读取输入，请等它读完再试。"}
)

// ChoosePuzzle answers the input as the puzzle with the given ID does. If the
// input is not for that puzzle, its sample takes the input's place.
func (m *Model) ChoosePuzzle(id string) {
	p := m.catalog.ByID(id)
	if m.isReading() && !hasFormats(p.Family) {
		m.notify(StillReading, stillReading)
		return
	}
	m.notices.dropNews()
	m.chosen, m.jumpsToDifference = p, true
	m.setFormat(p)
	switch {
	case m.isReading() || p.Family == m.reading.Puzzle.Family:
		m.cancel(m.jobs.copy)
		m.applyFormat()
		m.check()
	case m.reading.Ambiguous && !m.input.IsLarge():
		m.solve()
	}
	if !m.isReading() && p.Family != m.reading.Puzzle.Family {
		m.replaceInput(document.FromInput(p.Samples[0].Input))
	}
	m.save()
}

func hasFormats(family *puzzle.Family) bool { return len(family.Puzzles) > 1 }

// setFormat ignores a puzzle that is alone in its family: choosing it must not
// displace the format that was chosen for the others.
func (m *Model) setFormat(p *puzzle.Puzzle) {
	if p != nil && hasFormats(p.Family) {
		m.format = p
	}
}

// preferredIn returns the puzzle of a family that the user has chosen, or else its first.
func (m *Model) preferredIn(family *puzzle.Family) *puzzle.Puzzle {
	if m.format.Family == family {
		return m.format
	}
	return family.Puzzles[0]
}

// applyFormat needs no second reading, as a family's puzzles share their input.
func (m *Model) applyFormat() {
	r := &m.reading
	if r.Puzzle.Family != m.format.Family {
		return
	}
	r.Puzzle = m.format
	if r.Solution != nil {
		r.Solution = m.format.Solve(r.Solution.Input)
	}
	m.quiz = m.quiz.In(m.format)
}

// overruleChoice says so if an input is not for the puzzle that was chosen.
func (m *Model) overruleChoice() {
	s := m.reading.Solution
	if s == nil || m.chosen == nil || m.chosen.Family == s.Puzzle.Family {
		return
	}
	if m.input.IsOwn() {
		m.notify(PuzzleChanged, otherPuzzle.With(s.Puzzle.Name))
	}
	m.chosen = nil
}
