package model

import (
	"cmp"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
)

// The keys in the stores, beside those of [keysOf]. The loader knows languageKey,
// sessionKey and earlyKey too.
const (
	// In both stores:
	pageKey    = "cardtable.page" // the puzzle on show, and the generator's seed
	testKey    = "cardtable.test"
	sessionKey = "cardtable.session"

	// In the lasting store:
	languageKey = "cardtable.lang"

	// In the tab's store:
	linkKey     = "cardtable" // the last share link, with its changes
	linkTestKey = "cardtable.link-test"
	historyKey  = "cardtable.history"
	earlyKey    = "cardtable.early" // what was typed while the page was not live
)

// workKeys are where both stores keep the user's work for one puzzle. Its parts
// are written apart, so that a tab with older texts overwrites only what its user changes.
type workKeys struct{ input, output, view string }

func keysOf(family *puzzle.Family) workKeys {
	prefix := "cardtable." + family.Stem
	return workKeys{prefix + ".input", prefix + ".output", prefix + ".view"}
}

func (k workKeys) hasTextIn(store Store) bool {
	return store.Get(k.input) != "" || store.Get(k.output) != ""
}

var (
	inputTooLargeToKeep  = i18n.Text{EN: "This input is too large to keep: a reload will forget it.", ZH: "这份输入太大，无法保存：刷新后会丢失。"}
	outputTooLargeToKeep = i18n.Text{EN: "Your output is too large to keep: a reload will forget it.", ZH: "你的输出太大，无法保存：刷新后会丢失。"}
	inputWasNotKept      = i18n.Text{EN: "Your last input was too large to keep.", ZH: "上次的输入太大，没有保存。"}
	outputWasNotKept     = i18n.Text{EN: "Your last output was too large to keep.", ZH: "你上次的输出太大，没有保存。"}
	storageFailed        = i18n.Text{
		EN: "This browser's storage is blocked or full: a reload will forget your input.",
		ZH: "浏览器的存储空间被禁用或已存满，刷新后输入会丢失。",
	}
	changesEndWithTest = i18n.Text{EN: "This is the test's input: your changes to it are not kept.", ZH: "这是测试用的输入：你对它的修改不会保留。"}
	onlyInThisTab      = i18n.Text{
		EN: "This browser's storage is blocked or full: closing this tab will forget your input.",
		ZH: "浏览器的存储空间被禁用或已存满，关闭这个标签页后输入会丢失。",
	}
)

// SavedLanguage returns the language that the user has chosen, or "".
func SavedLanguage(lasting Store) string {
	old, _ := persist.Decode(lasting.Get(oldLatestKey)) // Start reports the error
	return cmp.Or(lasting.Get(languageKey), old.Lang)
}

func (m *Model) saveLanguage() {
	_ = m.host.Lasting.Set(languageKey, string(m.lang)) // then the browser's language is used
}

// saveInput is called when the user has changed the input's text, and only then.
func (m *Model) saveInput() {
	if m.desk == m.own {
		m.store(keysOf(m.puzzle.Family).input, m.state().InputPart(), true)
	}
	m.saveView()
}

// saveOutput is called when the user has changed the output's text, and only then.
func (m *Model) saveOutput() {
	if m.desk == m.own {
		m.store(keysOf(m.puzzle.Family).output, m.outputPart(), true)
	}
	m.saveView()
}

// saveOutputFor saves which input the output belongs to, but never over another tab's newer output.
func (m *Model) saveOutputFor() {
	key := keysOf(m.puzzle.Family).output
	if m.desk != m.own {
		m.saveView()
	} else if !m.output.IsAbsent() {
		m.store(key, m.outputPart(), m.isLatest(key))
	}
}

// outputPart returns what to store of the output. If another tab has saved a newer
// input, the output takes its own along, which would else end with this tab.
func (m *Model) outputPart() persist.State {
	state := m.snapshot().state()
	if state.Dropped || m.isLatest(keysOf(m.puzzle.Family).input) {
		return state.OutputPart()
	}
	return state
}

