package model

import (
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

// Both boxes have one rule for a paste. Over a selection, it changes only that
// part. Otherwise a text that stands on its own replaces the box, and a notice
// offers to add it instead. Anything else is ordinary editing.

var (
	pasteReplacedInput  = i18n.Text{EN: "The paste replaced the input.", ZH: "已换成你粘贴的输入。"}
	pasteReplacedOutput = i18n.Text{EN: "The paste replaced your output.", ZH: "已换成你粘贴的输出。"}
)

// EditInput takes what the user has just typed or pasted in the input's box.
func (m *Model) EditInput(edit document.Edit) {
	switch {
	case edit.Inserted == "":
		m.changeInput(edit)
	case edit.FillsBox() && (m.window == nil || m.isWholeInput(edit.Inserted)):
		m.replaceInput(document.FromText(edit.Inserted))
	case !edit.OverSelection && m.isWholeInput(edit.Inserted):
		m.expectInput()
		m.pasteWholeInput(edit, document.FromText(edit.Inserted))
	default:
		m.changeInput(edit)
	}
}

// PasteLargeInput is [Model.EditInput] for a paste that is too large for the box,
// and has not entered it. So much text always stands on its own.
func (m *Model) PasteLargeInput(around document.Edit, pasted document.File) {
	m.loadInput(pasted, func(d document.Document) {
		if around.OverSelection && !around.FillsBox() {
			around.Inserted = string(d.Raw)
			m.changeInput(around)
		} else {
			m.pasteWholeInput(around, d)
		}
	})
}

func (m *Model) isWholeInput(pasted string) bool {
	reader := m.reader()
	if m.reading.Solution == nil {
		// Cards without a count or a dealer may complete the text in the box.
		reader.Chosen = nil
	}
	reading, _ := reader.Read(document.FromText(pasted), nil)
	return reading.Whole
}

// pasteWholeInput replaces the input, and offers to add the paste where around says.
func (m *Model) pasteWholeInput(around document.Edit, pasted document.Document) {
	old, canAdd := m.reading.Solution, m.window == nil && !around.FillsBox()
	m.putInput(pasted)
	if !canAdd {
		return
	}
	m.offerToAdd(pasteReplacedInput, func() {
		around.Inserted = string(pasted.Raw)
		added := m.addTo(old, around)
		m.remember()
		m.setInput(document.FromText(added.Text()), 0)
		if m.input.IsInBox() {
			m.host.InputBox.Show(added)
		}
	})
}

// addTo adds the pasted input that is on show to the old one. It goes at the
// caret if both can then be read, and else behind the old one's last case.
func (m *Model) addTo(old *puzzle.Solution, atCaret document.Edit) document.Edit {
	pasted := m.solution()
	if old == nil || pasted == nil || old.Puzzle.Family != pasted.Puzzle.Family {
		return atCaret
	}
	both := old.Append(pasted.Input)
	if s := m.catalog.Read([]byte(atCaret.Text()), catalog.Options{}).Solution; s != nil && s.Size() == both.Size() {
		return atCaret
	}
	return document.Edit{Inserted: puzzle.InputText(both)}
}

// changeInput takes an edit within the input.
func (m *Model) changeInput(edit document.Edit) {
	m.cancelLoading()
	m.rememberEdit(m.host.InputBox, m.InputText(), edit)
	m.input = document.FromText(edit.Text())
	if m.window != nil {
		m.input = m.window.Splice(edit.Text())
	}
	if len(edit.Text()) > document.MaxBoxSize {
		m.window = nil
	}
	if m.window == nil && !m.input.IsInBox() {
		m.host.InputBox.Show(document.Edit{})
	}
	m.solve()
	m.save()
}

// EditOutput takes what the user has just typed or pasted as their output.
func (m *Model) EditOutput(edit document.Edit) {
	switch {
	case edit.Inserted != "" && edit.FillsBox():
		m.replaceOutput(document.FromText(edit.Inserted))
	case !edit.OverSelection && m.isWholeOutput(edit.Inserted):
		m.replaceOutput(document.FromText(edit.Inserted))
		m.offerToAdd(pasteReplacedOutput, func() { m.replaceOutput(document.FromText(edit.Text())) })
	default:
		m.changeOutput(edit)
	}
}

// changeOutput takes an edit within the output. One that was given for another
// input stays detached, unless it is a single line and has been typed anew.
func (m *Model) changeOutput(edit document.Edit) {
	old, edited := m.output.BoxText(), edit.Text()
	isRetyped := text.CountFilledLines(edited) <= 1 && strings.TrimSpace(edited) != strings.TrimSpace(old)
	m.rememberEdit(m.host.OutputBox, old, edit)
	if m.isOutputDetached() && !isRetyped {
		m.output = document.FromText(edited)
		m.save()
	} else {
		m.setOutput(document.FromText(edited))
	}
	if !m.output.IsInBox() {
		m.host.OutputBox.Show(document.Edit{})
	}
}

// PasteLargeOutput is [Model.EditOutput] for a paste that is too large for the box, and has not entered it.
func (m *Model) PasteLargeOutput(around document.Edit, pasted document.File) {
	m.loadOutput(pasted, func(d document.Document) {
		if d.File != nil {
			m.replaceOutput(d)
			return
		}
		around.Inserted = string(d.Raw)
		m.EditOutput(around)
	})
}

// isWholeOutput reports whether a paste is an output of its own. Two lines or more
// are. One is if the answer is one line, if the box holds an output for another
// input, or if the box's only line starts with the same word.
func (m *Model) isWholeOutput(pasted string) bool {
	switch lines := text.CountFilledLines(pasted); {
	case lines != 1:
		return lines > 1
	case m.isOutputDetached() || isOneLine(m.reading.Puzzle):
		return true
	}
	old := m.output.BoxText()
	return text.CountFilledLines(old) == 1 && strings.Fields(old)[0] == strings.Fields(pasted)[0]
}

// isOneLine reports whether a puzzle's answer is a single line.
func isOneLine(p *puzzle.Puzzle) bool {
	return text.CountFilledLines(string(p.Solve(p.Samples[0].Input).AppendOutput(nil, 0))) == 1
}

// EditEarly takes what was typed or pasted while the page was loading, when the
// boxes held the opening sample and nothing. Either edit may be nil.
func (m *Model) EditEarly(input, output *document.Edit) {
	problems := m.notices.shown
	if input != nil {
		takeEarly(*input, m.openingSample().BoxText(), m.isWholeInput, m.replaceInput)
	}
	if output != nil {
		takeEarly(*output, "", m.isWholeOutput, m.replaceOutput)
	}
	m.notices.shown = problems
	m.host.Tab.Remove(earlyKey)
}

// takeEarly lets the last paste replace a box's text. Whatever else the user had put there is one Undo away.
func takeEarly(edit document.Edit, opening string, isWhole func(string) bool, replace func(document.Document)) {
	replacesBox := !edit.OverSelection && isWhole(edit.Inserted)
	if !replacesBox || edit.Before+edit.After != opening {
		replace(document.FromText(edit.Text()))
	}
	if replacesBox {
		replace(document.FromText(edit.Inserted))
	}
}

// offerToAdd says that a paste has replaced a box's text, with any other news of that paste.
func (m *Model) offerToAdd(news i18n.Phrase, add func()) {
	if other := m.notices.find(PuzzleChanged); other != nil {
		news = twoSentences.With(news, other.Text)
	}
	m.notices.add(Notice{Code: PasteReplaced, Text: news})
	m.addInstead = add
}

// AddInstead adds the last paste to the text that it has replaced.
func (m *Model) AddInstead() {
	if m.notices.find(PasteReplaced) != nil {
		m.addInstead()
	}
}
