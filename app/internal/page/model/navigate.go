package model

import (
	"math"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

var notANumber = i18n.Text{EN: "Type a whole number from 1 up, in place of {0}.", ZH: "组号要填正整数，不能填 {0}。"}

// GoTo puts a case on the table, counted from 0, or the nearest that there is.
// While the input has an error, it is the case to show once that is mended.
func (m *Model) GoTo(index int) {
	if m.reading.Solution != nil {
		index = min(index, m.reading.Solution.Cases()-1)
	}
	index = max(0, index)
	if index != m.current {
		m.current, m.lesson = index, lesson{Mode: m.lesson.Mode}
		m.saveView()
	}
}

// GoToNumber is [Model.GoTo] for a case's number, from 1, as it was typed. It
// returns the number of the case on the table.
func (m *Model) GoToNumber(typed string) int {
	if number, ok := text.ParseNumber(typed); ok {
		m.GoTo(int(min(number, math.MaxInt32)) - 1)
	} else {
		m.notify(BadNumber, notANumber.With(text.Quote([]byte(typed))))
	}
	return m.current + 1
}

// ShowMessage selects the place that a message is about, and goes to its case.
// place is 0 for the message's own, and counts its further places from 1.
func (m *Model) ShowMessage(index, place int) {
	if index >= len(m.reading.Diagnostics) || m.jobs.loadInput.Running() || text.CheckIsText(m.input.Raw) != nil {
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
	m.marked = document.Edit{Before: before, After: m.InputText()[min(len(before)+len(selected), len(m.InputText())):]}
}

// Move goes forward or back among the cases.
func (m *Model) Move(by int) {
	if m.solution() != nil {
		m.GoTo(m.current + by)
	}
}
