package model

import (
	"cmp"
	"io"
	"regexp"

	"cardtable/app/internal/check/quiz"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
)

var (
	theLink       = i18n.Text{EN: "the link", ZH: "链接"}
	linkCopied    = i18n.Text{EN: "Link copied. Your texts are inside it; no server sees them.", ZH: "链接已复制。内容都在链接里，不经过任何服务器。"}
	linkNotCopied = i18n.Text{EN: "Copying failed. Here is the link:", ZH: "复制失败，请手动复制这个链接："}

	localLinkCopied = i18n.Text{
		EN: "Link copied, but it opens on this computer only. Send others the files.",
		ZH: "链接已复制，但它只能在这台电脑上打开。要给别人看，请直接发文件。",
	}
	localLinkNotCopied = i18n.Text{
		EN: "Copying failed. Here is the link, which opens on this computer only:",
		ZH: "复制失败，请手动复制这个链接（它只能在这台电脑上打开）：",
	}
)

// loopback matches a page that each computer looks for on itself. The browser has normalised its address.
var loopback = regexp.MustCompile(`^https?://(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|([^/]+\.)?localhost\.?)(:\d+)?/`)

// A visit is a share link that is open.
type visit struct {
	desk
	fragment string
	// sent is what the link holds, and asSent the work that it opens as.
	sent   persist.Work
	asSent work
	// ownQuiz is the user's test, which waits while the link has its own.
	ownQuiz *quiz.Quiz
}

// Share copies a link that holds the work.
func (m *Model) Share() {
	if m.jobs.loadInput.Running() {
		m.notify(StillReading, stillReading)
		return
	}
	state := m.state()
	if m.quizStage() != Paused { // or else it is about another input
		state.Quiz = m.storedQuiz()
	}
	fragment, err := state.Fragment()
	if err != nil {
		m.notify(ShareFailed, i18n.Describe(err))
		return
	}
	m.notices.retract(ShareFailed)
	page, _ := m.host.Address.Get()
	link := page + "#" + fragment
	write := func(w io.Writer) error {
		_, err := io.WriteString(w, link)
		return err
	}
	m.startCopy(theLink, Content{int64(len(link)), write}, func(_ int64, err error) {
		switch isLocal := loopback.MatchString(page); {
		case err != nil && isLocal:
			m.notices.add(Notice{Code: CopyFailed, Text: localLinkNotCopied, Link: link})
		case err != nil:
			m.notices.add(Notice{Code: CopyFailed, Text: linkNotCopied, Link: link})
		case isLocal: // this stays until the next change, so that it is read
			m.notices.add(Notice{Code: LinkCopied, Text: localLinkCopied})
		default:
			m.notify(LinkCopied, linkCopied)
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
		m.setAddress(m.linkFragment())
	case fragment != m.linkFragment():
		m.openLink(fragment)
	}
}

// linkFragment returns that of the link which is open, or "".
func (m *Model) linkFragment() string {
	if m.link == nil {
		return ""
	}
	return m.link.fragment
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

// openLink shows a link, with the changes that were made to it in this tab.
func (m *Model) openLink(fragment string) {
	sent, err := persist.OpenLink(fragment)
	if err != nil {
		m.notify(LinkFailed, i18n.Describe(err))
		// A newer release will open the link, after the reload that we advise.
		if !persist.IsNewerLink(fragment) || m.link != nil {
			m.setAddress(m.linkFragment())
		}
		return
	}
	m.notices.retract(LinkFailed)
	m.leaveOverlays()
	m.link = &visit{fragment: fragment, sent: sent, asSent: m.workOf(sent), ownQuiz: m.quiz}
	m.link.history = m.loadHistory(fragment)
	m.setAddress(fragment)

	// The tab's store has the changes to one link at most, which may be another.
	changed := func(key string, unchanged persist.State) persist.State {
		state, _ := m.decode(key, m.host.Tab.Get(key))
		if state.Link != fragment {
			m.unsaved[key] = nil
			return unchanged
		}
		return state
	}
	state := changed(linkKey, persist.State{Work: sent})
	m.showLink(state, changed(linkTestKey, state))
}

func (m *Model) showLink(state, test persist.State) {
	m.jumpsToDifference = true
	m.show(&m.link.desk, m.workOf(state.Work))
	m.restoreTest(test)
}

func (m *Model) saveLink() {
	state := m.link.state()
	state.Link = m.link.fragment
	m.store(linkKey, state, false)
	m.saveTest()
}

func (m *Model) closeLink() {
	m.link, m.test, m.quiz = nil, nil, m.link.ownQuiz
	m.setAddress("")
}

func (m *Model) isLinkEdited() bool {
	sent := m.link.asSent
	hasOtherFormat := m.puzzle != sent.puzzle && m.puzzle.Family == sent.puzzle.Family
	return hasOtherFormat || !m.hasSameTexts(sent)
}

// RevertLink shows the link as it was sent.
func (m *Model) RevertLink() {
	if m.link == nil {
		return
	}
	m.link.history.push(step{m.link.work, m.link.puzzle.Family})
	m.saveHistory()
	sent := persist.State{Work: m.link.sent}
	m.showLink(sent, sent)
	m.saveLink()
}

// LeaveLink goes back from a share link to the user's latest work.
func (m *Model) LeaveLink() {
	if m.link == nil {
		return
	}
	m.closeLink()
	page, _ := m.decode(pageKey, m.host.Lasting.Get(pageKey))
	m.showLatest(cmp.Or(m.catalog.ByID(page.Puzzle), m.own.puzzle).Family)
}

func (m *Model) showLatest(family *puzzle.Family) {
	m.lesson, m.jumpsToDifference = lesson{}, false
	m.show(m.own, m.latestWork(family))
	m.saveView()
}
