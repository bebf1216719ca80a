package diagnose

import (
	"bytes"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// A box is a boxed hand that a transcript is reading. Its rows of cards are
// what gives it away, so the lines before them are held until one comes.
type box struct {
	title, border []byte
	rows          int // read so far, of 3
	ranks, suits  []byte
	ranksAgree    bool
}

// isBorder is generous, as it must know a border that a blog has mangled.
func isBorder(text []byte) bool {
	return string(text) == format.Border ||
		!slices.ContainsFunc(text, isAlphanumeric) && bytes.ContainsAny(text, "+-=_*~±–—─")
}

func (t *transcript) lineOutsideBox(text []byte) {
	b := &t.box
	switch {
	case len(text) == 0:
		t.flushHeld()
		t.otherLine(text)
	case isBorder(text):
		if len(b.border) > 0 {
			t.flushHeld()
		}
		b.border = append(b.border, text...)
	case format.IsRow(text):
		b.rows, b.ranks = 1, append(b.ranks[:0], text...)
	case t.isTitle(b.title) && !t.isTitle(text):
		t.otherLine(text)
	default:
		t.flushHeld()
		b.title = append(b.title, text...)
	}
}

// isTitle knows the right titles, also after a prompt, and those in use.
func (t *transcript) isTitle(text []byte) bool {
	endsText := func(title string) bool { return title != "" && bytes.HasSuffix(text, []byte(title)) }
	return slices.ContainsFunc(format.BoxTitles[:], endsText) || slices.ContainsFunc(t.titles, endsText)
}

// flushHeld gives up on the held lines being the top of a box.
func (t *transcript) flushHeld() {
	for _, held := range [...][]byte{t.box.title, t.box.border} {
		if len(held) > 0 {
			t.otherLine(held)
		}
	}
	t.box.reset()
}

func (b *box) reset() { b.title, b.border, b.rows = b.title[:0], b.border[:0], 0 }

// continueBox reports whether text belongs to the box being read.
func (t *transcript) continueBox(text []byte) bool {
	b := &t.box
	switch {
	case b.rows == 3 && isBorder(text):
		t.endBox(text)
		return true
	case len(text) > 0 && len(b.border) > 0 && !format.IsRow(text) && !isBorder(text) && !t.isTitle(text):
		t.otherLine(text) // a debug line inside the box
		return true
	case b.rows == 3 || !format.IsRow(text):
		t.endBox(nil)
		return false
	case b.rows == 1:
		b.suits = append(b.suits[:0], text...)
	default:
		b.ranksAgree = bytes.Equal(text, b.ranks)
	}
	b.rows++
	return true
}

func (t *transcript) endBox(lowerBorder []byte) {
	b := &t.box
	start := len(t.cards)
	var ok bool
	if b.rows == 3 && b.ranksAgree {
		t.cards, ok = appendBoxedCards(t.cards, b.ranks, b.suits)
	}
	count := len(t.cards) - start
	if !ok || !t.upperBorder.observe(borderStyle(b.border, count)) || !t.lowerBorder.observe(borderStyle(lowerBorder, count)) {
		t.irregular = true
	}
	// The rest of a box that was torn in two is not another hand.
	if ok || len(b.title) > 0 && len(b.border) > 0 {
		t.endHand(b.title)
	}
	b.reset()
}

// borderStyle returns text, or the right border if text is that drawn for a
// hand of another size.
func borderStyle(text []byte, cardCount int) string {
	if string(text) == format.Border || string(text) == strings.Repeat("+---", cardCount)+"+" {
		return format.Border
	}
	return string(text)
}

// appendBoxedCards appends the cards in two rows, unless a row is not exact.
func appendBoxedCards(dst []cards.Card, ranks, suits []byte) (_ []cards.Card, ok bool) {
	last := len(ranks) - 1
	if len(suits) != len(ranks) || last%format.CellWidth != 0 || ranks[last] != '|' || suits[last] != '|' {
		return dst, false
	}
	start := len(dst)
	for i := 0; i < last; i += format.CellWidth {
		rank, suit := ranks[i:i+format.CellWidth], suits[i:i+format.CellWidth]
		card, ok := cards.Parse(suit[2], rank[1])
		isExact := rank[0] == '|' && rank[2] == ' ' && rank[3] == rank[1] && suit[0] == '|' && suit[1] == ' ' && suit[3] == ' '
		if !ok || !isExact {
			return dst[:start], false
		}
		dst = append(dst, card)
	}
	return dst, true
}
