package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

var (
	readingInput  = i18n.Text{EN: "Reading the input…", ZH: "正在读取输入…"}
	opening       = i18n.Text{EN: "opening {0}", ZH: "读取{0}"}
	cannotOpen    = i18n.Text{EN: "Could not read {0}: {1}", ZH: "无法读取{0}：{1}"}
	otherPuzzle   = i18n.Text{EN: "This input is for {0}, so the puzzle has changed.", ZH: "这是“{0}”的输入，已为你切换题目。"}
	backAtOwnWork = i18n.Text{EN: "You are back at your own work, with this input.", ZH: "已回到你自己的内容，并换上了这份输入。"}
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
	if samples := m.puzzle.Samples; index < len(samples) {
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
		m.notify(FileFailed, cannotOpen.With(d.Source(), text.ErrTooLarge))
		return
	}
	m.expectInput()
	m.cancel(m.jobs.copy)
	m.start(&m.jobs.loadInput, readingInput, opening.With(d.Source()), func(progress.Func) func() {
		loaded, err := d.Load()
		if err == nil {
			return func() { then(loaded) }
		}
		return func() {
			m.notify(FileFailed, cannotOpen.With(d.Source(), err))
			m.detachOutput()
			m.check()
		}
	})
	m.check()
}

func (m *Model) isReading() bool { return m.jobs.loadInput.Running() || m.jobs.read.Running() }

// cancelLoading gives up an input that is still on its way.
func (m *Model) cancelLoading() {
	if m.jobs.loadInput.Running() {
		m.cancel(m.jobs.loadInput)
		m.detachOutput()
	}
}

// expectInput is called as soon as the user gives a new input, which may still have to be
// loaded. It gives up an earlier one that is loading, and detaches the output.
func (m *Model) expectInput() {
	m.notices.clear()
	m.cancelLoading()
	if !m.reading.Blank {
		m.detachOutput()
	}
}

// replaceInput is for a new input that needs no loading.
func (m *Model) replaceInput(d document.Document) {
	m.expectInput()
	m.putInput(d)
}

// putInput puts an expected input in the old one's place, as a step that Undo takes back.
// It goes to the puzzle that it is for, and never to a link or a test if it is the user's own.
func (m *Model) putInput(d document.Document) {
	reader := m.reader()
	reader.Chosen = m.chosen
	reading, p := reader.Glance(d)
	if d.Origin != document.Generated {
		p = m.formatOf(p.Family)
	}
	isOwnInput := d.IsOwn() && len(reading.Inputs) > 0
	isOnShow := reading.Solution != nil && document.Digest(reading.Solution, nil) == m.digest
	switch {
	case m.desk == m.own && p.Family != m.puzzle.Family:
		m.turnToOwn(p)
		m.notify(PuzzleChanged, otherPuzzle.With(p.Name))
	case m.desk != m.own && isOwnInput && !isOnShow:
		m.turnToOwn(m.ownWork(p.Family).puzzle)
		m.notify(BackAtOwnWork, backAtOwnWork)
	case d.Equal(m.input):
		m.puzzle = p
	default:
		m.remember()
		m.puzzle = p
	}
	if m.quiz != nil && m.test == nil && m.quiz.IsOver() {
		m.setQuiz(nil) // it has nothing to go on with
	}
	m.setInput(d, 0)
}

// turnToOwn lays out the user's work for a puzzle, whose input is about to be replaced,
// as a step that Undo takes back. An output that waits for that input comes along.
func (m *Model) turnToOwn(p *puzzle.Puzzle) {
	output, waits := m.output, m.output.IsOwn() && m.outputFor == ""
	m.leaveOverlays()
	w := m.latestWork(p.Family)
	m.own.history.push(step{w, m.own.puzzle.Family})
	m.saveHistory()
	w.puzzle = p
	if waits {
		w.output, w.outputFor = output, ""
	}
	m.lay(m.own, w)
	if waits {
		m.saveOutput()
	} else if !w.input.IsAbsent() {
		m.detachOutput()
	}
}

// setInput shows an input, with the case of the given index on the table. It leaves the history alone.
func (m *Model) setInput(d document.Document, index int) {
	m.input, m.current = d, index
	m.choice, m.readAs, m.window = 0, nil, nil
	m.host.InputBox.Show(document.Edit{Inserted: d.BoxText()})
	m.solveEdited()
	m.saveInput()
}

// ChooseInput reads another of the inputs in the text, counted from 1.
func (m *Model) ChooseInput(choice int) {
	m.expectInput()
	m.remember()
	m.choice, m.current = choice, 0
	m.solveEdited()
	m.saveView()
}
