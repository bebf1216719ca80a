package model

import (
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/notice"
)

const newsLifetime = 5 * time.Second

// announce shows news for a while, or until the next change.
func (m *Model) announce(news i18n.Phrase) {
	id := m.notices.Add(notice.Notice{Text: news})
	m.host.Scheduler.After(newsLifetime, func() { m.Dismiss(id) })
}

// warn shows a problem until it is closed, or a new input comes.
func (m *Model) warn(problem i18n.Phrase) { m.notices.Add(notice.Notice{Text: problem, Problem: true}) }

// Dismiss closes a notice.
func (m *Model) Dismiss(id int) { m.notices.Dismiss(id) }

// offerToAdd says that a paste has replaced a box's text, with any other news of that paste.
func (m *Model) offerToAdd(news i18n.Phrase, add func()) {
	if other := m.notices.News(); other.Text != nil && !other.OffersToAdd {
		news = twoSentences.With(news, other.Text)
	}
	m.notices.Add(notice.Notice{Text: news, OffersToAdd: true})
	m.addInstead = add
}

// AddInstead adds the last paste to the text that it has replaced.
func (m *Model) AddInstead() {
	if m.notices.News().OffersToAdd {
		m.addInstead()
	}
}
