package paste

import "bytes"

// numbering follows line numbers down a text. A number at the start of a line
// is one only as part of a sequence: alone it may be a count or a rank.
type numbering struct {
	next   int  // the number that would continue the sequence; 0 outside one
	glued  bool // the numbers touch the text of their lines
	misses int  // lines since the last number
}

// A leadingNumber is the first word of a line, if that starts with digits.
type leadingNumber struct {
	Span
	value int
	glued bool
	alone bool
}

func numberAt(text []byte, lineStart, lineEnd int) (leadingNumber, bool) {
	const maxDigits = 8
	line := text[:lineEnd]
	start := skipGap(line, lineStart)
	end := skipDigits(line, start)
	if end == start || end-start > maxDigits {
		return leadingNumber{}, false
	}
	n := leadingNumber{Span: Span{Start: start, End: end}}
	for _, digit := range line[start:end] {
		n.value = n.value*10 + int(digit-'0')
	}
	n.glued = classes[at(line, end)] != classGap
	n.alone = skipGap(line, end) == lineEnd
	return n, true
}

// lineNumber returns the span of the given line's number, if it has one.
func (seq *numbering) lineNumber(text []byte, lineStart, lineEnd int) (Span, bool) {
	n, ok := numberAt(text, lineStart, lineEnd)
	continues := ok && seq.next > 0 && n.value == seq.next && (n.glued == seq.glued || n.alone)
	switch {
	case continues:
		seq.next, seq.misses = n.value+1, 0
	case ok && startsSequence(text, n, lineEnd):
		*seq = numbering{next: n.value + 1, glued: n.glued}
	default:
		// One line may lack a number: some pages put each on a line of its own.
		if seq.misses++; seq.misses > 1 {
			seq.next = 0
		}
		return Span{}, false
	}
	return n.Span, true
}

func startsSequence(text []byte, first leadingNumber, lineEnd int) bool {
	if first.value != 1 && (first.glued || first.alone || followsSuit(text, first.Start)) {
		return false
	}
	// Line numbers need lines to number: "1" and "2" alone are a count and a slip.
	if first.Start == 0 && first.alone && skipGap(text, skipDigits(text, skipGap(text, lineEnd))) == len(text) {
		return false
	}
	// follows reports whether the nth non-blank line on has the given number.
	follows := func(nth, value int) bool {
		start, end := lineEnd, lineEnd
		for range nth {
			start = skipGap(text, end)
			end = endOfLine(text, start)
		}
		n, ok := numberAt(text, start, end)
		return ok && n.value == value && (n.glued == first.glued || n.alone && !first.glued) && (n.alone || !first.alone)
	}
	return follows(1, first.value+1) || first.alone && follows(2, 2) && follows(4, 3)
}

// followsSuit reports whether text[i] may be the rank of a card that was split.
func followsSuit(text []byte, i int) bool {
	for i--; i >= 0 && classes[text[i]] == classGap; {
		i--
	}
	return isSuit(at(text, i))
}

func endOfLine(text []byte, i int) int {
	if n := bytes.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}
