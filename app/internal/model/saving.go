package model

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/persist"
)

// The keys in the stores. The loader knows latestKey, languageKey and earlyKey too.
const (
	latestKey   = "cardtable" // lasting: the work that any tab saved last
	languageKey = "cardtable.lang"
	sessionKey  = "cardtable.session"

	visitKey   = "cardtable" // in the tab: the edits to a share link
	ownKey     = "cardtable.own"
	historyKey = "cardtable.history"
	quizKey    = "cardtable.quiz"
	earlyKey   = "cardtable.early" // what was typed while the page was not live
)

var (
	inputTooLargeToKeep = i18n.Text{EN: "This input is too large to keep: a reload will forget it.", ZH: "这份输入太大，无法保存：刷新后会丢失。"}
	mineTooLargeToKeep  = i18n.Text{EN: "Your output is too large to keep: a reload will forget it.", ZH: "你的输出太大，无法保存：刷新后会丢失。"}
	inputWasNotKept     = i18n.Text{EN: "Your last input was too large to keep.", ZH: "上次的输入太大，没有保存。"}
	mineWasNotKept      = i18n.Text{EN: "Your last output was too large to keep.", ZH: "你上次的输出太大，没有保存。"}
	storageFailed       = i18n.Text{
		EN: "This browser's storage is blocked or full: a reload will forget your input.",
		ZH: "浏览器的存储被禁用或已满：刷新后输入会丢失。",
	}
	onlyInThisTab = i18n.Text{
		EN: "This browser's storage is blocked or full: closing this tab will forget your input.",
		ZH: "浏览器的存储被禁用或已满：关闭这个标签页后输入会丢失。",
	}
	forgotten = i18n.Text{EN: "Everything is forgotten, in every tab.", ZH: "所有记录都已清除，其他标签页里的也一样。"}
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
		m.warn(i18n.Describe(err))
	}
	return state, err == nil
}

// restore shows this tab's own work, or in a new tab the latest of any.
func (m *Model) restore() {
	m.session = m.host.Lasting.Get(sessionKey)
	if stamp := m.host.Tab.Get(sessionKey); stamp != "" && stamp != m.session {
		m.forgetTab()
	}
	m.restoreHistory()
	m.restoreQuiz()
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
	m.prefer(m.catalog.ByID(state.Puzzle))
	m.show(w)
	switch m.unsaved = nil; {
	case state.Dropped:
		m.unsaved = inputWasNotKept
	case state.MineDropped:
		m.unsaved = mineWasNotKept
	}
}

// save stores the work. Work on a share link stays in this tab, apart from the user's own.
func (m *Model) save() {
	state := stateOf(m.snapshot())
	state.Puzzle, state.TypedSeed = m.format.ID, m.generator.seed
	switch m.unsaved = nil; {
	case state.Dropped:
		m.unsaved = inputTooLargeToKeep
	case state.MineDropped:
		m.unsaved = mineTooLargeToKeep
	}
	m.joinSession()
	if m.visit != nil {
		if state.Link = m.visit.fragment; !put(m.host.Tab, visitKey, state.Encode()) {
			m.unsaved = storageFailed
		}
		return
	}
	encoded := state.Encode()
	switch inTab, lasting := put(m.host.Tab, ownKey, encoded), put(m.host.Lasting, latestKey, encoded); {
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
			if size := int(w.input.size() + w.mine.size()); size <= room {
				packed, room = append(packed, stateOf(w).Work), room-size
			} else if w.input.isOwn() || w.mine.isOwn() {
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
		m.warn(historyDropped)
		m.saveHistory()
	}
}

// joinSession stamps what this tab saves with a name that all tabs share until
// one of them forgets everything. So even a tab that was asleep finds out.
func (m *Model) joinSession() {
	if m.session == "" {
		name := cmp.Or(m.host.Lasting.Get(sessionKey), strconv.FormatUint(rand.Uint64(), 36))
		if m.host.Lasting.Set(sessionKey, name) == nil {
			m.session = name
		}
	}
	put(m.host.Tab, sessionKey, m.session)
}

// Forget leaves nothing for the next user of a shared PC, in any tab.
func (m *Model) Forget() {
	for _, key := range []string{latestKey, languageKey, sessionKey} {
		m.host.Lasting.Remove(key)
	}
	m.forgetWork()
}

// StorageChanged is called when another tab may have changed the lasting store.
func (m *Model) StorageChanged() {
	if m.session != "" && m.host.Lasting.Get(sessionKey) != m.session {
		m.forgetWork()
	}
}

func (m *Model) forgetWork() {
	m.forgetTab()
	m.history, m.visit, m.session, m.unsaved, m.generator.seed = history{}, nil, "", nil, ""
	m.quiz = nil // it holds the outputs of its rounds
	m.host.Address.SetFragment("")
	m.show(work{})
	m.notices.shown = nil
	m.announce(forgotten)
}

func (m *Model) forgetTab() {
	for _, key := range []string{visitKey, ownKey, historyKey, quizKey, earlyKey, sessionKey} {
		m.host.Tab.Remove(key)
	}
}
