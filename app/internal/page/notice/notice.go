// Package notice keeps the short messages with which the page tells how an action went.
package notice

import (
	"slices"

	"cardtable/app/internal/core/i18n"
)

const maxShown = 4

// A Notice is one such message.
type Notice struct {
	ID   int
	Text i18n.Phrase
	// Problem is set if it stays until it is closed. Any other notice is news,
	// which the next one replaces.
	Problem bool
	// Link is offered for copying by hand.
	Link string
	// OffersToAdd is set if a paste has replaced a text, and can be added to it instead.
	OffersToAdd bool
}

// A Board holds the notices on show. The zero value is empty.
type Board struct {
	// Shown is never changed in place, as views hold on to it.
	Shown  []Notice
	lastID int
}

// Add shows a notice, in place of the news and of any that says the same, and returns its ID.
func (b *Board) Add(n Notice) (id int) {
	b.Retract(n.Text)
	b.DropNews()
	b.lastID++
	n.ID = b.lastID
	shown := append(b.Shown, n)
	b.Shown = shown[max(0, len(shown)-maxShown):]
	return n.ID
}

// News returns the notice that is no problem, or the zero value.
func (b *Board) News() Notice {
	if i := slices.IndexFunc(b.Shown, isNews); i >= 0 {
		return b.Shown[i]
	}
	return Notice{}
}

// Dismiss closes a notice.
func (b *Board) Dismiss(id int) { b.drop(func(n Notice) bool { return n.ID == id }) }

// Retract closes the notices that say this.
func (b *Board) Retract(said i18n.Phrase) {
	b.drop(func(n Notice) bool { return n.Text.In(i18n.English) == said.In(i18n.English) })
}

// DropNews leaves only the problems.
func (b *Board) DropNews() { b.drop(isNews) }

// Clear closes every notice.
func (b *Board) Clear() { b.Shown = nil }

func (b *Board) drop(matches func(Notice) bool) {
	b.Shown = slices.DeleteFunc(slices.Clone(b.Shown), matches)
}

func isNews(n Notice) bool { return !n.Problem }
