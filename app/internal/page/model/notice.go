package model

import (
	"slices"
	"time"

	"cardtable/app/internal/core/i18n"
)

const (
	maxNotices   = 4
	newsLifetime = 5 * time.Second
)

// A NoticeCode says what a notice is about.
type NoticeCode string

// News, which the next notice replaces.
const (
	Copied        NoticeCode = "copied"
	LinkCopied    NoticeCode = "link-copied"
	Downloading   NoticeCode = "downloading"
	Forgotten     NoticeCode = "forgotten"
	StillReading  NoticeCode = "still-reading"
	BadNumber     NoticeCode = "bad-number"
	PuzzleChanged NoticeCode = "puzzle-changed"
	BackAtOwnWork NoticeCode = "back-at-own-work"
	// PasteReplaced offers to add the paste to the text that it has replaced.
	PasteReplaced NoticeCode = "paste-replaced"
)

// Problems, which stay until they are closed or mended.
const (
	Cancelled     NoticeCode = "cancelled"
	CopyFailed    NoticeCode = "copy-failed"
	FileFailed    NoticeCode = "file-failed"
	ShareFailed   NoticeCode = "share-failed"
	LinkFailed    NoticeCode = "link-failed"
	StorageFailed NoticeCode = "storage-failed"
)

// IsProblem tells a problem from news.
func (c NoticeCode) IsProblem() bool {
	return slices.Contains([]NoticeCode{Cancelled, CopyFailed, FileFailed, ShareFailed, LinkFailed, StorageFailed}, c)
}

// A Notice is a short message that tells how an action went.
type Notice struct {
	ID   int
	Code NoticeCode
	Text i18n.Phrase
	// Link is offered for copying by hand.
	Link string
	// addInstead is what [PasteReplaced] offers.
	addInstead func()
}

// A noticeBoard holds the notices on show.
type noticeBoard struct {
	// shown is never changed in place, as views hold on to it.
	shown  []Notice
	lastID int
}

// add shows a notice in place of the news and of any with its code, and returns its ID.
func (b *noticeBoard) add(n Notice) (id int) {
	if n.Code != Cancelled { // one action may cancel several jobs
		b.retract(n.Code)
	}
	b.dropNews()
	b.lastID++
	n.ID = b.lastID
	shown := append(b.shown, n)
	b.shown = shown[max(0, len(shown)-maxNotices):]
	return n.ID
}

func (b *noticeBoard) retract(code NoticeCode) { b.drop(func(n Notice) bool { return n.Code == code }) }
func (b *noticeBoard) dropNews()               { b.drop(func(n Notice) bool { return !n.Code.IsProblem() }) }
func (b *noticeBoard) clear()                  { b.shown = nil }

func (b *noticeBoard) drop(matches func(Notice) bool) {
	b.shown = slices.DeleteFunc(slices.Clone(b.shown), matches)
}

// notify shows a problem until a new input comes, and news for a while or until the next change.
func (m *Model) notify(code NoticeCode, text i18n.Phrase) {
	id := m.notices.add(Notice{Code: code, Text: text})
	if !code.IsProblem() {
		m.host.Scheduler.After(newsLifetime, func() { m.Dismiss(id) })
	}
}

// Dismiss closes a notice.
func (m *Model) Dismiss(id int) { m.notices.drop(func(n Notice) bool { return n.ID == id }) }
