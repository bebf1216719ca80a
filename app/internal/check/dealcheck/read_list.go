package dealcheck

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
)

const (
	listTitleLength = len("S:")
	// listLength is that of a right line, without its line end.
	listLength = listTitleLength + cards.HandSize*format.ListStep
	// minUntitledCards is how many cards make a hand of a line that names no seat.
	minUntitledCards = cards.HandSize * 2 / 3
	// maxCardLength is that of a card with 10 for T.
	maxCardLength = 3
)

// readListLine takes a line such as "S: C3 C5 …", or several that lost line ends
// have joined. isPadded says that spaces followed it.
func (t *transcript) readListLine(line []byte, isPadded bool) {
	var lineFault rowFault
	if firstList(line) < len(line) {
		lineFault = listsJoined
	} else if isPadded {
		lineFault = trailingSpace
	}
	for len(line) > 0 && !t.runsOn {
		end := firstList(line)
		t.readList(bytes.TrimRight(line[:end], " \t"), lineFault)
		line = line[end:]
	}
}

// firstList returns the length of the line, or of the whole hand before its second title.
func firstList(line []byte) int {
	if len(line) < 2*listLength {
		return len(line)
	}
	colon := bytes.IndexByte(line[listLength:], ':')
	if title := listLength + colon - 1; colon > 0 && hasRightTitle(line) && hasRightTitle(line[title:]) {
		return title
	}
	return len(line)
}

// readList takes one hand. lineFault counts if its cards are drawn right.
func (t *transcript) readList(line []byte, lineFault rowFault) {
	if t.startsExtraDeal(line) {
		t.runsOn = true
		return
	}
	title, rest, isHand := cutTitle(line)
	if !isHand {
		t.readOtherLine(line)
		return
	}
	t.rowFaults.observe(cmp.Or(t.readCards(rest), lineFault))
	t.endHand(title, t.gap, false)
	t.gap = gap{}
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' }

func isSuitLetter(b byte) bool { return strings.IndexByte(cards.SuitLetters, b) >= 0 }

// hasRightTitle reports whether a line starts as "S: " does, and has room for two cards more.
func hasRightTitle(line []byte) bool {
	if len(line) <= listTitleLength+2*format.ListStep {
		return false
	}
	_, isSeat := cards.ParseSeat(line[0])
	return isSeat && line[1] == ':' && line[2] == ' '
}

// cutTitle splits a hand's line after its title, which may be anything. A title
// ends with the last colon, or else where the cards start.
func cutTitle(line []byte) (title, rest []byte, isHand bool) {
	if hasRightTitle(line) {
		return line[:listTitleLength], line[listTitleLength:], true
	}
	if len(line) > maxLineLength {
		return nil, nil, false
	}
	end := 0
	if i := bytes.LastIndexAny(line, ":："); i >= 0 {
		_, size := utf8.DecodeRune(line[i:])
		end = i + size
	}
	words := bytes.FieldsFunc(line[end:], isSeparator)
	if _, namesSeat := seatOf(string(line[:end])); namesSeat && isHandSized(words) {
		return line[:end], line[end:], true
	}

	cardCount, start := 0, len(line)
	for _, word := range slices.Backward(words) {
		if !looksLikeCard(word) {
			break
		}
		cardCount++
		start = bytes.LastIndex(line[:start], word)
	}
	if cardCount < len(words) {
		end = len(bytes.TrimRightFunc(line[:start], isSeparator))
	}
	return line[:end], line[end:], cardCount >= minUntitledCards
}

// isHandSized reports whether there are about 13 words, or one as long as 13 cards.
func isHandSized(words [][]byte) bool {
	return len(words) >= cards.HandSize-1 || len(words) == 1 && len(words[0]) >= 2*cards.HandSize
}

func looksLikeCard(word []byte) bool {
	if len(word) < 2 || len(word) > maxCardLength {
		return false
	}
	return isSuitLetter(word[0]) || isSuitLetter(word[len(word)-1])
}

// readCards appends the cells of a list, and returns how it is drawn wrong.
func (t *transcript) readCards(list []byte) rowFault {
	words, frame := bytes.FieldsFunc(list, isSeparator), listFrame(list)
	if len(words) == 1 && len(words[0])%2 == 0 { // cards with nothing between them
		words = slices.Collect(slices.Chunk(words[0], 2))
		frame = strings.Replace(frame, ".", strings.Repeat(".", len(words)), 1)
	}
	isSuitFirst := func(word []byte) bool { return isSuitLetter(word[0]) || !isSuitLetter(word[len(word)-1]) }
	isRankFirst := len(words) > 0 && !slices.ContainsFunc(words, isSuitFirst)
	for _, word := range words {
		suit, rank := splitCard(word, isRankFirst)
		t.cells = append(t.cells, cell{t.glyph(suit), t.glyph(rank)})
	}
	switch {
	case isRankFirst:
		return rankBeforeSuit
	case frame != strings.Repeat(" .", len(words)):
		return misdrawn(listRow, frame, "C7")
	}
	return rowFault{}
}

// listFrame returns a list with a dot for each word.
func listFrame(list []byte) string {
	var frame []byte
	for _, b := range list {
		if isSeparator(rune(b)) {
			frame = append(frame, b)
		} else if !bytes.HasSuffix(frame, []byte(".")) {
			frame = append(frame, '.')
		}
	}
	return string(frame)
}

func splitCard(word []byte, isRankFirst bool) (suit, rank []byte) {
	const codeLength = 2 // the digits of a capital letter's character code
	switch {
	case isRankFirst:
		return word[len(word)-1:], word[:len(word)-1]
	case len(word) == 2*codeLength && isDigit(word[0]) && isDigit(word[1]):
		return word[:codeLength], word[codeLength:]
	}
	_, size := utf8.DecodeRune(word)
	return word[:size], word[size:]
}
