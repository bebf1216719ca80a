package diagnose

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// listLine reads a line such as "S: C3 C5 …". padded says that spaces followed it.
func (t *transcript) listLine(line []byte, padded bool) {
	fault := rowFault{}
	title, rest, ok := cutTitle(line)
	if !ok {
		t.otherLine(line)
		return
	}
	if !t.readExactList(rest) {
		fault = t.readList(rest)
	}
	if fault == (rowFault{}) && padded {
		fault.kind = trailingSpace
	}
	t.rows.observe(fault)
	t.endHand(title, t.gap)
	t.gap = gap{}
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' }

// cutTitle splits a hand's line after its title, which may be anything.
func cutTitle(line []byte) (title, rest []byte, isHand bool) {
	const shortest = len("S:")
	if len(line) > 4*shortest && line[1] == ':' && line[2] == ' ' && isSeatLetter(line[0]) {
		return line[:shortest], line[shortest:], true
	}
	if len(line) > 64<<10 {
		return nil, nil, false
	}
	// A title ends with the last colon, or else where the cards start.
	end := 0
	if i := bytes.LastIndexAny(line, ":："); i >= 0 {
		_, size := utf8.DecodeRune(line[i:])
		end = i + size
	}
	words := bytes.FieldsFunc(line[end:], isSeparator)
	cardCount := 0
	for _, word := range slices.Backward(words) {
		if !looksLikeCard(word) {
			break
		}
		cardCount++
	}
	_, namesSeat := seatOf(string(line[:end]))
	switch {
	case end > 0 && namesSeat && (len(words) >= cards.HandSize-1 || len(words) == 1 && len(words[0]) >= 2*cards.HandSize):
	case cardCount < cards.HandSize*2/3:
		return nil, nil, false
	case cardCount < len(words):
		title := line
		for _, word := range slices.Backward(words[len(words)-cardCount:]) {
			title = title[:bytes.LastIndex(title, word)]
		}
		end = len(bytes.TrimRightFunc(title, isSeparator))
	}
	return line[:end], line[end:], true
}

func isSeatLetter(b byte) bool {
	_, ok := cards.ParseSeat(b)
	return ok
}

func looksLikeCard(word []byte) bool {
	return len(word) >= 2 && len(word) <= len("S10") && (isSuitLetter(word[0]) || isSuitLetter(word[len(word)-1]))
}

func isSuitLetter(b byte) bool { return strings.IndexByte(cards.SuitLetters, b) >= 0 }

// readExactList is the quick way for cards that each follow one space.
func (t *transcript) readExactList(rest []byte) bool {
	cells := t.cells
	for ; len(rest) >= format.ListStep; rest = rest[format.ListStep:] {
		if _, isCard := cards.Parse(rest[1], rest[2]); !isCard || rest[0] != ' ' {
			return false
		}
		cells = append(cells, cell{rest[1], rest[2]})
	}
	if len(rest) == 0 {
		t.cells = cells
	}
	return len(rest) == 0
}

// readList appends the cells of any list, and returns how it is drawn wrong.
func (t *transcript) readList(rest []byte) rowFault {
	words := bytes.FieldsFunc(rest, isSeparator)
	frame := strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return r
		}
		return '.'
	}, string(rest))
	for strings.Contains(frame, "..") {
		frame = strings.ReplaceAll(frame, "..", ".")
	}
	if len(words) == 1 && len(words[0])%2 == 0 {
		words = slices.Collect(slices.Chunk(words[0], 2))
		frame = strings.Replace(frame, ".", strings.Repeat(".", len(words)), 1)
	}
	rankFirst := !slices.ContainsFunc(words, func(word []byte) bool { return !isSuitLetter(word[len(word)-1]) || isSuitLetter(word[0]) })
	for _, word := range words {
		_, size := utf8.DecodeRune(word)
		if len(word) == len("6750") && word[0] <= '9' && word[1] <= '9' {
			size = len("67") // character codes
		}
		suit, rank := word[:size], word[size:]
		if rankFirst {
			suit, rank = word[len(word)-1:], word[:len(word)-1]
		}
		t.cells = append(t.cells, cell{t.glyph(suit), t.glyph(rank)})
	}
	switch {
	case rankFirst && len(words) > 0:
		return rowFault{kind: rankBeforeSuit}
	case frame != strings.Repeat(" .", len(words)):
		return rowFault{kind: listRow, frame: abridge(frame)}
	}
	return rowFault{}
}
