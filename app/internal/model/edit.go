package model

import (
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// An Edit is a box's text after the user has changed it. Inserted is what came
// in one piece, by a paste, a drop or a phone's keyboard. If nothing did, or the
// browser cannot tell, it is empty, and the text is split at the caret.
type Edit struct{ Before, Inserted, After string }

// Text returns the box's whole text.
func (e Edit) Text() string { return e.Before + e.Inserted + e.After }

// replacesAll reports whether the edit leaves nothing of the old text.
func (e Edit) replacesAll() bool {
	return strings.TrimSpace(e.Before) == "" && strings.TrimSpace(e.After) == ""
}

// against finds an insertion that the browser did not report.
func (e Edit) against(old string) Edit {
	kept, ok := strings.CutSuffix(old, e.After)
	if inserted, grew := strings.CutPrefix(e.Before, kept); e.Inserted == "" && ok && grew && utf8.RuneCountInString(inserted) > 1 {
		return Edit{kept, inserted, e.After}
	}
	return e
}

// discards reports whether the edit takes more of the old text away than a typist's correction.
func (e Edit) discards(old string) bool {
	edited, head, tail := e.Text(), 0, 0
	for head < min(len(old), len(edited)) && old[head] == edited[head] {
		head++
	}
	for tail < min(len(old), len(edited))-head && old[len(old)-1-tail] == edited[len(edited)-1-tail] {
		tail++
	}
	gone := len(old) - head - tail
	return gone > len("S10") || gone > 1 && gone == len(old)
}

// EditInput takes what the user has just typed or pasted in the input's box.
func (m *Model) EditInput(edit Edit) {
	edit = edit.against(m.InputText())
	if m.pasteTarget().isWhole(edit, nil) {
		m.replaceInput(typedDocument(edit.Inserted))
		return
	}
	m.cancelLoading()
	m.changeInput(edit)
}

// PasteInput is [Model.EditInput] for a paste that is too large for the box, and has not entered it.
func (m *Model) PasteInput(before string, pasted File, after string) {
	target := m.pasteTarget()
	m.loadInput(pasted, func(d document, progress progress.Func) func() {
		edit := Edit{Before: before, After: after}
		// Nobody adds so much to a sample, which spares reading it twice.
		if !edit.replacesAll() && target.origin != sample {
			edit.Inserted = string(d.raw)
		}
		if edit.Inserted == "" || target.isWhole(edit, progress) {
			return func() { m.putInput(d) }
		}
		return func() { m.changeInput(edit) }
	})
}

// EditEarly takes what was typed or pasted while the page was loading, when the
// boxes held the opening sample and nothing. Either edit may be nil.
func (m *Model) EditEarly(input, mine *Edit) {
	if input != nil {
		edit, content := input.against(m.openingSample().boxText()), input.Text()
		if (pasteTarget{m.catalog, m.catalog[0], sample}).isWhole(edit, nil) {
			content = edit.Inserted
		}
		m.replaceInput(typedDocument(content))
	}
	if mine != nil {
		m.replaceMine(typedDocument(mine.Text()))
	}
	m.host.Tab.Remove(earlyKey)
}

// changeInput takes an edit within the input.
func (m *Model) changeInput(edit Edit) {
	if edit.Inserted != "" || edit.discards(m.InputText()) || !m.input.isInBox() && m.window == nil {
		m.remember()
	}
	if m.input = typedDocument(edit.Text()); m.window != nil {
		m.input.raw = m.window.splice(edit.Text())
	}
	if m.window != nil && len(m.window.shown) > MaxBoxSize {
		m.window = nil
	}
	if m.window == nil && !m.input.isInBox() {
		m.host.InputBox.Show("")
	}
	m.solve()
	m.save()
}

// InputText returns what the input's box holds.
func (m *Model) InputText() string {
	if m.window != nil {
		return m.window.shown
	}
	return m.input.boxText()
}

// A pasteTarget is what it takes to know about the input that a paste lands in.
type pasteTarget struct {
	catalog catalog.Catalog
	family  *puzzle.Family // nil unless the input has an answer
	origin  origin
}

func (m *Model) pasteTarget() pasteTarget {
	target := pasteTarget{catalog: m.catalog, origin: m.input.origin}
	if m.reading.Solution != nil {
		target.family = m.reading.Puzzle.Family
	}
	return target
}

// isWhole reports whether an insertion is an input of its own, and not a part
// for the one in the box. The puzzles' parsers decide.
func (t pasteTarget) isWhole(edit Edit, progress progress.Func) bool {
	if utf8.RuneCountInString(strings.TrimSpace(edit.Inserted)) <= len("S10") {
		return false
	}
	if edit.replacesAll() {
		return true
	}
	// After an error the job is cancelled, and the result is not used.
	alone, _ := t.catalog.ReadWithProgress([]byte(edit.Inserted), catalog.Options{}, progress)
	if alone.Fit >= puzzle.Bare && (alone.Closed || alone.PrintedBy != nil) {
		return true
	}
	joined, _ := t.catalog.ReadWithProgress([]byte(edit.Text()), catalog.Options{}, progress)
	pasted := text.Range{From: text.End([]byte(edit.Before)), To: text.End([]byte(edit.Before + edit.Inserted))}
	switch {
	case joined.Choice == 0 || !joined.Inputs[joined.Choice-1].Overlaps(pasted):
		return alone.Fit >= puzzle.Bare || t.origin == sample // or it would go unanswered
	case joined.Solution != nil || t.family == nil:
		return false
	case t.origin == sample:
		return alone.Fit == puzzle.Framed || alone.Solution != nil && alone.Puzzle.Family != t.family
	}
	return alone.Fit == puzzle.Framed && alone.Solution != nil
}
