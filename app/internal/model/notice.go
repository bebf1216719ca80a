package model

import (
	"slices"
	"time"

	"cardtable/app/internal/i18n"
)

const (
	maxNotices   = 4
	newsLifetime = 5 * time.Second
)

// A Notice tells how an action went.
type Notice struct {
	ID   int
	Text i18n.Phrase
	// Problem is set if it stays until it is closed, or a new input comes. Other
	// notices are news, which goes at the next change.
	Problem bool
	// Link is offered for copying by hand.
	Link string
	// OffersToAdd is set if [Model.AddInstead] applies.
	OffersToAdd bool
}

type notices struct {
	shown  []Notice
	lastID int
	add    func()
}

// announce shows news for a while, in place of the last.
func (m *Model) announce(news i18n.Phrase) {
	id := m.addNotice(Notice{Text: news})
	m.host.Scheduler.After(newsLifetime, func() { m.Dismiss(id) })
}

func (m *Model) warn(problem i18n.Phrase) { m.addNotice(Notice{Text: problem, Problem: true}) }

// offerToAdd says that a paste has replaced a box's text, after any other news of that paste.
func (m *Model) offerToAdd(news i18n.Phrase, add func()) {
	for _, other := range m.notices.shown {
		if !other.Problem && !other.OffersToAdd {
			news = twoSentences.With(news, other.Text)
		}
	}
	m.addNotice(Notice{Text: news, OffersToAdd: true})
	m.notices.add = add
}

// AddInstead adds the last paste to the text that it has replaced.
func (m *Model) AddInstead() {
	if slices.ContainsFunc(m.notices.shown, func(n Notice) bool { return n.OffersToAdd }) {
		m.notices.add()
	}
}

func (m *Model) addNotice(n Notice) (id int) {
	m.retract(n.Text)
	m.dropNews()
	m.notices.lastID++
	n.ID = m.notices.lastID
	shown := append(m.notices.shown, n)
	m.notices.shown = shown[max(0, len(shown)-maxNotices):]
	return n.ID
}

// Dismiss closes a notice.
func (m *Model) Dismiss(id int) { m.dropNotices(func(n Notice) bool { return n.ID == id }) }

// retract closes the notices that say this.
func (m *Model) retract(said i18n.Phrase) {
	m.dropNotices(func(n Notice) bool { return saysTheSame(n.Text, said) })
}

func (m *Model) dropNews() { m.dropNotices(func(n Notice) bool { return !n.Problem }) }

// dropNotices works on a copy, as views hold the old list.
func (m *Model) dropNotices(drop func(Notice) bool) {
	m.notices.shown = slices.DeleteFunc(slices.Clone(m.notices.shown), drop)
}

func saysTheSame(a, b i18n.Phrase) bool { return a.In(i18n.English) == b.In(i18n.English) }
