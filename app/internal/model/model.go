// Package model is the page's state and every action of its user, in plain Go.
//
// It keeps two promises. What is on show is the answer to what was last given.
// And whatever text the user gave is on show, or can be had back by Undo, or
// was said to be dropped.
package model

import (
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
)

// A Model is one tab's state. It is not safe for concurrent use: background
// work reaches it through [Scheduler.Post].
type Model struct {
	host    Host
	catalog catalog.Catalog

	lang   i18n.Lang
	format *puzzle.Puzzle // the last one chosen among siblings
	chosen *puzzle.Puzzle // the last one chosen of all, until an input overrules it
	work
	history history
	visit   *visit  // nil unless a share link is on show
	window  *window // nil unless the box shows a part of a large input

	// reading has no solution, and report is nil, while either is out of date.
	reading catalog.Reading
	digest  string // of the reading's input
	report  *judge.Report
	current int // the case on the table
	lesson  lesson
	quiz    *quiz // nil unless the user's program is being tested

	generator generator
	jobs      jobs
	notices   notices
	session   string      // see [Model.StorageChanged]
	unsaved   i18n.Phrase // why a reload would lose something, or nil
}

// A work is what a user is working on.
type work struct {
	input  document
	choice int // among the inputs in its text, from 1; 0 for the likeliest
	// readAs is a puzzle that the user chose, and that alone makes sense of the input.
	readAs *puzzle.Puzzle

	mine document
	// mineFor is the digest of the input that mine was given for. It is empty
	// until there is an input that can be read.
	mineFor string
}

// New returns the page as it opens, in the first of the languages that it
// speaks. Nothing but [Model.View] may be called before [Model.Start].
func New(puzzles catalog.Catalog, languages ...string) *Model {
	m := &Model{catalog: puzzles, lang: i18n.Choose(languages...), format: puzzles.Default()}
	m.input, m.generator.puzzle = m.openingSample(), m.format
	m.solve()
	return m
}

// Start connects the model to a browser, and shows the share link in the
// address, or else the work that was saved.
func (m *Model) Start(host Host) {
	m.host = host
	m.restore()
	m.AddressChanged()
}

func (m *Model) openingSample() document {
	return document{raw: []byte(puzzle.InputText(m.catalog[0].Samples[0].Input)), origin: sample}
}

// show puts other work in place of all that is on show.
func (m *Model) show(w work) {
	m.cancelLoading()
	m.cancel(&m.jobs.loadMine)
	m.work, m.window, m.current = w, nil, 0
	m.host.InputBox.Show(w.input.boxText())
	m.host.MineBox.Show(w.mine.boxText())
	m.solve()
}

// solution returns the answer on show, or nil. While a file is loading there
// is none, as that of the old input could be taken for the new.
func (m *Model) solution() *puzzle.Solution {
	if m.jobs.loadInput != nil {
		return nil
	}
	return m.reading.Solution
}

// GoTo puts a case on the table, counted from 0, or the nearest that there is.
func (m *Model) GoTo(index int) {
	if s := m.solution(); s != nil {
		if index = max(0, min(index, s.Cases()-1)); index != m.current {
			m.current, m.lesson = index, lesson{mode: m.lesson.mode}
		}
	}
}

// Move goes forward or back among the cases.
func (m *Model) Move(by int) { m.GoTo(m.current + by) }

// ChoosePuzzle answers the input as the puzzle with the given ID does. If the
// input is none of its own, that puzzle's sample takes its place.
func (m *Model) ChoosePuzzle(id string) {
	p := m.catalog.ByID(id)
	m.chosen = p
	if isBusy := m.jobs.loadInput != nil || m.jobs.read != nil; !isBusy && p.Family != m.reading.Puzzle.Family {
		if m.prefer(p); m.reading.Solution == nil && m.reading.Guessed && !m.input.isLarge() {
			m.solve()
			m.save()
		}
		if m.reading.Puzzle.Family != p.Family {
			m.ChooseSample(p.Stem, 0)
		}
	} else if isBusy && len(p.Puzzles) == 1 {
		m.announce(stillReading)
	} else if m.prefer(p) {
		m.cancel(&m.jobs.copy)
		m.applyFormat()
		m.check()
		m.save()
	}
}

// prefer remembers a format, and reports whether that is a change. A puzzle
// without siblings is no choice, and must not displace an earlier one.
func (m *Model) prefer(p *puzzle.Puzzle) bool {
	if p == nil || p == m.format || len(p.Puzzles) == 1 {
		return false
	}
	m.format = p
	return true
}

// applyFormat needs no second reading, as siblings share their input.
func (m *Model) applyFormat() {
	if r := &m.reading; r.Puzzle.Family == m.format.Family {
		if r.Puzzle = m.format; r.Solution != nil {
			r.Solution = m.format.Solve(r.Solution.Input)
		}
	}
}

// holdToChoice keeps the chosen puzzle while there is no input, and says so if an input is another's.
func (m *Model) holdToChoice() {
	switch r := &m.reading; {
	case m.chosen == nil || m.chosen.Family == r.Puzzle.Family:
	case r.Blank:
		r.Puzzle = m.chosen
	case r.Solution != nil:
		if m.input.isOwn() {
			m.announce(otherPuzzle.With(r.Puzzle.Title, m.chosen.Title))
		}
		m.chosen = nil
	}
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
