package model

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/document"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

// solve brings all that depends on the input up to date.
func (m *Model) solve() {
	m.cancel(m.jobs.copy)
	onPage := m.reading.Puzzle
	m.reading, m.digest = catalog.Reading{Puzzle: onPage}, ""
	m.resetLesson()
	m.check()

	input, reader := m.input, m.reader()
	reader.options.Choice = m.choice
	read := func(progress progress.Func) func() {
		reading, readAs := reader.read(input, progress)
		digest := digestOf(reading.Solution, progress)
		return func() {
			m.reading, m.digest, m.readAs = reading, digest, readAs
			if reading.Solution == nil && len(reading.Inputs) == 0 {
				m.reading.Puzzle = cmp.Or(m.chosen, onPage) // a text without cards speaks for no puzzle
			}
			m.notices.Retract(stillReading)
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

// A reader holds what it takes to read an input in the background.
type reader struct {
	catalog catalog.Catalog
	options catalog.Options
	// chosen settles whose input a text is, if it could be either puzzle's.
	chosen *puzzle.Puzzle
}

func (m *Model) reader() reader {
	return reader{m.catalog, catalog.Options{Preferred: m.format}, cmp.Or(m.readAs, m.chosen)}
}

// read also returns the chosen puzzle, if it was needed. It reports no error, as
// only a job that was cancelled has one, and the result of that is not used.
func (r reader) read(d document.Document, progress progress.Func) (_ catalog.Reading, readAs *puzzle.Puzzle) {
	if d.IsOnlyARecipe() {
		reading := catalog.Reading{Puzzle: r.catalog.ByID(d.Recipe.Puzzle)}
		if in, err := reading.Puzzle.GenerateWithProgress(d.Recipe.Seed, d.Recipe.Size, progress); err == nil {
			reading.Solution = reading.Puzzle.Solve(in)
		}
		return reading, nil
	}
	detected, _ := r.catalog.ReadWithProgress(d.Raw, r.options, progress)
	if detected.Ambiguous && r.chosen != nil {
		r.options.Puzzle = r.chosen
		if settled, _ := r.catalog.ReadWithProgress(d.Raw, r.options, progress); settled.Solution != nil {
			return settled, r.chosen
		}
	}
	return detected, nil
}

// digestOf tells inputs apart by what a program would be given, however they are typed.
func digestOf(s *puzzle.Solution, progress progress.Func) string {
	if s == nil {
		return ""
	}
	hash := crc32.NewIEEE()
	_ = s.WriteInput(progress.Writer(hash, 0)) // fails only if the job was cancelled
	return fmt.Sprintf("%d-%08x", s.Size(), hash.Sum32())
}
