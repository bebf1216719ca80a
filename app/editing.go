package app

import (
	"bytes"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/keep"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	cannotOpen    = i18n.Text{EN: "Could not read the {0}: {1}", ZH: "无法读取{0}：{1}"}
	inputReplaced = i18n.Text{EN: "Your earlier input was replaced.", ZH: "原来的输入已被替换。"}
	generating    = i18n.Text{EN: "Generating…", ZH: "正在生成…"}
	generated     = i18n.Text{EN: "random input, seed {0}", ZH: "随机数据，种子 {0}"}
)

// inputEdited takes what the user has just typed or pasted.
func (m *model) inputEdited() {
	edited := typed(inputBox.Text())
	if edited.held {
		inputBox.SetText("")
	}
	if m.input.held {
		m.offerUndo()
	}
	m.setInput(edited)
}

func (m *model) setInput(d document) {
	m.input, m.untouched = d, false
	m.solve()
	m.save()
}

// replaceInput puts a sample, a file or generated data in place of the input.
func (m *model) replaceInput(d document) {
	m.offerUndo()
	d.showIn(inputBox)
	m.current = 0
	m.setInput(d)
}

// offerUndo covers what the text box's own undo cannot.
func (m *model) offerUndo() {
	earlier := m.input
	if earlier.size() == 0 || isSample(earlier.raw) {
		return
	}
	m.announce(notice{Text: inputReplaced, undo: func() {
		earlier.showIn(inputBox)
		m.setInput(earlier)
	}})
}

func isSample(raw []byte) bool {
	for _, p := range catalog.All.Puzzles() {
		for _, sample := range p.Samples {
			if puzzle.InputText(sample.Input) == string(raw) {
				return true
			}
		}
	}
	return false
}

func (m *model) openInput(blob *browser.Blob) {
	if blob.Size > text.MaxSize {
		m.warn(cannotOpen.With(originOf(blob), text.ErrTooLarge))
		return
	}
	m.loadInput(readingInput, func(progress.Func) (document, error) {
		d, err := readDocument(blob)
		if err != nil {
			err = cannotOpen.With(d.origin, err)
		}
		return d, err
	})
}

func (m *model) generate(p *puzzle.Puzzle, seed uint64, size int) {
	m.prefer(p)
	m.loadInput(generating, func(progress progress.Func) (document, error) {
		var text bytes.Buffer
		err := p.Generate(seed, size).WriteInput(&progressWriter{Writer: &text, progress: progress})
		return newDocument(text.Bytes(), generated.With(seed)), err
	})
}

// loadInput replaces the input in the background. Meanwhile there is no
// output, as that of the old input could be taken for the new.
func (m *model) loadInput(label i18n.Text, load func(progress.Func) (document, error)) {
	m.dropResults()
	m.work(&m.inputJob, label, true, func(progress progress.Func) func() {
		d, err := load(progress)
		return func() {
			if err != nil {
				m.warn(i18n.Describe(err))
				m.solve()
				return
			}
			m.replaceInput(d)
		}
	})
}

func (m *model) mineEdited() {
	edited := typed(mineBox.Text())
	if edited.held {
		mineBox.SetText("")
	}
	m.setMine(edited)
}

func (m *model) setMine(d document) {
	m.mineJob.cancel()
	m.mine = d
	m.check()
	m.save()
}

func (m *model) replaceMine(d document) {
	d.showIn(mineBox)
	m.setMine(d)
}

func (m *model) openMine(blob *browser.Blob) {
	if blob.Size > keep.MaxText {
		m.replaceMine(document{blob: blob, held: true, origin: originOf(blob), fileName: blob.Name})
		return
	}
	m.work(&m.mineJob, checkingOutput, true, func(progress.Func) func() {
		d, err := readDocument(blob)
		return func() {
			if err != nil {
				m.warn(cannotOpen.With(d.origin, err))
				return
			}
			m.replaceMine(d)
		}
	})
}

// watchPage connects the events that go-app's handlers would see too late, or
// that belong to no component.
func (m *model) watchPage() {
	later := func(open func(*browser.Blob)) func(*browser.Blob) {
		return func(blob *browser.Blob) { m.dispatch(func() { open(blob) }) }
	}
	inputBox.OnPaste(maxBoxSize, func(length int) {
		// Nobody wants their input added to the sample that the page opened on.
		if m.untouched && length > len("S10") {
			inputBox.SelectAll()
		}
	}, later(m.openInput))
	mineBox.OnPaste(maxBoxSize, func(int) {}, later(m.openMine))
	browser.OnDrop(func(file *browser.Blob, zone string) {
		if zone == string(mineBox) {
			later(m.openMine)(file)
		} else {
			later(m.openInput)(file)
		}
	})
	browser.OnKey(func(key string) bool {
		step, ok := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[key]
		if ok {
			m.dispatch(func() { m.goTo(m.current + step) })
		}
		return ok
	})
	browser.OnFragmentChange(func() { m.dispatch(m.restore) })
}
