package model

import (
	"cmp"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// solve brings all that depends on the input up to date.
func (m *Model) solve() { m.read(false) }

// solveEdited is [Model.solve] after a change of the input, which may have made it another puzzle's.
func (m *Model) solveEdited() { m.read(true) }

func (m *Model) read(isEdited bool) {
	m.cancel(m.jobs.copy)
	m.reading, m.digest, m.marked = catalog.Reading{}, "", document.Edit{}
	m.resetLesson()
	m.check()

	input, reader, steps := m.input, m.reader(), len(m.history.undo)
	reader.Options.Choice, reader.MayLeave = m.choice, m.mayLeave(isEdited)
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

// mayLeave returns the rule by which an input may turn out to be another puzzle's.
// Bare cards, which may be what an edit has left of a deal, never displace the user's work there.
func (m *Model) mayLeave(isEdited bool) func(catalog.Reading) bool {
	isOverlay := m.desk != m.own
	if isOverlay || !isEdited {
		return func(catalog.Reading) bool { return isOverlay }
	}
	isTaken := map[*puzzle.Family]bool{}
	for family, w := range m.shelf {
		isTaken[family] = w.isOwn()
	}
	return func(r catalog.Reading) bool { return !r.Bare || !isTaken[r.Puzzle.Family] }
}

// moveInput takes an edited input to the puzzle that it is for. The old puzzle
// gets back the input that it had before that change, the last of so many steps.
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
	m.overruleChoice()
}
