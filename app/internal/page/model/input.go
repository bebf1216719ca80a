package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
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
func (m *Model) putInput(d document.Document) {
	if !d.Equal(m.input) {
		m.remember()
		if m.input.IsOwn() && d.Origin != document.Typed {
			m.notify(Done, inputReplaced)
		}
		if m.quiz != nil && m.quiz.IsOver() {
			m.quiz = nil
		}
	}
	m.setInput(d, 0)
}

// setInput shows an input, with the case of the given index on the table. It leaves the history alone.
func (m *Model) setInput(d document.Document, index int) {
	m.input, m.current = d, index
	m.choice, m.readAs, m.window = 0, nil, nil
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
