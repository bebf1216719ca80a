package model

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/document"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	readingInput  = i18n.Text{EN: "Reading the input…", ZH: "正在读取输入…"}
	opening       = i18n.Text{EN: "opening {0}", ZH: "打开{0}"}
	cannotOpen    = i18n.Text{EN: "Could not read {0}: {1}", ZH: "无法读取{0}：{1}"}
	inputReplaced = i18n.Text{EN: "Undo brings your own input back.", ZH: "点“撤销”可以找回你原来的输入。"}
)

// InputText returns what the input's box holds.
func (m *Model) InputText() string {
	if m.window != nil {
		return m.window.Shown
	}
	return m.input.BoxText()
}

// ChooseSample shows one of the samples of the puzzle on the page.
func (m *Model) ChooseSample(index int) {
	if samples := m.reading.Puzzle.Samples; index < len(samples) {
		m.replaceInput(document.FromInput(samples[index].Input))
	}
}

// Clear empties the input.
func (m *Model) Clear() { m.replaceInput(document.Document{}) }

// OpenInput puts a file in place of the input.
func (m *Model) OpenInput(file document.File) { m.loadInput(file, m.putInput) }

// loadInput reads a file in the background, and hands it to then.
func (m *Model) loadInput(file document.File, then func(document.Document)) {
	d := document.Of(file)
	if file.Size() > text.MaxSize {
		m.warn(cannotOpen.With(d.Source(), text.ErrTooLarge))
		return
	}
	m.expectInput()
	m.cancel(&m.jobs.copy)
	m.start(&m.jobs.loadInput, readingInput, opening.With(d.Source()), func(progress.Func) func() {
		loaded, err := d.Load()
		if err == nil {
			return func() { then(loaded) }
		}
		return func() {
			m.warn(cannotOpen.With(d.Source(), err))
			m.detachOutput()
			m.check()
		}
	})
	m.check()
}

func (m *Model) isReading() bool { return m.jobs.loadInput != nil || m.jobs.read != nil }

// cancelLoading gives up an input that is still on its way.
func (m *Model) cancelLoading() {
	if m.jobs.loadInput != nil {
		m.cancel(&m.jobs.loadInput)
		m.detachOutput()
	}
}

// expectInput is called when the user has given a new input, which may still have to be loaded.
func (m *Model) expectInput() {
	m.notices.shown = nil
	m.cancelLoading()
	if !m.reading.Blank {
		m.detachOutput()
	}
}

func (m *Model) replaceInput(d document.Document) {
	m.expectInput()
	m.putInput(d)
}

// putInput puts a whole new input in the old one's place.
func (m *Model) putInput(d document.Document) {
	if !d.Equal(m.input) {
		m.remember()
		if m.input.IsOwn() && d.Origin != document.Typed {
			m.announce(inputReplaced)
		}
		if m.quiz != nil && m.quiz.IsOver() {
			m.quiz = nil
		}
	}
	m.setInput(d, 0)
}

// setInput shows an input, with the case of the given index on the table.
func (m *Model) setInput(d document.Document, index int) {
	m.input, m.choice, m.readAs, m.window, m.current = d, 0, nil, nil, index
	m.host.InputBox.Show(document.Edit{Inserted: d.BoxText()})
	m.solve()
	m.save()
}

// ChooseInput reads another of the inputs in the text, counted from 1.
func (m *Model) ChooseInput(choice int) {
	m.expectInput()
	m.remember()
	m.choice, m.current = choice, 0
	m.solve()
	m.save()
}

// solve brings all that depends on the input up to date.
func (m *Model) solve() {
	m.cancel(&m.jobs.copy)
	onPage := m.reading.Puzzle
	m.reading, m.digest = catalog.Reading{Puzzle: onPage}, ""
	m.resetLesson()
	m.check()

	input, reader := m.input, m.reader()
	reader.options.Choice = m.choice
	read := func(progress progress.Func) func() {
		// An error means that the job was cancelled, and will not be finished.
		reading, _ := reader.read(input, progress)
		digest := digestOf(reading.Solution, progress)
		return func() {
			m.reading, m.digest, m.readAs = reading.Reading, digest, reading.readAs
			if reading.Solution == nil && len(reading.Inputs) == 0 {
				m.reading.Puzzle = cmp.Or(m.chosen, onPage) // a text without cards speaks for no puzzle
			}
			m.retract(stillReading)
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
		m.cancel(&m.jobs.read)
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

type reading struct {
	catalog.Reading
	readAs *puzzle.Puzzle // set if it took the reader's chosen puzzle
}

func (m *Model) reader() reader {
	return reader{m.catalog, catalog.Options{Preferred: m.format}, cmp.Or(m.readAs, m.chosen)}
}

func (r reader) read(d document.Document, progress progress.Func) (reading, error) {
	if d.IsOnlyARecipe() {
		p := r.catalog.ByID(d.Recipe.Puzzle)
		in, err := p.GenerateWithProgress(d.Recipe.Seed, d.Recipe.Size, progress)
		if err != nil {
			return reading{}, err
		}
		return reading{Reading: catalog.Reading{Puzzle: p, Solution: p.Solve(in)}}, nil
	}
	detected, err := r.catalog.ReadWithProgress(d.Raw, r.options, progress)
	if !detected.Ambiguous || r.chosen == nil {
		return reading{Reading: detected}, err
	}
	r.options.Puzzle = r.chosen
	settled, err := r.catalog.ReadWithProgress(d.Raw, r.options, progress)
	if settled.Solution == nil {
		return reading{Reading: detected}, err
	}
	return reading{settled, r.chosen}, err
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
