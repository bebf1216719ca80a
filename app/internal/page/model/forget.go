package model

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/document"
)

var (
	forgottenEverywhere = i18n.Text{EN: "Your work is forgotten, in every tab.", ZH: "记录已清除，其他标签页里的也一样。"}
	forgottenHere       = i18n.Text{
		EN: "Your work is forgotten in this tab. Close it, and any other that shows Cardtable.",
		ZH: "这个标签页的记录已清除。请关闭它，以及其他打开了 Cardtable 的标签页。",
	}
)

// joinSession copies the session, a random token in the lasting store, to this tab.
// Forget deletes that token, so a tab with an older one clears itself, even one that was asleep.
func (m *Model) joinSession() {
	if m.session == "" {
		token := cmp.Or(m.host.Lasting.Get(sessionKey), strconv.FormatUint(rand.Uint64(), 36))
		if m.host.Lasting.Set(sessionKey, token) == nil {
			m.session = token
		}
	}
	put(m.host.Tab, sessionKey, m.session)
}

// hasEnded reports whether a stamp is that of a session which has been forgotten.
func (m *Model) hasEnded(stamp string) bool {
	return stamp != "" && stamp != m.host.Lasting.Get(sessionKey)
}

// isAddressForgotten keeps the browser's Back from opening a forgotten link again.
func (m *Model) isAddressForgotten() bool { return m.hasEnded(m.host.Address.Stamp()) }

// Forget leaves nothing for the next user of a shared PC.
func (m *Model) Forget() {
	m.joinSession()
	reachesOtherTabs := m.session != ""
	for _, key := range []string{oldLatestKey, languageKey, sessionKey} {
		m.host.Lasting.Remove(key)
	}
	m.forgetWork()
	if !reachesOtherTabs {
		m.notify(StorageFailed, forgottenHere)
	}
}

// StorageChanged is called when another tab may have changed the lasting store.
func (m *Model) StorageChanged() {
	if m.hasEnded(m.session) {
		m.forgetWork()
	}
}

func (m *Model) forgetWork() {
	m.lesson = lesson{}
	m.show(&desk{}, work{puzzle: m.catalog.Default()})
	m.reset()
	m.input = document.Document{}
	m.setAddress("")
	m.dropForgotten()
	m.clearTab()
	m.notices.clear()
	m.notify(Forgotten, forgottenEverywhere)
}

// dropForgotten clears the stores of what was saved in a session that has ended.
func (m *Model) dropForgotten() {
	m.session = m.host.Lasting.Get(sessionKey)
	if m.session == "" {
		m.removeWork(m.host.Lasting)
	}
	if m.hasEnded(m.host.Tab.Get(sessionKey)) {
		m.clearTab()
	}
}

func (m *Model) clearTab() {
	m.removeWork(m.host.Tab)
	for _, key := range []string{linkKey, linkTestKey, historyKey, earlyKey, sessionKey, oldOwnKey, oldQuizKey} {
		m.host.Tab.Remove(key)
	}
}

func (m *Model) removeWork(store Store) {
	store.Remove(pageKey)
	store.Remove(testKey)
	for _, family := range m.catalog {
		keys := keysOf(family)
		store.Remove(keys.input)
		store.Remove(keys.output)
		store.Remove(keys.view)
	}
}
