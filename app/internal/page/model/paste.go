package model

import (
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

// Both boxes have one rule for a paste. Over the user's selection, it changes only that
// part. Otherwise a text that stands on its own replaces the box, and if that held
// the user's own, a notice offers to add it instead. Anything else is ordinary editing.

var (
	pasteReplacedInput  = i18n.Text{EN: "The paste replaced the input.", ZH: "已换成你粘贴的输入。"}
	pasteReplacedOutput = i18n.Text{EN: "The paste replaced your output.", ZH: "已换成你粘贴的输出。"}
)

// EditInput takes what the user has just typed or pasted in the input's box.
func (m *Model) EditInput(edit document.Edit) {
	switch fragment, isLink := persist.FindLinkInText(edit.Inserted); {
	case edit.Inserted == "":
		m.changeInput(edit)
	case isLink:
		m.openPastedLink(fragment, m.host.InputBox, m.InputText())
	case edit.FillsBox() && m.window == nil:
		m.replaceInput(document.FromText(edit.Inserted))
	case !m.replacesInput(edit):
		m.changeInput(edit)
	case edit.Inserted == string(m.input.Raw): // pasted twice, so what the first paste has offered still holds
		m.cancelLoading()
		m.setInput(document.FromText(edit.Inserted), 0)
	default:
		m.expectInput()
		m.pasteWholeInput(edit, document.FromText(edit.Inserted))
	}
}

// openPastedLink gives the box its old text back, and opens the link.
func (m *Model) openPastedLink(fragment string, box Box, old string) {
	box.Show(document.Edit{After: old})
	m.openLink(fragment)
}

// PasteLargeInput is [Model.EditInput] for a paste that is too large for the box,
// and has not entered it. So much text always stands on its own.
func (m *Model) PasteLargeInput(around document.Edit, pasted document.File) {
	m.loadInput(pasted, func(d document.Document) {
		if m.isOverOwnSelection(around) {
			around.Inserted = string(d.Raw)
			m.changeInput(around)
		} else {
			m.pasteWholeInput(around, d)
		}
	})
}

// isOverOwnSelection reports whether the user has selected a part of the input for a paste to replace.
func (m *Model) isOverOwnSelection(edit document.Edit) bool {
	isMarked := edit.Before == m.marked.Before && edit.After == m.marked.After
	return edit.OverSelection && !edit.FillsBox() && !isMarked
}

// replacesInput reports whether a paste takes the place of the whole input.
func (m *Model) replacesInput(edit document.Edit) bool {
	pasted := m.readText(edit.Inserted)
	switch {
	case m.isOverOwnSelection(edit):
		return false
	case pasted.Whole:
		return !m.completesLine(edit)
	case pasted.Bare && !edit.OverSelection:
		isSample := m.input.Origin == document.Sample && m.test == nil
		return isSample || m.reading.Bare && !m.reading.Whole
	}
	return false
}

// completesLine reports whether pasted cards are those that the dealer or the count before the caret lacks.
func (m *Model) completesLine(edit document.Edit) bool {
	if m.reading.Solution != nil {
		return false
	}
	before := strings.TrimSpace(edit.Before)
	joined := m.readText(before[strings.LastIndexByte(before, '\n')+1:] + "\n" + edit.Inserted)
	if joined.Solution == nil || joined.Bare {
		return false
	}
	return joined.Solution.Size() > 0 && joined.Inputs[joined.Choice-1].From.Line == 1
}

func (m *Model) readText(pasted string) catalog.Reading {
	return m.catalog.Read([]byte(pasted), catalog.Options{})
}

// pasteWholeInput replaces the input. If that was the user's own and for the same puzzle, it offers to add the paste.
func (m *Model) pasteWholeInput(around document.Edit, pasted document.Document) {
	old, family := document.Input{Document: m.input, Reading: m.reading}, m.puzzle.Family
	canAdd := m.desk == m.own && m.input.IsOwn() && m.input.IsInBox()
	m.putInput(pasted)
	if !canAdd || m.puzzle.Family != family {
		return
	}
	m.offerToAdd(pasteReplacedInput, func() {
		if m.isReading() {
			return
		}
		added, ok := old.Join(document.Input{Document: pasted, Reading: m.reading})
		if !ok {
			added = document.Edit{Before: around.Before, Inserted: string(pasted.Raw), After: around.After}
		}
		if added.Text() != string(pasted.Raw) { // the old input may have had no cases
			m.remember()
		}
		m.notices.dropNews()
		m.setInput(document.FromText(added.Text()), 0)
		if m.input.IsInBox() {
			m.host.InputBox.Show(added)
		}
	})
}

// changeInput takes an edit within the input.
func (m *Model) changeInput(edit document.Edit) {
	m.cancelLoading()
	m.rememberEdit(m.host.InputBox, edit)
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
	m.solveEdited()
	m.saveInput()
}

// EditOutput takes what the user has just typed or pasted as their output.
func (m *Model) EditOutput(edit document.Edit) {
	switch fragment, isLink := persist.FindLinkInText(edit.Inserted); {
	case isLink:
		m.openPastedLink(fragment, m.host.OutputBox, m.output.BoxText())
	case edit.Inserted != "" && edit.FillsBox():
		m.replaceOutput(document.FromText(edit.Inserted))
	case !edit.OverSelection && m.isWholeOutput(edit.Inserted):
		canAdd := m.output.IsOwn() && !m.isOutputDetached() && edit.Inserted != m.output.BoxText()
		m.replaceOutput(document.FromText(edit.Inserted))
		if canAdd {
			m.offerToAdd(pasteReplacedOutput, func() { m.replaceOutput(document.FromText(edit.Text())) })
		}
	default:
		m.changeOutput(edit)
	}
}

// changeOutput takes an edit within the output. One that was given for another
// input stays detached, unless it is a single line and has been typed anew.
func (m *Model) changeOutput(edit document.Edit) {
	old, edited := m.output.BoxText(), edit.Text()
	isRetyped := text.CountFilledLines(edited) <= 1 && strings.TrimSpace(edited) != strings.TrimSpace(old)
	m.rememberEdit(m.host.OutputBox, edit)
	m.putOffCauses(edit)
	if m.isOutputDetached() && !isRetyped {
		m.output = document.FromText(edited)
		m.saveOutput()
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
	case m.isOutputDetached() || isOneLine(m.puzzle):
		return true
	}
	old := m.output.BoxText()
	return text.CountFilledLines(old) == 1 && strings.Fields(old)[0] == strings.Fields(pasted)[0]
}

// isOneLine reports whether a puzzle's answer is a single line.
func isOneLine(p *puzzle.Puzzle) bool {
	return text.CountFilledLines(string(p.Solve(p.Samples[0].Input).AppendOutput(nil, 0))) == 1
}

// offerToAdd says that a paste has replaced a box's text.
func (m *Model) offerToAdd(news i18n.Phrase, add func()) {
	m.notices.add(Notice{Code: PasteReplaced, Text: news, addInstead: add})
}

// AddInstead adds the last paste to the text that it has replaced.
func (m *Model) AddInstead() {
	for _, n := range m.notices.shown {
		if n.Code == PasteReplaced {
			n.addInstead()
		}
	}
}
