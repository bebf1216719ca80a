package text

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"cardtable/app/internal/core/cards"
)

// checkpointGap bounds the work of finding one position, and keeps the index
// far smaller than the text.
const checkpointGap = 1024

// A cursor is one place in both the given and the folded text.
type cursor struct {
	offset, folded int
	Position
}

// SuitMark plus a [cards.Suit] is what that suit's symbol or Chinese name folds to.
const SuitMark byte = 0x01

// Punctuation beyond ASCII folds to punctuationMark, and all else that has no
// meaning here to unknownMark.
const (
	punctuationMark byte = ','
	unknownMark     byte = '?'
)

// fold makes the folded text, and a checkpoint every so often.
func (s *Source) fold() {
	c := cursor{Position: Position{Line: 1, Column: 1}}
	s.checkpoints = append(make([]cursor, 0, len(s.text)/checkpointGap+1), c)
	for next := checkpointGap; c.offset < len(s.text); {
		if c.offset >= next {
			if !s.ReportProgress(c.offset) {
				return
			}
			s.checkpoints = append(s.checkpoints, c)
			next = c.offset + checkpointGap
		}
		if s.folded == nil {
			// Until a byte needs folding, the text itself will do.
			if run := plainRun(s.text[c.offset:min(next, len(s.text))]); run > 0 {
				c.skipPlain(s.text[c.offset:][:run])
				continue
			}
			s.folded = append(make([]byte, 0, len(s.text)), s.text[:c.offset]...)
		}
		var repair *Repair
		s.folded, repair = c.advance(s.text, s.folded, checkpointGap)
		if repair != nil && !slices.Contains(s.repairs, repair) {
			s.repairs = append(s.repairs, repair)
		}
	}
	if s.folded == nil {
		s.folded = s.text
	}
}

// advance folds the next character, or up to maxRun plain ones, onto dst.
func (c *cursor) advance(text, dst []byte, maxRun int) ([]byte, *Repair) {
	rest := text[c.offset:]
	if run := rest[:plainRun(rest[:min(len(rest), maxRun)])]; len(run) > 0 {
		c.skipPlain(run)
		return append(dst, run...), nil
	}
	folded, length, repair := foldOne(dst, rest)
	c.Column += utf8.RuneCount(rest[:length])
	if rest[0] == '\r' {
		c.Position = Position{Line: c.Line + 1, Column: 1}
	}
	c.offset += length
	c.folded += len(folded) - len(dst)
	return folded, repair
}

func (c *cursor) skipPlain(run []byte) {
	c.offset += len(run)
	c.folded += len(run)
	if lineEnd := bytes.LastIndexByte(run, '\n'); lineEnd >= 0 {
		c.Position = Position{Line: c.Line + bytes.Count(run, []byte("\n")), Column: len(run) - lineEnd}
	} else {
		c.Column += len(run)
	}
}

