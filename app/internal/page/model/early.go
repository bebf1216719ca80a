package model

import (
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/page/document"
)

// EditEarly takes what was typed or pasted while the page was loading, when the
// boxes held the opening sample and nothing. Either edit may be nil.
func (m *Model) EditEarly(input, output *document.Edit) {
	problems := m.notices.shown
	if input != nil {
		m.takeEarlyInput(*input)
	}
	if output != nil {
		takeEarly(*output, "", m.isWholeOutput, m.replaceOutput)
	}
	for _, problem := range problems { // a new input has cleared them, unread
		m.notices.add(problem)
	}
	m.host.Tab.Remove(earlyKey)
}

func (m *Model) takeEarlyInput(edit document.Edit) {
	fragment, isLink := persist.FindLinkInText(edit.Inserted)
	if isLink {
		m.openLink(fragment)
		return
	}
	sample := openingWork(m.catalog.Default()).input.BoxText()
	takeEarly(edit, sample, func(pasted string) bool {
		reading := m.readText(pasted)
		return reading.Whole || reading.Bare && edit.Before+edit.After == sample
	}, m.replaceInput)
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
