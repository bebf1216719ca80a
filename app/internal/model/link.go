package model

import (
	"io"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

var (
	linkCopied = i18n.Text{
		EN: "Link copied. The input and your output are inside it; no server sees them.",
		ZH: "链接已复制。输入和你的输出都在链接里，不会经过任何服务器。",
	}
	linkNotCopied = i18n.Text{EN: "Copying failed. Here is the link:", ZH: "复制失败，请手动复制这个链接："}
	copyingLink   = i18n.Text{EN: "copying the link", ZH: "复制链接"}
)

// A visit is a share link on show, and the user's own work that waits behind it.
type visit struct {
	fragment string
	shared   work

	own        work
	ownFormat  *puzzle.Puzzle
	ownUnsaved i18n.Phrase
}

// Share copies a link that holds the work.
func (m *Model) Share() {
	state := stateOf(m.snapshot())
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
	case !isLink && m.visit == nil, m.visit != nil && fragment == m.visit.fragment:
	case !isLink:
		m.restoreAddress()
	default:
		m.openLink(fragment)
	}
}

// restoreAddress makes the address name what is on show, so that a reload shows the same.
func (m *Model) restoreAddress() {
	var fragment string
	if m.visit != nil {
		fragment = m.visit.fragment
	}
	m.host.Address.SetFragment(fragment)
}

func (m *Model) openLink(fragment string) {
	shared, err := persist.OpenLink(fragment)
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
	state := persist.State{Work: shared}
	if edited, ok := m.load(m.host.Tab, visitKey); ok && edited.Link == fragment {
		state = edited
	}
	if m.visit == nil {
		m.visit = &visit{own: m.snapshot(), ownFormat: m.format, ownUnsaved: m.unsaved}
	} else {
		m.rememberEdits()
	}
	m.visit.fragment, m.visit.shared = fragment, m.workOf(shared)
	m.showState(state)
}

func (m *Model) isLinkEdited() bool {
	return m.visit != nil && !(m.input.equal(m.visit.shared.input) && m.mine.equal(m.visit.shared.mine))
}

// rememberEdits is called before the link on show is left.
func (m *Model) rememberEdits() {
	if m.isLinkEdited() {
		m.remember()
	}
}

// RevertLink shows the link as it was sent.
func (m *Model) RevertLink() {
	if m.isLinkEdited() {
		m.remember()
		m.show(m.visit.shared)
		m.save()
	}
}

// LeaveLink goes back from a share link to the user's own work.
func (m *Model) LeaveLink() {
	v := m.visit
	if v == nil {
		return
	}
	m.rememberEdits()
	m.host.Tab.Remove(visitKey)
	m.visit, m.format = nil, v.ownFormat
	m.restoreAddress()
	m.show(v.own)
	m.unsaved = v.ownUnsaved
}
