package model

import (
	"io"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

var (
	linkCopied    = i18n.Text{EN: "Link copied. Your texts are inside it; no server sees them.", ZH: "链接已复制。内容都在链接里，不经过任何服务器。"}
	linkNotCopied = i18n.Text{EN: "Copying failed. Here is the link:", ZH: "复制失败，请手动复制这个链接："}
	copyingLink   = i18n.Text{EN: "copying the link", ZH: "复制链接"}
)

// A visit is a share link on show, and the user's own work that waits behind it.
type visit struct {
	fragment   string
	sent       work
	sentFormat *puzzle.Puzzle
	// isFromReport is set if no person has shared the link, but a report leads to it.
	isFromReport bool

	own       work
	ownFormat *puzzle.Puzzle
	// ownIsSaved is set if a reload would bring all of own back.
	ownIsSaved bool
}

// Share copies a link that holds the work.
func (m *Model) Share() {
	w := m.snapshot()
	if m.quizStage() == SetAside {
		w.quiz = nil // it is about another input
	}
	state := stateOf(w)
	state.Puzzle = m.reading.Puzzle.ID
	fragment, err := state.Fragment()
	if err != nil {
		m.warn(i18n.Describe(err))
		return
	}
	m.retract(persist.ErrTooLongToShare)
	page, _ := m.host.Address.Get()
	link, clipboard := page+"#"+fragment, m.host.Clipboard
	m.start(&m.jobs.copy, preparing, copyingLink, func(progress.Func) func() {
		_, err := clipboard.Copy(Content{int64(len(link)), func(w io.Writer) error {
			_, err := io.WriteString(w, link)
			return err
		}})
		if err != nil {
			return func() { m.addNotice(Notice{Text: linkNotCopied, Problem: true, Link: link}) }
		}
		return func() {
			m.retract(linkNotCopied)
			m.announce(linkCopied)
		}
	})
}

// AddressChanged is called when the fragment of the address may have changed.
func (m *Model) AddressChanged() {
	_, address := m.host.Address.Get()
	fragment, isLink := persist.FindLink(address)
	switch {
	case address == "":
		m.LeaveLink()
	case !isLink || m.isAddressForgotten():
		m.restoreAddress()
	case m.visit == nil || fragment != m.visit.fragment:
		m.openLink(fragment)
	}
}

// restoreAddress makes the address name what is on show, so that a reload shows the same.
func (m *Model) restoreAddress() {
	if m.visit == nil {
		m.host.Address.Set("", "")
	} else {
		m.host.Address.Set(m.visit.fragment, m.session)
	}
}

func (m *Model) openLink(fragment string) {
	sent, err := persist.OpenLink(fragment)
	if err != nil {
		m.warn(i18n.Describe(err))
		// A newer release will open the link, after the reload that we advise.
		if !persist.IsNewerLink(fragment) || m.visit != nil {
			m.restoreAddress()
		}
		return
	}
	m.retract(persist.ErrDamagedLink)
	m.retract(persist.ErrLinkTooLong)
	state, _ := m.load(m.host.Tab, visitKey)
	isReload := state.Link == fragment
	if !isReload {
		state = persist.State{Work: sent}
		m.remember()
	}
	if m.visit == nil {
		own := stateOf(m.snapshot())
		m.visit = &visit{own: m.snapshot(), ownFormat: m.format}
		m.visit.ownIsSaved = !own.Dropped && !own.MineDropped && m.host.Tab.Get(ownKey) != ""
	}
	m.setFormat(m.catalog.ByID(sent.Puzzle))
	m.visit.fragment, m.visit.sent, m.visit.sentFormat = fragment, m.workOf(sent), m.format
	m.visit.isFromReport = sent.Reported
	m.showState(state)
	if !isReload {
		m.save()
	}
	m.joinSession()
	m.restoreAddress()
}

func (m *Model) isLinkEdited() bool {
	return m.visit != nil && (!m.hasSameTexts(m.visit.sent) || m.format != m.visit.sentFormat)
}

// RevertLink shows the link as it was sent.
func (m *Model) RevertLink() {
	if m.isLinkEdited() {
		m.remember()
		m.format, m.seeksDifference = m.visit.sentFormat, true
		m.show(m.visit.sent)
		m.save()
	}
}

// LeaveLink goes back from a share link to the user's own work.
func (m *Model) LeaveLink() {
	if v := m.visit; v != nil {
		m.remember()
		m.endVisit()
		m.show(v.own)
		m.save()
	}
}

func (m *Model) endVisit() {
	m.host.Tab.Remove(visitKey)
	m.visit, m.format = nil, m.visit.ownFormat
	m.restoreAddress()
}
