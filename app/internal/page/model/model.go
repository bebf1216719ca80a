// Package model is the page's state and every action of its user, in plain Go.
//
// It keeps two promises. What is on show is the answer to what was last given.
// And whatever text the user gave and has not undone is on show, or can be had
// back by Undo, or was said to be dropped.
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
	// format is the last puzzle chosen among those that share an input.
	format *puzzle.Puzzle
	// chosen is the last puzzle chosen of all, until an input for another is given.
	chosen *puzzle.Puzzle
	work
	history history
	visit   *visit           // nil unless a share link is on show
	window  *document.Window // nil unless the box shows a part of a large input

	// reading has no solution, and report is nil, while either is out of date.
	reading catalog.Reading
	digest  string // of the reading's input
	report  *judge.Report
	// jumpsToDifference lets the next report move the table to its first difference.
	jumpsToDifference bool
	lesson            lesson
	lastPlayID        int

	generator  generator
	jobs       jobs
	notices    noticeBoard
	addInstead func()      // what the notice of the last paste offers
	session    string      // see [Model.joinSession]
	unsaved    i18n.Phrase // why a reload would lose something, or nil
}

// A work is what a user is working on, and what one Undo brings back.
type work struct {
	input  document.Document
	choice int // among the inputs in its text, from 1; 0 for the first that can be read
	// readAs is the puzzle that the user chose for cards which could be another's too.
	readAs  *puzzle.Puzzle
	current int // the case on the table

	// output is what the user's program printed.
	output document.Document
	// outputFor is the digest of the input that the output was given for. It is
	// empty while the output waits for its input, and [noInput] if that never came.
	outputFor string

	quiz *quiz.Quiz // nil unless the user's program is being tested
	// quizInput is the digest of the input that the quiz has put on show.
	quizInput string

	// link is the fragment of the share link that the work started from. It is empty for the user's own.
	link string
}

// hasSameTexts reports whether two works fill both boxes alike.
func (w work) hasSameTexts(other work) bool {
	return w.input.Equal(other.input) && w.output.Equal(other.output)
}

// isOwn reports whether the work holds a text that only the user could give again.
func (w work) isOwn() bool { return w.input.IsOwn() || w.output.IsOwn() }

// New returns the page as it opens, in the first of the languages that it
// speaks. Nothing but [Model.View] may be called before [Model.Start].
func New(puzzles catalog.Catalog, languages ...string) *Model {
	m := &Model{catalog: puzzles, lang: i18n.Choose(languages...), format: puzzles.Default()}
	m.input = m.openingSample()
	m.reading.Puzzle, m.generator.puzzle = m.format, m.format
	m.solve()
	return m
}

// Start connects the model to a browser, and shows the share link in the
// address, or else the work that was saved.
func (m *Model) Start(host Host) {
	m.host = host
	m.restore()
	m.AddressChanged()
	m.migrateQuiz()
}

func (m *Model) openingSample() document.Document {
	return document.FromInput(m.catalog[0].Samples[0].Input)
}

// change is [Model.show] as a step that Undo takes back.
func (m *Model) change(w work) {
	m.remember()
	m.jumpsToDifference = true
	m.show(w)
	m.save()
}

// show puts other work in place of all that is on show.
func (m *Model) show(w work) {
	m.cancelLoading()
	m.cancel(m.jobs.loadOutput)
	if w.link != m.link {
		m.switchToLink(w.link)
	}
	m.host.InputBox.Show(document.Between(m.InputText(), w.input.BoxText()))
	m.host.OutputBox.Show(document.Between(m.output.BoxText(), w.output.BoxText()))
	m.work, m.window = w, nil
	m.solve()
}

// solution returns the answer on show, or nil. While a file is loading there
// is none, as that of the old input could be taken for the new.
func (m *Model) solution() *puzzle.Solution {
	if m.jobs.loadInput.Running() {
		return nil
	}
	return m.reading.Solution
}

// Lang returns the language that the page speaks.
func (m *Model) Lang() i18n.Lang { return m.lang }

// SwitchLanguage goes from either language to the other.
func (m *Model) SwitchLanguage() {
	if m.lang == i18n.Chinese {
		m.lang = i18n.English
	} else {
		m.lang = i18n.Chinese
	}
	m.saveLanguage()
}
