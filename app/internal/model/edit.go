package model

import (
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// Both boxes have one rule for a paste. Over a selection, it changes only that
// part. Otherwise a text that stands on its own replaces the box, and a notice
// offers to add it instead. Anything else is ordinary editing.

var (
	pasteReplacedInput  = i18n.Text{EN: "The paste replaced the input.", ZH: "已换成你粘贴的输入。"}
	pasteReplacedOutput = i18n.Text{EN: "The paste replaced your output.", ZH: "已换成你粘贴的输出。"}
)

// An Edit is a box's text after a change. Inserted is what came in one piece,
// by a paste, a drop or a phone's keyboard. After a key it is empty, and the
// text is split at the caret.
type Edit struct {
	Before, Inserted, After string
	// OverSelection is set if Inserted took the place of selected text.
	OverSelection bool
}

// Text returns the box's whole text.
func (e Edit) Text() string { return e.Before + e.Inserted + e.After }

// fillsBox reports whether the box holds nothing but what was inserted.
func (e Edit) fillsBox() bool { return e.Before == "" && e.After == "" }

// editBetween returns the smallest edit that turns one text into another.
func editBetween(old, edited string) Edit {
	head, tail, shorter := 0, 0, min(len(old), len(edited))
	for head < shorter && old[head] == edited[head] {
		head++
	}
	for head > 0 && head < len(edited) && !utf8.RuneStart(edited[head]) {
		head--
	}
	for tail < shorter-head && old[len(old)-1-tail] == edited[len(edited)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(edited[len(edited)-tail]) {
		tail--
	}
	end := len(edited) - tail
	return Edit{Before: edited[:head], Inserted: edited[head:end], After: edited[end:]}
}

// EditInput takes what the user has just typed or pasted in the input's box.
func (m *Model) EditInput(edit Edit) {
	switch {
	case edit.Inserted == "":
		m.changeInput(edit)
	case edit.fillsBox() && (m.window == nil || m.isWholeInput(edit.Inserted)):
		m.replaceInput(typedDocument(edit.Inserted))
	case !edit.OverSelection && m.isWholeInput(edit.Inserted):
		m.pasteWholeInput(edit, typedDocument(edit.Inserted))
	default:
		m.changeInput(edit)
	}
}

// PasteLargeInput is [Model.EditInput] for a paste that is too large for the box,
// and has not entered it. So much text always stands on its own.
func (m *Model) PasteLargeInput(around Edit, pasted File) {
	m.loadInput(pasted, func(d document) {
		if around.OverSelection && !around.fillsBox() {
			around.Inserted = string(d.raw)
			m.changeInput(around)
		} else {
			m.pasteWholeInput(around, d)
		}
	})
}

func (m *Model) isWholeInput(pasted string) bool {
	reader := m.reader()
	if m.reading.Solution == nil {
		reader.chosen = nil // bare cards may be just what the text in the box lacks
	}
	reading, _ := reader.read(typedDocument(pasted), nil) // only a progress can fail
	return reading.Whole
}

// pasteWholeInput replaces the input, and offers to add the paste where around says.
func (m *Model) pasteWholeInput(around Edit, pasted document) {
	old, canAdd := m.reading.Solution, m.window == nil && !around.fillsBox()
	m.putInput(pasted)
	if !canAdd {
		return
	}
	m.offerToAdd(pasteReplacedInput, func() {
		around.Inserted = string(pasted.raw)
		added := m.addTo(old, around)
		m.remember()
		m.setInput(typedDocument(added.Text()), 0)
		if m.input.isInBox() {
			m.host.InputBox.Show(added)
		}
	})
}

// addTo adds the pasted input that is on show to the old one. It goes at the
// caret if both can then be read, and else behind the old one's last case.
func (m *Model) addTo(old *puzzle.Solution, atCaret Edit) Edit {
	pasted := m.solution()
	if old == nil || pasted == nil || old.Puzzle.Family != pasted.Puzzle.Family {
		return atCaret
	}
	both := old.Append(pasted.Input)
	if s := m.catalog.Read([]byte(atCaret.Text()), catalog.Options{}).Solution; s != nil && s.Size() == both.Size() {
		return atCaret
	}
	return Edit{Inserted: puzzle.InputText(both)}
}

// changeInput takes an edit within the input.
func (m *Model) changeInput(edit Edit) {
	m.cancelLoading()
	m.rememberEdit(m.host.InputBox, m.InputText(), edit)
	m.input = typedDocument(edit.Text())
	if m.window != nil {
		m.input.raw = m.window.splice(edit.Text())
	}
	if len(edit.Text()) > MaxBoxSize {
		m.window = nil
	}
	if m.window == nil && !m.input.isInBox() {
		m.host.InputBox.Show(Edit{})
	}
	m.solve()
	m.save()
}

// EditOutput takes what the user has just typed or pasted as their output.
func (m *Model) EditOutput(edit Edit) {
	switch {
	case edit.Inserted != "" && edit.fillsBox():
		m.replaceOutput(typedDocument(edit.Inserted))
	case !edit.OverSelection && m.isWholeOutput(edit.Inserted):
		m.replaceOutput(typedDocument(edit.Inserted))
		m.offerToAdd(pasteReplacedOutput, func() { m.replaceOutput(typedDocument(edit.Text())) })
	default:
		m.rememberEdit(m.host.OutputBox, m.output.boxText(), edit)
		m.setOutput(typedDocument(edit.Text()))
		if !m.output.isInBox() {
			m.host.OutputBox.Show(Edit{})
		}
	}
}

// PasteLargeOutput is [Model.EditOutput] for a paste that is too large for the box, and has not entered it.
func (m *Model) PasteLargeOutput(around Edit, pasted File) {
	m.loadOutput(pasted, func(d document) {
		if d.file != nil {
			m.replaceOutput(d)
			return
		}
		around.Inserted = string(d.raw)
		m.EditOutput(around)
	})
}

// isWholeOutput reports whether a paste is an output of its own. Only one line
// can be a part: of a longer answer, unless it starts as the box already does.
func (m *Model) isWholeOutput(pasted string) bool {
	switch lines := text.CountFilledLines(pasted); {
	case lines != 1:
		return lines > 1
	case m.isOutputDetached() || isOneLine(m.reading.Puzzle):
		return true
	}
	firstWord := strings.Fields(pasted)[0]
	return strings.HasPrefix(strings.TrimSpace(m.output.boxText()), firstWord) && text.CountFilledLines(m.output.boxText()) == 1
}

// isOneLine reports whether a puzzle's answer is a single line.
func isOneLine(p *puzzle.Puzzle) bool {
	return text.CountFilledLines(string(p.Solve(p.Samples[0].Input).AppendOutput(nil, 0))) == 1
}

// EditEarly takes what was typed or pasted while the page was loading, when the
// boxes held the opening sample and nothing. Either edit may be nil.
func (m *Model) EditEarly(input, output *Edit) {
	if input != nil {
		content := input.Text()
		if !input.OverSelection && m.isWholeInput(input.Inserted) {
			content = input.Inserted
		}
		m.replaceInput(typedDocument(content))
	}
	if output != nil {
		content := output.Text()
		if !output.OverSelection && m.isWholeOutput(output.Inserted) {
			content = output.Inserted
		}
		m.replaceOutput(typedDocument(content))
	}
	m.host.Tab.Remove(earlyKey)
}