// mayNeedFolding is false for the bytes that fold to themselves whatever follows them.
var mayNeedFolding = func() (table [256]bool) {
	for b := range table {
		if !isPlainASCII(rune(b)) || strings.ContainsRune(`&<\`, rune(b)) {
			table[b] = true
		}
	}
	return table
}()

func isPlainASCII(r rune) bool { return r == '\n' || ' ' <= r && r <= '~' }

// plainRun returns how many bytes at the start of text need no folding.
func plainRun(text []byte) int {
	for i, b := range text {
		if mayNeedFolding[b] {
			return i
		}
	}
	return len(text)
}

// foldOne folds the character, line end or piece of HTML that starts text.
func foldOne(dst, text []byte) (_ []byte, length int, _ *Repair) {
	switch text[0] {
	case '\r':
		if len(text) > 1 && text[1] == '\n' {
			return append(dst, '\n'), 2, &otherLineEnds
		}
		return append(dst, '\n'), 1, &otherLineEnds
	case '\\':
		for _, escape := range []string{`\r\n`, `\n`} {
			if bytes.HasPrefix(text, []byte(escape)) {
				return append(dst, '\n'), len(escape), &escapedLineEnd
			}
		}
	case '&', '<':
		if shown, length := htmlAt(text); length > 0 {
			for _, r := range shown {
				dst, _ = foldRune(dst, r)
			}
			return dst, length, &htmlMarkup
		}
	}
	if bytes.HasPrefix(text, []byte("。。")) {
		return append(dst, ".."...), len("。。"), nil
	}
	for _, name := range suitNames {
		if bytes.HasPrefix(text, []byte(name.word)) {
			return append(dst, SuitMark+byte(name.suit)), len(name.word), nil
		}
	}
	r, length := utf8.DecodeRune(text)
	dst, repair := foldRune(dst, r)
	return dst, length, repair
}

var suitNames = []struct {
	word string
	suit cards.Suit
}{
	{"梅花", cards.Clubs}, {"草花", cards.Clubs}, {"方片", cards.Diamonds}, {"方块", cards.Diamonds},
	{"红桃", cards.Hearts}, {"红心", cards.Hearts}, {"黑桃", cards.Spades},
	{"方塊", cards.Diamonds}, {"紅桃", cards.Hearts}, {"紅心", cards.Hearts},
}

// unicodeSuits is the order of the suits among Unicode's symbols and cards.
var unicodeSuits = [...]cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs}

const (
	ctrlC, ctrlD, ctrlZ = 0x03, 0x04, 0x1A
	// These look like spaces, though Unicode does not call them so.
	brailleBlank, hangulFiller = '\u2800', '\u3164'
)

// foldRune appends what stands for r in the folded text, and returns the repair, if it is one.
func foldRune(dst []byte, r rune) ([]byte, *Repair) {
	switch {
	case isPlainASCII(r):
		return append(dst, byte(r)), nil
	case r == '\t':
		return append(dst, ' '), nil
	case r == 0, r == ctrlC, r == ctrlD, r == ctrlZ:
		return dst, &invisibleCharacter
	case r >= '一' && r <= '鿿', r >= '가' && r <= '힣':
		return utf8.AppendRune(dst, r), nil
	case r == '\u0085', r == '\u2028', r == '\u2029', r == '\f', r == '\v':
		return append(dst, '\n'), &otherLineEnds
	case unicode.IsSpace(r), r == brailleBlank, r == hangulFiller:
		return append(dst, ' '), &unusualSpace
	case isPlainASCII(width.LookupRune(r).Narrow()):
		narrow := width.LookupRune(r).Narrow()
		if unicode.In(narrow, unicode.Letter, unicode.Digit) || narrow == '#' {
			return append(dst, byte(narrow)), &fullWidth
		}
		return append(dst, byte(narrow)), nil // punctuation gets a note of its own
	case r >= '♠' && r <= '♧':
		return append(dst, SuitMark+byte(unicodeSuits[(r-'♠')%4])), nil
	case r == '…', r == '⋯', r == '⋮':
		return append(dst, "..."...), nil
	case r == '·':
		return append(dst, '.'), nil
	case r == '❤':
		return append(dst, SuitMark+byte(cards.Hearts)), nil
	case r >= '🂠' && r <= '🃟':
		// Each suit has 16 places, among them a back, a knight and a joker.
		return append(dst, SuitMark+byte(unicodeSuits[(r-'🂠')/16]), "?A23456789TJ?QK?"[r%16]), nil
	case unicode.Is(unicode.Variation_Selector, r):
		return dst, nil // it is part of how a suit symbol is typed
	case unicode.In(r, unicode.Cf, unicode.Mn):
		return dst, &invisibleCharacter
	case r != utf8.RuneError && (unicode.IsPunct(r) || unicode.IsSymbol(r)):
		return append(dst, punctuationMark), nil
	}
	return append(dst, unknownMark), nil
}
