package model

import (
	"cmp"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// solve brings all that depends on the input up to date. The user's own work stays with its puzzle.
func (m *Model) solve() {
	isOverlay := m.desk != m.own
	m.read(func(catalog.Reading) bool { return isOverlay })
}

// solveEdited is [Model.solve] after a change of the input, which may have made it another puzzle's.
// Bare cards, which may be what an edit has left of a deal, never displace the user's work there.
func (m *Model) solveEdited() {
	isTaken := map[*puzzle.Family]bool{}
	for _, family := range m.catalog {
		isTaken[family] = m.desk == m.own && family != m.puzzle.Family && m.isTaken(family)
	}
	m.read(func(r catalog.Reading) bool { return !r.Bare || !isTaken[r.Puzzle.Family] })
}

// read reads the input, in the background if it is large. For mayLeave, see [document.Reader].
func (m *Model) read(mayLeave func(catalog.Reading) bool) {
	m.cancel(m.jobs.copy)
	m.reading, m.digest, m.marked = catalog.Reading{}, "", document.Edit{}
	m.resetLesson()
	m.check()

	input, reader, steps := m.input, m.reader(), len(m.history.undo)
	reader.Options.Choice, reader.MayLeave = m.choice, mayLeave
	read := func(progress progress.Func) func() {
		reading, readAs := reader.Read(input, progress)
		digest := document.Digest(reading.Solution, progress)
		return func() {
			m.reading, m.digest, m.readAs = reading, digest, readAs
			if reading.Solution != nil && reading.Puzzle.Family != m.puzzle.Family {
				m.moveInput(m.formatOf(reading.Puzzle.Family), steps)
			}
			m.notices.retract(StillReading)
			m.applyFormat()
			m.GoTo(m.current)
			m.check()
		}
	}
	switch {
	case input.IsOnlyARecipe():
		m.start(&m.jobs.read, generating, nil, read)
	case input.IsLarge():
		m.start(&m.jobs.read, readingInput, nil, read)
	default:
		m.cancel(m.jobs.read)
		read(nil)()
	}
}

func (m *Model) reader() document.Reader {
	return document.Reader{Catalog: m.catalog, Options: catalog.Options{Preferred: m.puzzle}, Chosen: cmp.Or(m.readAs, m.chosen)}
}

// moveInput takes an edited input to the puzzle that it is for. The old puzzle gets back the
// input that it had before the edit. steps is the length of the history just after that edit.
func (m *Model) moveInput(p *puzzle.Puzzle, steps int) {
	if m.desk != m.own {
		m.puzzle = p
		return
	}
	edited, undo := m.work, m.history.undo[:min(steps, len(m.history.undo))]
	last := len(undo) - 1
	if last >= 0 && undo[last].puzzle.Family == m.puzzle.Family {
		m.work, m.history.undo = m.withInputOf(undo[last].work), undo[:last]
		m.saveInput()
	}
	m.turnToOwn(p)
	m.work = m.withInputOf(edited)
	m.saveInput()
	m.notify(PuzzleChanged, otherPuzzle.With(p.Name))
}
