package model

import (
	"slices"
	"time"

	"cardtable/app/internal/i18n"
)

// A Notice tells how an action went.
type Notice struct {
	ID   int
	Text i18n.Phrase
	// Problem is set if it stays until it is closed, or a new input comes.
	Problem bool
	// Link is offered for copying by hand.
	Link string
}

type notices struct {
	shown []Notice
	count int
}

// announce shows good news for a while, in place of the last.
func (m *Model) announce(news i18n.Phrase) {
	id := m.addNotice(Notice{Text: news})
	m.host.Scheduler.After(5*time.Second, func() { m.Dismiss(id) })
}

func (m *Model) warn(problem i18n.Phrase) { m.addNotice(Notice{Text: problem, Problem: true}) }

func (m *Model) addNotice(n Notice) (id int) {
	const mostShown = 4
	m.notices.count++
	n.ID = m.notices.count
	m.retract(n.Text)
	shown := slices.DeleteFunc(m.notices.shown, func(old Notice) bool { return !old.Problem })
	m.notices.shown = append(shown[max(0, len(shown)+1-mostShown):], n)
	return n.ID
}

// retract closes the notices that say this. It works on a copy, as views hold the old list.
func (m *Model) retract(said i18n.Phrase) {
	m.notices.shown = slices.DeleteFunc(slices.Clone(m.notices.shown), func(n Notice) bool { return n.Text.In(i18n.English) == said.In(i18n.English) })
}

// Dismiss closes a notice.
func (m *Model) Dismiss(id int) {
	m.notices.shown = slices.DeleteFunc(slices.Clone(m.notices.shown), func(n Notice) bool { return n.ID == id })
}
