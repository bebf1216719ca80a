package model

import (
	"cmp"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/page/document"
)

// solve brings all that depends on the input up to date.
func (m *Model) solve() {
	m.cancel(m.jobs.copy)
	onPage := m.reading.Puzzle
	m.reading, m.digest = catalog.Reading{Puzzle: onPage}, ""
	m.resetLesson()
	m.check()

	input, reader := m.input, m.reader()
	reader.Options.Choice = m.choice
	read := func(progress progress.Func) func() {
		reading, readAs := reader.Read(input, progress)
		digest := document.Digest(reading.Solution, progress)
		return func() {
			m.reading, m.digest, m.readAs = reading, digest, readAs
			if reading.Solution == nil && len(reading.Inputs) == 0 {
				m.reading.Puzzle = cmp.Or(m.chosen, onPage) // a text without cards speaks for no puzzle
			}
			m.notices.retract(StillReading)
			m.applyFormat()
			m.overruleChoice()
			m.GoTo(m.current)
			m.check()
		}
	}
	switch {
	case input.IsOnlyARecipe():
		m.start(&m.jobs.read, generating, input.Source(), read)
	case input.IsLarge():
		m.start(&m.jobs.read, readingInput, nil, read)
	default:
		m.cancel(m.jobs.read)
		read(nil)()
	}
}

func (m *Model) reader() document.Reader {
	return document.Reader{Catalog: m.catalog, Options: catalog.Options{Preferred: m.format}, Chosen: cmp.Or(m.readAs, m.chosen)}
}
