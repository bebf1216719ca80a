// Package model is the page's state and every action of its user, in plain Go.
//
// The user has a work of their own for each puzzle. A share link and a test
// each have another, which lies over the user's and is never written to it.
// Whatever is done in any number of tabs, a new tab has, for each puzzle, the
// last text that the user put there.
package model

import (
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// A Model is one tab's state. It is not safe for concurrent use: background
// work reaches it through its host's scheduler.
type Model struct {
	host    Host
	catalog catalog.Catalog

	lang i18n.Lang

	// desk is the one on show: the test's, or else the link's, or else own.
	*desk
	own  *desk
	link *visit // nil unless a share link is open
	test *desk  // nil unless a round of the quiz is on show
	// shelf holds the user's work for the puzzles that are not on their desk.
	shelf map[*puzzle.Family]work

	quiz *quiz.Quiz // nil unless the user's program is being tested
	// quizInput is the digest of the input that the quiz has put on show.
	quizInput string

	// chosen is the puzzle that the user has clicked, for as long as it stays on show.
	// It settles whose bare cards are, where they could be either puzzle's.
	chosen *puzzle.Puzzle
	window *document.Window // nil unless the box shows a part of a large input
	// marked is the text round what a click on a message has selected.
	marked document.Edit

	// reading has no solution, and report is nil, while either is out of date.
	reading catalog.Reading
	digest  string // of the reading's input
	report  *judge.Report
	// awaitsPause is set while the report lacks its causes: see [Model.putOffCauses].
	awaitsPause bool
	keysPressed int // tells the timer of the last key from those of earlier ones
	// jumpsToDifference lets the next report move the table to its first difference.
	jumpsToDifference bool
	lesson            lesson
	lastPlayID        int // see [lesson.PlayID]

	generator Generator
	jobs      jobs
	notices   noticeBoard

	session string // see [Model.joinSession]
	// saved is what this tab has last read or written under each key, and
	// unsaved why a reload would not bring that back.
	saved   map[string]string
	unsaved map[string]i18n.Phrase
}

// A desk is a work, and the changes that have led to it.
type desk struct {
	work
	history history
}

// New returns the page as it opens, in the first of the languages that it
// speaks. Nothing but [Model.View] may be called before [Model.Start].
func New(puzzles catalog.Catalog, languages ...string) *Model {
	m := &Model{catalog: puzzles, lang: i18n.Choose(languages...)}
	m.reset()
	m.solve()
	return m
}

// reset gives each puzzle its first sample, and keeps no other work.
func (m *Model) reset() {
	m.shelf = map[*puzzle.Family]work{}
	for _, family := range m.catalog {
		m.shelf[family] = openingWork(family.Puzzles[0])
	}
	m.own = &desk{work: openingWork(m.catalog.Default())}
	m.desk, m.link, m.test, m.quiz, m.chosen = m.own, nil, nil, nil, nil
	m.saved, m.unsaved = map[string]string{}, map[string]i18n.Phrase{}
	m.generator = Generator{Puzzle: m.puzzle}
}

// Start connects the model to a browser, and shows the share link in the
// address, or else the work that was saved.
func (m *Model) Start(host Host) {
	m.host = host
	m.dropForgotten()
	stray := m.migrate()
	m.restore()
	m.AddressChanged()
	if stray != nil {
		m.keepStray(*stray)
	}
}

// ownWork returns the user's work for a puzzle, whether or not it is on show.
func (m *Model) ownWork(family *puzzle.Family) work {
	if m.own.puzzle.Family == family {
		return m.own.work
	}
	return m.shelf[family]
}

// show puts a work on a desk, and that desk on show. It saves nothing.
func (m *Model) show(d *desk, w work) {
	m.host.InputBox.Show(document.Between(m.InputText(), w.input.BoxText()))
	m.lay(d, w)
	m.window = nil
	m.solve()
}

// lay is [Model.show] without filling the input's box or reading it, for a work whose input is about to be replaced.
func (m *Model) lay(d *desk, w work) {
	m.notices.dropNews()
	m.cancelLoading()
	m.cancel(m.jobs.loadOutput)
	if m.chosen != nil && m.chosen.Family != w.puzzle.Family {
		m.chosen = nil
	}
	m.host.OutputBox.Show(document.Between(m.output.BoxText(), w.output.BoxText()))
	m.shelf[m.own.puzzle.Family] = m.own.work
	m.desk, d.work = d, w
}

// solution returns the answer on show, or nil. While a file is loading there
// is none, as that of the old input could be taken for the new.
func (m *Model) solution() *puzzle.Solution {
	if m.jobs.loadInput.Running() {
		return nil
	}
	return m.reading.Solution
}

// SwitchLanguage goes from either language to the other.
func (m *Model) SwitchLanguage() {
	if m.lang == i18n.Chinese {
		m.lang = i18n.English
	} else {
		m.lang = i18n.Chinese
	}
	m.saveLanguage()
}
