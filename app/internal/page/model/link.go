package model

import (
	"io"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

var (
	linkCopied    = i18n.Text{EN: "Link copied. Your texts are inside it; no server sees them.", ZH: "链接已复制。内容都在链接里，不经过任何服务器。"}
	linkNotCopied = i18n.Text{EN: "Copying failed. Here is the link:", ZH: "复制失败，请手动复制这个链接："}
)

// A visit is a share link on show, and the user's own work that waits behind it.
type visit struct {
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
	if m.jobs.loadInput.Running() {
		m.notify(StillReading, stillReading)
		return
	}
	w := m.work
	w.link = ""
	if m.quizStage() == Paused {
		w.quiz = nil // it is about another input
	}
	state := stateOf(w)
	state.Puzzle = m.reading.Puzzle.ID
	fragment, err := state.Fragment()
	if err != nil {
		m.notify(ShareFailed, i18n.Describe(err))
		return
	}
	m.notices.retract(ShareFailed)
	page, _ := m.host.Address.Get()
	link, clipboard := page+"#"+fragment, m.host.Clipboard
	m.jobs.copied = shareLink
	m.start(&m.jobs.copy, preparing, copying.With(copyNames[shareLink]), func(progress.Func) func() {
		_, err := clipboard.Copy(Content{int64(len(link)), func(w io.Writer) error {
			_, err := io.WriteString(w, link)
			return err
		}})
		if err != nil {
			return func() { m.notices.add(Notice{Code: CopyFailed, Text: linkNotCopied, Link: link}) }
		}
		return func() {
			m.notices.retract(CopyFailed)
			m.notify(Done, linkCopied)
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
		m.setAddress(m.link)
	case fragment != m.link:
		m.openLink(fragment)
	}
}

// setAddress makes the address name a link or none, so that a reload shows the same.
func (m *Model) setAddress(link string) {
	if link == "" {
		m.host.Address.Set("", "")
		return
	}
	m.joinSession()
	m.host.Address.Set(link, m.session)
}

func (m *Model) openLink(fragment string) {
	sent, err := persist.OpenLink(fragment)
	if err != nil {
		m.notify(LinkFailed, i18n.Describe(err))
		// A newer release will open the link, after the reload that we advise.
		if !persist.IsNewerLink(fragment) || m.link != "" {
			m.setAddress(m.link)
		}
		return
	}
	m.notices.retract(LinkFailed)
	if edited, _ := m.load(m.host.Tab, visitKey); edited.Link == fragment {
		m.showState(edited) // after a reload
		return
	}
	sent.Link = fragment
	m.change(m.workOf(sent))
}

// switchToLink is called before the work of another link goes on show, or the user's own if link is empty.
func (m *Model) switchToLink(link string) {
	m.setAddress(link)
	if link == "" {
		m.host.Tab.Remove(visitKey)
		m.visit, m.format = nil, m.visit.ownFormat
		return
	}
	if m.visit == nil {
		own := stateOf(m.work)
		fitsInStorage, storageWorks := !own.Dropped && !own.OutputDropped, m.host.Tab.Get(ownKey) != ""
		m.visit = &visit{own: m.work, ownFormat: m.format, ownIsSaved: fitsInStorage && storageWorks}
	}
	sent, _ := persist.OpenLink(link) // it has been opened before
	sent.Link = link
	m.setFormat(m.catalog.ByID(sent.Puzzle))
	m.visit.sent, m.visit.sentFormat, m.visit.isFromReport = m.workOf(sent), m.format, sent.Reported
}

func (m *Model) isLinkEdited() bool {
	return m.visit != nil && (!m.hasSameTexts(m.visit.sent) || m.format != m.visit.sentFormat)
}

// RevertLink shows the link as it was sent.
func (m *Model) RevertLink() {
	if m.isLinkEdited() {
		m.format = m.visit.sentFormat
		m.change(m.visit.sent)
	}
}

// LeaveLink goes back from a share link to the user's own work.
func (m *Model) LeaveLink() {
	if m.visit != nil {
		m.change(m.visit.own)
	}
}