// saveView saves the puzzle, the format and the case on show. Of a link or a
// test it saves everything, and only in this tab.
func (m *Model) saveView() {
	switch {
	case m.test != nil:
		m.saveTest()
	case m.link != nil:
		m.saveLink()
	default:
		keys := keysOf(m.puzzle.Family)
		m.store(keys.view, m.state().ViewPart(), m.isLatest(keys.input))
		m.store(pageKey, persist.State{Work: persist.Work{Puzzle: m.puzzle.ID}, TypedSeed: m.generator.Seed}, true)
	}
}

// isLatest reports whether no other tab has written under a key since this one looked.
func (m *Model) isLatest(key string) bool { return m.host.Lasting.Get(key) == m.saved[key] }

// store writes to the tab's store, and to the lasting one too if the state is to last.
func (m *Model) store(key string, state persist.State, lasts bool) {
	m.joinSession()
	encoded := state.Encode()
	inTab, inLasting := put(m.host.Tab, key, encoded), !lasts || put(m.host.Lasting, key, encoded)
	m.saved[key], m.unsaved[key] = encoded, nil
	switch {
	case !inTab:
		m.unsaved[key] = storageFailed
	case state.Dropped:
		m.unsaved[key] = inputTooLargeToKeep
	case state.OutputDropped:
		m.unsaved[key] = outputTooLargeToKeep
	case !inLasting:
		m.unsaved[key] = onlyInThisTab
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

// whyUnsaved says why some of the work on show is not kept, or is nil.
func (m *Model) whyUnsaved() i18n.Phrase {
	switch {
	case m.test != nil && m.quizStage() == Paused:
		return changesEndWithTest
	case m.test != nil:
		return m.unsaved[m.quizKey()]
	case m.link != nil:
		return m.unsaved[linkKey]
	}
	keys := keysOf(m.puzzle.Family)
	return cmp.Or(m.unsaved[keys.input], m.unsaved[keys.output])
}

// decode reads what was stored under a key, and says what it lacks or why it cannot be read.
func (m *Model) decode(key, stored string) (persist.State, bool) {
	if stored == "" {
		return persist.State{}, false
	}
	state, err := persist.Decode(stored)
	m.unsaved[key] = nil
	switch {
	case err != nil:
		m.notify(StorageFailed, i18n.Describe(err))
	case state.Dropped:
		m.unsaved[key] = inputWasNotKept
	case state.OutputDropped:
		m.unsaved[key] = outputWasNotKept
	}
	return state, err == nil
}

// load returns a work of the user's with those parts from a store that this tab has not seen.
func (m *Model) load(store Store, w work) work {
	take := func(key string) (work, bool) {
		stored := store.Get(key)
		if stored == "" || stored == m.saved[key] {
			return work{}, false
		}
		m.saved[key] = stored
		m.joinSession()
		put(m.host.Tab, key, stored) // from now on a reload shows this, whatever other tabs save
		state, ok := m.decode(key, stored)
		return m.workOf(state.Work), ok
	}
	keys := keysOf(w.puzzle.Family)
	input, hasInput := take(keys.input)
	output, hasOutput := take(keys.output)
	view, hasView := take(keys.view)
	if hasInput {
		w.input = input.input
	}
	if hasOutput {
		w.output, w.outputFor = output.output, output.outputFor
	}
	if store == m.host.Lasting && output.input.IsOwn() && !output.input.Equal(w.input) {
		m.keepForUndo(output) // see [Model.outputPart]
	}
	if hasView && view.puzzle.Family == w.puzzle.Family {
		w.puzzle, w.choice, w.readAs, w.current = view.puzzle, view.choice, view.readAs, view.current
	}
	return w
}

// restore shows this tab's own work, or in a new tab the latest of any.
func (m *Model) restore() {
	m.history = m.loadHistory("")
	for family, w := range m.shelf {
		store := m.host.Lasting
		if keysOf(family).hasTextIn(m.host.Tab) {
			store = m.host.Tab
		}
		m.shelf[family] = m.load(store, w)
	}
	nearest := func(key string) persist.State {
		state, _ := m.decode(key, cmp.Or(m.host.Tab.Get(key), m.host.Lasting.Get(key)))
		return state
	}
	page := nearest(pageKey)
	if page.Puzzle != "" {
		m.store(pageKey, page, false)
	}
	m.generator.Seed = page.TypedSeed
	m.work = m.shelf[m.workOf(page.Work).puzzle.Family]
	m.show(m.own, m.work)
	m.restoreTest(nearest(testKey))
}
