package text

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"cardtable/app/internal/cards"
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

func (s *Source) fold() {
	c := cursor{Position: Position{Line: 1, Column: 1}}
	s.checkpoints = append(make([]cursor, 0, len(s.text)/checkpointGap+1), c)
	var last *Repair
	for next := checkpointGap; c.offset < len(s.text); {
		if c.offset >= next {
			if !s.Reach(c.offset) {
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
		if repair != nil && repair != last {
			if last = repair; !slices.Contains(s.repairs, repair) {
				s.repairs = append(s.repairs, repair)
			}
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
	folded, width, repair := foldOne(dst, rest)
	if c.Column += utf8.RuneCount(rest[:width]); rest[0] == '\r' {
		c.Position = Position{Line: c.Line + 1, Column: 1}
	}
	c.offset += width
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

// special is 0 for the bytes that fold to themselves whatever follows them.
var special = func() (table [256]byte) {
	for b := range table {
		if b != '\n' && (b < ' ' || b > '~' || b == '&' || b == '<' || b == '\\') {
			table[b] = 1
		}
	}
	return table
}()

func plainRun(text []byte) int {
	i := 0
	// Eight at a time, as nearly every byte of a large input is plain.
	for ; i+8 <= len(text); i += 8 {
		b := (*[8]byte)(text[i:])
		if special[b[0]]|special[b[1]]|special[b[2]]|special[b[3]]|special[b[4]]|special[b[5]]|special[b[6]]|special[b[7]] != 0 {
			break
		}
	}
	for i < len(text) && special[text[i]] == 0 {
		i++
	}
	return i
}

// foldOne folds the character, line end or piece of HTML that starts text.
func foldOne(dst, text []byte) (_ []byte, width int, _ *Repair) {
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
		if r, width := htmlAt(text); width > 0 {
			dst, _ = foldRune(dst, r)
			return dst, width, &htmlMarkup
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
	r, width := utf8.DecodeRune(text)
	dst, repair := foldRune(dst, r)
	return dst, width, repair
}

var suitNames = []struct {
	word string
	suit cards.Suit
}{
	{"梅花", cards.Clubs}, {"草花", cards.Clubs}, {"方片", cards.Diamonds}, {"方块", cards.Diamonds},
	{"红桃", cards.Hearts}, {"红心", cards.Hearts}, {"黑桃", cards.Spades},
	{"方塊", cards.Diamonds}, {"紅桃", cards.Hearts}, {"紅心", cards.Hearts},
}

// NearlySuit reports whether one wrong or missing character could make word of
// a suit's Chinese name.
func NearlySuit(word []byte) bool {
	const half = len("花")
	for _, name := range suitNames {
		if len(word) <= len(name.word) && (bytes.HasPrefix(word, []byte(name.word[:half])) || bytes.HasSuffix(word, []byte(name.word[half:]))) {
			return true
		}
	}
	return false
}

// unicodeSuits is the order of the suits among Unicode's symbols and cards.
var unicodeSuits = [...]cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs}

func foldRune(dst []byte, r rune) ([]byte, *Repair) {
	switch {
	case r == '\n', r >= ' ' && r <= '~':
		return append(dst, byte(r)), nil
	case r == '\t':
		return append(dst, ' '), nil
	case r == 0x00, r == 0x03, r == 0x04, r == 0x1A:
		return dst, &endOfFileMark
	case r >= '！' && r <= '～':
		b := byte(r - '！' + '!')
		if unicode.IsLetter(rune(b)) || unicode.IsDigit(rune(b)) || b == '#' {
			return append(dst, b), &fullWidth
		}
		return append(dst, b), nil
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
	case r >= '一' && r <= '鿿', r >= '가' && r <= '힣':
		return utf8.AppendRune(dst, r), nil
	case r == '\u0085', r == '\u2028', r == '\u2029', r == '\f', r == '\v':
		return append(dst, '\n'), &otherLineEnds
	case unicode.IsSpace(r), r == '\u2800', r == '\u3164':
		return append(dst, ' '), &unusualSpace
	case unicode.In(r, unicode.Cf, unicode.Mn):
		// A variation selector is part of how a suit symbol is typed.
		if r == '\uFE0E' || r == '\uFE0F' {
			return dst, nil
		}
		return dst, &invisibleCharacter
	case r != utf8.RuneError && (unicode.IsPunct(r) || unicode.IsSymbol(r)):
		return append(dst, punctuationMark), nil
	}
	return append(dst, unknownMark), nil
}
