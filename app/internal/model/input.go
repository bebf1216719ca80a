package model

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	readingInput  = i18n.Text{EN: "Reading the input…", ZH: "正在读取输入…"}
	opening       = i18n.Text{EN: "opening {0}", ZH: "打开{0}"}
	cannotOpen    = i18n.Text{EN: "Could not read {0}: {1}", ZH: "无法读取{0}：{1}"}
	otherPuzzle   = i18n.Text{EN: "This is an input for {0}, not for {1}, so the puzzle has changed.", ZH: "这是“{0}”的输入，不是“{1}”的，已为你切换题目。"}
	stillReading  = i18n.Text{EN: "The input is still being read. Choose again when it is done.", ZH: "还在读取输入，请等它读完再选。"}
	inputReplaced = i18n.Text{EN: "This input took the place of the last. Undo brings that back.", ZH: "已换成新的输入，点“撤销”可以找回原来的。"}
)

// ChooseSample shows one of the samples of the family with the given stem.
func (m *Model) ChooseSample(stem string, index int) {
	for _, family := range m.catalog {
		if family.Stem == stem {
			m.replaceInput(document{raw: []byte(puzzle.InputText(family.Samples[index].Input)), origin: sample})
		}
	}
}

// Clear empties the input.
func (m *Model) Clear() { m.replaceInput(document{}) }

// OpenInput puts a file in place of the input.
func (m *Model) OpenInput(file File) {
	m.loadInput(file, func(d document, _ progress.Func) func() { return func() { m.putInput(d) } })
}

// loadInput reads a file in the background, and goes on there with then.
func (m *Model) loadInput(file File, then func(document, progress.Func) (finish func())) {
	d := documentOf(file)
	if file.Size() > text.MaxSize {
		m.warn(cannotOpen.With(d.source(), text.ErrTooLarge))
		return
	}
	m.expectInput()
	m.cancel(&m.jobs.copy)
	m.start(&m.jobs.loadInput, readingInput, opening.With(d.source()), func(progress progress.Func) func() {
		loaded, err := d.load()
		if err != nil {
			return func() {
				m.warn(cannotOpen.With(d.source(), err))
				m.orphanMine()
				m.check()
			}
		}
		return then(loaded, progress)
	})
	m.check()
}

// cancelLoading gives up an input that is still on its way.
func (m *Model) cancelLoading() {
	if m.jobs.loadInput != nil {
		m.cancel(&m.jobs.loadInput)
		m.orphanMine()
	}
}

// expectInput is called when the user has given a new input.
func (m *Model) expectInput() {
	m.notices.shown = nil
	m.cancelLoading()
	if !m.reading.Blank {
		m.orphanMine()
	}
}

func (m *Model) replaceInput(d document) {
	m.expectInput()
	m.putInput(d)
}

// putInput puts a whole new input in the old one's place.
func (m *Model) putInput(d document) {
	// Going through samples and seeds must not bury the user's own text.
	isBrowsing := !m.input.isOwn() && (d.origin == sample || d.origin == generated) && (m.mine.isAbsent() || m.isMineAside())
	if !d.equal(m.input) && (!isBrowsing || len(m.history.undo) == 0) {
		m.remember()
	}
	if m.input.isOwn() && !d.equal(m.input) && !d.isAbsent() {
		m.announce(inputReplaced)
	}
	m.setInput(d, 0)
}

// setInput shows an input, with the case of the given index on the table.
func (m *Model) setInput(d document, index int) {
	m.input, m.choice, m.readAs, m.window, m.current = d, 0, nil, nil, index
	m.host.InputBox.Show(d.boxText())
	m.solve()
	m.save()
}

// ChooseInput reads another of the inputs in the text, counted from 1.
func (m *Model) ChooseInput(choice int) {
	m.expectInput()
	m.choice, m.current = choice, 0
	m.solve()
	m.save()
}

// solve brings all that depends on the input up to date.
func (m *Model) solve() {
	m.cancel(&m.jobs.copy)
	m.reading, m.digest = catalog.Reading{Puzzle: m.format}, ""
	if m.lesson = (lesson{mode: m.lesson.mode}); m.lesson.mode == Walking {
		m.lesson.mode = Looking // a new input shows its answer
	}
	m.check()

	input, puzzles := m.input, m.catalog
	options := catalog.Options{Preferred: m.format, Fallback: cmp.Or(m.readAs, m.chosen), Choice: m.choice}
	read := func(progress progress.Func) func() {
		// An error means that the job was cancelled, and will not be finished.
		reading, _ := input.read(puzzles, options, progress)
		digest := digestOf(reading.Solution, progress)
		return func() {
			m.reading, m.digest, m.readAs = reading, digest, nil
			if reading.FellBack {
				m.readAs = reading.Puzzle
			}
			m.retract(stillReading)
			m.applyFormat()
			m.holdToChoice()
			m.GoTo(m.current)
			m.check()
		}
	}
	switch {
	case input.isOnlyARecipe():
		m.start(&m.jobs.read, generating, input.source(), read)
	case input.isLarge():
		m.start(&m.jobs.read, readingInput, nil, read)
	default:
		m.cancel(&m.jobs.read)
		read(nil)()
	}
}

func (d document) read(puzzles catalog.Catalog, options catalog.Options, progress progress.Func) (catalog.Reading, error) {
	if !d.isOnlyARecipe() {
		return puzzles.ReadWithProgress(d.raw, options, progress)
	}
	p := puzzles.ByID(d.recipe.Puzzle)
	in, err := p.GenerateWithProgress(d.recipe.Seed, d.recipe.Size, progress)
	if err != nil {
		return catalog.Reading{}, err
	}
	return catalog.Reading{Puzzle: p, Solution: p.Solve(in)}, nil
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
