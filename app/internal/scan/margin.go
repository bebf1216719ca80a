package scan

// A margin is what a web page or an editor puts before each line: its number,
// or the # of a comment. It takes two such lines in a row to make a margin, as
// one number may be a count, and one # the end of an input.
type margin struct {
	nextNumber int32 // of the next line; 0 where lines are not numbered
	touches    bool  // the numbers touch the text of their lines
	skipped    bool  // the last line had no number
	inComment  bool
}

// skip returns where the text of a line starts, given the start of its first word.
func (m *margin) skip(folded []byte, start int) int {
	m.inComment = isComment(folded, start) && (m.inComment || isComment(folded, nextLine(folded, start)))
	if m.inComment {
		return start + len("# ")
	}
	return m.skipNumber(folded, start)
}

func isComment(folded []byte, start int) bool {
	return startsWith(folded[start:], "# ") && !endsLine(folded, start+1)
}

// nextLine returns the start of the first word below the line of an offset.
func nextLine(folded []byte, i int) int { return skipGap(folded, lineEnd(folded, i)) }

func (m *margin) skipNumber(folded []byte, start int) int {
	if m.nextNumber == 0 && !isDigit(folded[start]) {
		return start
	}
	n := numberAt(folded, start)
	switch {
	case m.nextNumber > 0 && n.is(m.nextNumber, m.touches):
		m.nextNumber, m.skipped = n.value+1, false
		return n.End
	case startsTouchingNumbers(folded, n):
		m.nextNumber, m.touches, m.skipped = 2, true, false
		return start + len("1")
	case startsSpacedNumbers(folded, n), startsLoneNumbers(folded, n):
		m.nextNumber, m.touches, m.skipped = n.value+1, false, false
		return n.End
	case m.skipped:
		m.nextNumber = 0
	}
	// One line may lack a number, as some pages put each number on a line of its own.
	m.skipped = true
	return start
}

// A leadingNumber is the digits that start a line. It is empty if there are none.
type leadingNumber struct {
	Span
	value          int32
	touches, alone bool
}

func numberAt(folded []byte, start int) leadingNumber {
	const maxDigits = 8
	end := skip(folded, start, isDigit)
	if end == start || end-start > maxDigits {
		return leadingNumber{Span: Span{Start: start, End: start}}
	}
	return leadingNumber{
		Span:    Span{Start: start, End: end},
		value:   valueOf(folded[start:end]),
		touches: !isGap(at(folded, end)),
		alone:   endsLine(folded, end),
	}
}

func (n leadingNumber) exists() bool { return n.End > n.Start }

// is reports whether n has the given value and style. A blank line's number fits either style.
func (n leadingNumber) is(value int32, touches bool) bool {
	return n.value == value && (n.alone || n.touches == touches)
}

// below returns the number of the line that stands so many lines further down.
func (n leadingNumber) below(folded []byte, lines int) leadingNumber {
	start := n.Start
	for range lines {
		start = nextLine(folded, start)
	}
	return numberAt(folded, start)
}

// startsTouchingNumbers recognises "1N", "2CT…" and "14", "2DQ", as copied from a PDF.
func startsTouchingNumbers(folded []byte, first leadingNumber) bool {
	hasText := first.touches || first.value >= 10
	if !hasText || folded[first.Start] != '1' {
		return false
	}
	second := first.below(folded, 1)
	return second.value == 2 && cardLength(folded[second.End:]) > 0
}

// startsSpacedNumbers recognises "12: 4", "13: DQ".
func startsSpacedNumbers(folded []byte, first leadingNumber) bool {
	if !first.exists() || first.touches || first.alone {
		return false
	}
	second := first.below(folded, 1)
	areCounts := first.countsItsLine(folded) && second.countsItsLine(folded)
	return second.is(first.value+1, false) && !areCounts
}

// startsLoneNumbers recognises numbers on lines of their own, from 1 on: all
// in a row, or each above its line.
func startsLoneNumbers(folded []byte, first leadingNumber) bool {
	if first.value != 1 || !first.alone {
		return false
	}
	standsBelow := func(lines int, value int32) bool {
		n := first.below(folded, lines)
		return n.alone && n.value == value
	}
	// "1" and "2" with nothing else are a count and a typo.
	hasOtherLines := first.Start > 0 || first.below(folded, 2).Start < len(folded)
	inARow := standsBelow(1, 2) && hasOtherLines
	alternating := standsBelow(2, 2) && standsBelow(4, 3)
	return inARow || alternating
}

// countsItsLine reports whether just that many cards follow a number on its line.
func (n leadingNumber) countsItsLine(folded []byte) bool {
	count, end := spacedCards(folded, n.End)
	return count == int(n.value) && endsLine(folded, end)
}

// spacedCards counts the cards from an offset on that have only spaces between
// them, and returns where the last one ends.
func spacedCards(folded []byte, start int) (count, end int) {
	for end = start; ; count++ {
		next := skipSpaces(folded, end)
		length := cardLength(folded[next:])
		if length == 0 {
			return count, end
		}
		end = next + length
	}
}
