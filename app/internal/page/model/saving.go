package model

import (
	"cmp"
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
)

// The keys in the stores. The loader knows latestKey, languageKey and earlyKey too.
const (
	// In the lasting store:
	latestKey   = "cardtable" // the work that any tab saved last
	languageKey = "cardtable.lang"
	sessionKey  = "cardtable.session"

	// In the tab's store, which has a sessionKey too:
	visitKey   = "cardtable" // the share link on show, with its changes
	ownKey     = "cardtable.own"
	historyKey = "cardtable.history"
	quizKey    = "cardtable.quiz"  // only read: see [Model.migrateQuiz]
	earlyKey   = "cardtable.early" // what was typed while the page was not live
)

var (
	inputTooLargeToKeep  = i18n.Text{EN: "This input is too large to keep: a reload will forget it.", ZH: "这份输入太大，无法保存：刷新后会丢失。"}
	outputTooLargeToKeep = i18n.Text{EN: "Your output is too large to keep: a reload will forget it.", ZH: "你的输出太大，无法保存：刷新后会丢失。"}
	inputWasNotKept      = i18n.Text{EN: "Your last input was too large to keep.", ZH: "上次的输入太大，没有保存。"}
	outputWasNotKept     = i18n.Text{EN: "Your last output was too large to keep.", ZH: "你上次的输出太大，没有保存。"}
	storageFailed        = i18n.Text{
		EN: "This browser's storage is blocked or full: a reload will forget your input.",
		ZH: "浏览器的存储被禁用或已满：刷新后输入会丢失。",
	}
	onlyInThisTab = i18n.Text{
		EN: "This browser's storage is blocked or full: closing this tab will forget your input.",
		ZH: "浏览器的存储被禁用或已满：关闭这个标签页后输入会丢失。",
	}
)

// SavedLanguage returns the language that the user has chosen, or "".
func SavedLanguage(lasting Store) string {
	if lang := lasting.Get(languageKey); lang != "" {
		return lang
	}
	state, _ := persist.Decode(lasting.Get(latestKey)) // restore reports the error
	return state.Lang
}

func (m *Model) saveLanguage() {
	_ = m.host.Lasting.Set(languageKey, string(m.lang)) // then the browser's language is used
}

// load returns the state that a store holds under a key, if any.
func (m *Model) load(store Store, key string) (persist.State, bool) {
	stored := store.Get(key)
	if stored == "" {
		return persist.State{}, false
	}
	state, err := persist.Decode(stored)
	if err != nil {
		m.notify(StorageFailed, i18n.Describe(err))
	}
	return state, err == nil
}

// restore shows this tab's own work, or in a new tab the latest of any.
func (m *Model) restore() {
	m.session = m.host.Lasting.Get(sessionKey)
	if m.hasEnded(m.host.Tab.Get(sessionKey)) {
		m.forgetTab()
	}
	m.restoreHistory()
	state, ok := m.load(m.host.Tab, ownKey)
	if !ok {
		state, ok = m.load(m.host.Lasting, latestKey)
	}
	if !ok {
		m.show(m.work)
		return
	}
	if state.Lang != "" {
		m.saveLanguage()
	}
	m.generator.seed = state.TypedSeed
	m.showState(state)
	m.joinSession()
	// From now on a reload shows this, whatever other tabs save.
	_ = m.host.Tab.Set(ownKey, state.Encode()) // the next save says if it cannot
}

func (m *Model) showState(state persist.State) {
	w := m.workOf(state.Work)
	if state.Untouched {
		w.input = m.openingSample()
	}
	if w.link != m.link {
		m.switchToLink(w.link) // now, or the link's format would displace the stored one
		m.link = w.link
	}
	m.setFormat(m.catalog.ByID(state.Puzzle))
	m.unsaved, m.jumpsToDifference = nil, true
	m.show(w)
	switch {
	case state.Dropped:
		m.unsaved = inputWasNotKept
	case state.OutputDropped:
		m.unsaved = outputWasNotKept
	}
}

// migrateQuiz moves the rounds that an earlier release kept under a key of their own into the work.
func (m *Model) migrateQuiz() {
	stored := persist.DecodeQuiz(m.host.Tab.Get(quizKey))
	if q := m.quizOf(stored); q != nil {
		m.quiz, m.quizInput = q, stored.Digest
		m.save()
	}
	m.host.Tab.Remove(quizKey)
}

// save stores the work. Work on a share link stays in this tab, apart from the user's own.
func (m *Model) save() {
	state := stateOf(m.snapshot())
	state.Puzzle, state.TypedSeed = m.format.ID, m.generator.seed
	m.unsaved = nil
	switch {
	case state.Dropped:
		m.unsaved = inputTooLargeToKeep
	case state.OutputDropped:
		m.unsaved = outputTooLargeToKeep
	}
	m.joinSession()
	if m.visit != nil {
		if !put(m.host.Tab, visitKey, state.Encode()) {
			m.unsaved = storageFailed
		}
		return
	}
	encoded := state.Encode()
	inTab, lasting := put(m.host.Tab, ownKey, encoded), put(m.host.Lasting, latestKey, encoded)
	switch {
	case !inTab:
		m.unsaved = storageFailed
	case !lasting:
		m.unsaved = cmp.Or[i18n.Phrase](m.unsaved, onlyInThisTab)
	}
}

// put removes what it cannot replace, or older work would come back as if it were this.
func put(store Store, key, value string) bool {
	err := store.Set(key, value)
	if err != nil {
		store.Remove(key)
	}
	return err == nil
}

// saveHistory keeps as much of the history as fits, the nearest first.
func (m *Model) saveHistory() {
	var saved persist.History
	room := persist.MaxText / 2
	pack := func(works []work) (packed []persist.Work) {
		for _, w := range slices.Backward(works) {
			state := stateOf(w)
			state.Case = w.current
			if size := state.Size(); size <= room && !state.Dropped && !state.OutputDropped {
				packed, room = append(packed, state.Work), room-size
			} else if w.isOwn() {
				saved.Dropped = true
			}
		}
		slices.Reverse(packed)
		return packed
	}
	saved.Undo = pack(m.history.undo)
	saved.Redo = pack(m.history.redo)
	if !put(m.host.Tab, historyKey, saved.Encode()) {
		put(m.host.Tab, historyKey, persist.History{Dropped: true}.Encode())
	}
}

func (m *Model) restoreHistory() {
	saved := persist.DecodeHistory(m.host.Tab.Get(historyKey))
	for _, w := range saved.Undo {
		m.history.undo = append(m.history.undo, m.workOf(w))
	}
	for _, w := range saved.Redo {
		m.history.redo = append(m.history.redo, m.workOf(w))
	}
	if saved.Dropped {
		m.notify(StorageFailed, historyDropped)
		m.saveHistory()
	}
}
