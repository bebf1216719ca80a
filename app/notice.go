package app

import (
	"time"

	"cardtable/app/internal/i18n"
)

// A notice tells how an action went. The zero value is no notice.
type notice struct {
	Text    i18n.Phrase
	Problem bool
	// Link is offered for copying by hand.
	Link string
	undo func()

	number int // tells one notice from the next
}

// announce shows a notice. A problem stays until it is closed.
func (m *model) announce(n notice) {
	n.number = m.noticeCount + 1
	m.notice, m.noticeCount = n, n.number
	if n.Problem {
		return
	}
	lifetime := 4 * time.Second
	if n.undo != nil {
		lifetime = 15 * time.Second
	}
	time.AfterFunc(lifetime, func() {
		m.dispatch(func() {
			if m.notice.number == n.number {
				m.dismiss()
			}
		})
	})
}

func (m *model) warn(problem i18n.Phrase) { m.announce(notice{Text: problem, Problem: true}) }

func (m *model) dismiss() { m.notice = notice{} }

func (m *model) undo() {
	if undo := m.notice.undo; undo != nil {
		m.dismiss()
		undo()
	}
}
