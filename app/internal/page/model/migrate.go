package model

import (
	"slices"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// Earlier releases kept one work for both puzzles and the test, under these
// keys. A tab of theirs may still be open and write to them, so they are only
// read and removed, and never displace newer work.
const (
	oldLatestKey = "cardtable"      // in the lasting store
	oldOwnKey    = "cardtable.own"  // in the tab's
	oldQuizKey   = "cardtable.quiz" // in the tab's
)

var strayWork = i18n.Text{
	EN: "An older Cardtable has saved other work. Press Undo to see it.",
	ZH: "旧版本的 Cardtable 还保存了另一份内容，点“撤销”可以查看。",
}

// migrate moves what an earlier release has stored to today's keys. It returns the work that found no place, if any.
func (m *Model) migrate() (stray *work) {
	lasting, tab := m.host.Lasting, m.host.Tab
	latest, hasLatest := m.decode(oldLatestKey, lasting.Get(oldLatestKey))
	own, hasOwn := m.decode(oldOwnKey, tab.Get(oldOwnKey))
	rounds := persist.DecodeQuiz(tab.Get(oldQuizKey))
	if rounds.Puzzle != "" {
		own.Quiz = &rounds
		if latest.Input == own.Input {
			latest.Quiz = &rounds
		}
	}
	if latest.Lang != "" {
		m.saveLanguage()
	}

	if hasLatest && !m.adopt(lasting, latest) {
		w, _ := m.workOfOld(latest.Work)
		stray = &w
	}
	if stray == nil || keysOf(stray.puzzle.Family).hasTextIn(lasting) { // or else the store is full
		lasting.Remove(oldLatestKey)
	}
	if hasOwn {
		m.adopt(tab, own)
		m.adopt(lasting, own)
	}
	tab.Remove(oldOwnKey)
	tab.Remove(oldQuizKey)
	return stray
}

// adopt writes an old state to a store, unless that has newer work for its puzzle. It reports whether it did.
func (m *Model) adopt(store Store, old persist.State) bool {
	m.joinSession()
	fill := func(key string, state persist.State) bool {
		return store.Get(key) == "" && put(store, key, state.Encode())
	}
	format := m.workOf(old.Work).puzzle
	if old.Untouched {
		old.Input = puzzle.InputText(format.Samples[0].Input)
	}
	w, isRound := m.workOfOld(old.Work)
	if isRound {
		old.Puzzle = w.puzzle.ID
		fill(testKey, old)
		w = m.workBeforeTest(old.Work)
	} else if old.Quiz != nil {
		fill(testKey, waitingTest(*old.Quiz))
	}
	fill(pageKey, persist.State{Work: persist.Work{Puzzle: w.puzzle.ID}, TypedSeed: old.TypedSeed})
	// The format of the deals was kept even while poker was on show.
	fill(keysOf(format.Family).view, openingWork(format).state().ViewPart())

	keys, state := keysOf(w.puzzle.Family), w.state()
	if keys.hasTextIn(store) || isRound && !w.isOwn() {
		return isRound // which has found its place above
	}
	state.Dropped, state.OutputDropped = old.Dropped, old.OutputDropped
	put(store, keys.view, state.ViewPart().Encode())
	return fill(keys.input, state.InputPart()) && fill(keys.output, state.OutputPart())
}

// workBeforeTest returns what a test of an earlier release has pushed into this tab's history.
func (m *Model) workBeforeTest(test persist.Work) work {
	rounds := append([]persist.Work{test}, test.Quiz.Rounds...)
	for _, stored := range slices.Backward(persist.DecodeHistory(m.host.Tab.Get(historyKey)).Undo) {
		w, isRound := m.workOfOld(stored)
		isRound = isRound || slices.ContainsFunc(rounds, func(round persist.Work) bool { return round.Input == stored.Input })
		if !isRound && stored.Link == "" {
			return w
		}
	}
	return openingWork(m.workOf(test).puzzle)
}

// workOfOld is [Model.workOf] for a work that names no puzzle, but at most a
// format. It also reports whether that is a round of a test.
func (m *Model) workOfOld(stored persist.Work) (w work, isRound bool) {
	w = m.workOf(stored)
	reader := document.Reader{Catalog: m.catalog, Options: catalog.Options{Preferred: w.puzzle, Choice: w.choice}, Chosen: w.readAs}
	reading, p := reader.Glance(w.input)
	if p.Family != w.puzzle.Family {
		w.puzzle = p
	}
	return w, stored.Quiz != nil && reading.Solution != nil && stored.Quiz.Digest == document.Digest(reading.Solution, nil)
}

// keepStray puts an earlier release's work one Undo away from the newer work that has its place.
func (m *Model) keepStray(w work) {
	if w.isOwn() && !w.hasSameTexts(m.ownWork(w.puzzle.Family)) {
		m.keepForUndo(w)
		m.notify(StorageFailed, strayWork)
	}
}
