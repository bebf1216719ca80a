package model

import (
	"math"

	"cardtable/app/internal/document"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	otherPuzzle  = i18n.Text{EN: "This input is for {0}, so the puzzle has changed.", ZH: "这是“{0}”的输入，已为你切换题目。"}
	stillReading = i18n.Text{EN: "The input is still being read. Choose again when it is done.", ZH: "还在读取输入，请等它读完再选。"}
	notANumber   = i18n.Text{EN: "{0} is not a whole number.", ZH: "{0} 不是整数。"}
)

// ChoosePuzzle answers the input as the puzzle with the given ID does. If the
// input is not for that puzzle, its sample takes the input's place.
func (m *Model) ChoosePuzzle(id string) {
	p := m.catalog.ByID(id)
	if m.isReading() && !hasFormats(p.Family) {
		m.announce(stillReading)
		return
	}
	m.dropNews()
	m.chosen, m.seeksDifference = p, true
	m.setFormat(p)
	switch {
	case m.isReading() || p.Family == m.reading.Puzzle.Family:
		m.cancel(&m.jobs.copy)
		m.applyFormat()
		m.check()
	case m.reading.Ambiguous && !m.input.IsLarge():
		m.solve()
	}
	if !m.isReading() && p.Family != m.reading.Puzzle.Family {
		m.replaceInput(document.FromInput(p.Samples[0].Input))
	}
	m.save()
}

func hasFormats(family *puzzle.Family) bool { return len(family.Puzzles) > 1 }

// setFormat ignores a puzzle that is alone in its family: choosing it must not
// displace the format that was chosen for the others.
func (m *Model) setFormat(p *puzzle.Puzzle) {
	if p != nil && hasFormats(p.Family) {
		m.format = p
	}
}

// preferredIn returns the puzzle of a family that the user has chosen, or else its first.
func (m *Model) preferredIn(family *puzzle.Family) *puzzle.Puzzle {
	if m.format.Family == family {
		return m.format
	}
	return family.Puzzles[0]
}

// applyFormat needs no second reading, as a family's puzzles share their input.
func (m *Model) applyFormat() {
	r := &m.reading
	if r.Puzzle.Family != m.format.Family {
		return
	}
	r.Puzzle = m.format
	if r.Solution != nil {
		r.Solution = m.format.Solve(r.Solution.Input)
	}
	m.quiz = m.quiz.In(m.format)
}

// overruleChoice says so if an input is not for the puzzle that was chosen.
func (m *Model) overruleChoice() {
	s := m.reading.Solution
	if s == nil || m.chosen == nil || m.chosen.Family == s.Puzzle.Family {
		return
	}
	if m.input.IsOwn() {
		m.announce(otherPuzzle.With(s.Puzzle.Name))
	}
	m.chosen = nil
}

// GoTo puts a case on the table, counted from 0, or the nearest that there is.
func (m *Model) GoTo(index int) {
	s := m.solution()
	if s == nil {
		return
	}
	index = max(0, min(index, s.Cases()-1))
	if index != m.current {
		m.current, m.lesson = index, lesson{mode: m.lesson.mode}
	}
}

// GoToNumber is [Model.GoTo] for a case's number, from 1, as it was typed. It
// returns the number of the case on the table.
func (m *Model) GoToNumber(typed string) int {
	if number, ok := text.ParseNumber(typed); ok {
		m.GoTo(int(min(number, math.MaxInt32)) - 1)
	} else {
		m.announce(notANumber.With(text.Quote([]byte(typed))))
	}
	return m.current + 1
}

// ShowMessage selects the place that a message is about, and goes to its case.
// place is 0 for the message's own, and counts its further places from 1.
func (m *Model) ShowMessage(index, place int) {
	if index >= len(m.reading.Diagnostics) || m.jobs.loadInput != nil || text.CheckIsText(m.input.Raw) != nil {
		return
	}
	d := m.reading.Diagnostics[index]
	if d.Case > 0 {
		m.GoTo(d.Case - 1)
	}
	spot := d.Range
	if place > 0 && place <= len(d.Others) {
		spot = d.Others[place-1]
	}
	before, selected, window := m.input.Locate(spot)
	m.window = window
	m.host.InputBox.Show(document.Edit{After: m.InputText()})
	m.host.InputBox.Select(before, selected)
}

// Move goes forward or back among the cases.
func (m *Model) Move(by int) { m.GoTo(m.current + by) }
