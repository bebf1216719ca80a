package model

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"cardtable/app/internal/core/i18n"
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
	for _, key := range []string{latestKey, languageKey, sessionKey} {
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
	m.history, m.lesson = history{}, lesson{}
	m.show(work{})
	m.setAddress("")
	m.forgetTab()
	m.session, m.unsaved = "", nil
	m.format, m.chosen = m.catalog.Default(), nil
	m.reading.Puzzle, m.generator = m.format, generator{puzzle: m.format}
	m.addInstead = nil
	m.notices.clear()
	m.notify(Done, forgottenEverywhere)
}

func (m *Model) forgetTab() {
	for _, key := range []string{visitKey, ownKey, historyKey, quizKey, earlyKey, sessionKey} {
		m.host.Tab.Remove(key)
	}
}
