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

// toNextLine leads over the rest of a line to the first word of the next.
const toNextLine = `.*\n` + gap + `*`

var (
	twoComments = prefix(`# .*\S` + toNextLine + `# +\S`)
	// touchingNumbers are "1N", "2CT…" or "14", "2DQ", as copied from a PDF.
	touchingNumbers = prefix(`1(?:` + letter + `|` + suit + `)` + toNextLine + `2` + card)
	// loneNumbers have lines of their own: all in a row, or each above its line.
	// "1" and "2" with nothing else are a count and a typo.
	loneNumbers = prefix(`1\s*\n\s*(?:2 *\n\s*\S|\S` + toNextLine + `2\s*\n\s*\S` + toNextLine + `3 *\n)`)
)

// skip returns where the text of a line starts, given the start of its first word.
func (m *margin) skip(folded []byte, start int) int {
	isComment := folded[start] == '#' && at(folded, start+1) == ' ' && !endsLine(folded, start+1)
	m.inComment = isComment && (m.inComment || twoComments.matches(folded[start:]))
	switch {
	case m.inComment:
		return start + len("# ")
	case m.nextNumber == 0 && !isDigit(folded[start]):
		return start
	}
	return m.skipNumber(folded, start)
}

func (m *margin) skipNumber(folded []byte, start int) int {
	n := numberAt(folded, start)
	switch {
	case m.nextNumber > 0 && n.is(m.nextNumber, m.touches):
		m.nextNumber, m.skipped = n.value+1, false
		return n.end
	case folded[start] == '1' && touchingNumbers.matches(folded[start:]):
		*m = margin{nextNumber: 2, touches: true}
		return start + len("1")
	case startsSpacedNumbers(folded, n), n.value == 1 && loneNumbers.matches(folded[start:]):
		*m = margin{nextNumber: n.value + 1}
		return n.end
	case m.skipped:
		m.nextNumber = 0
	}
	// One line may lack a number, as some pages put each number on a line of its own.
	m.skipped = true
	return start
}

// A leadingNumber is the digits that start a line. Its value is -1 if there are none.
type leadingNumber struct {
	value          int32
	end            int
	touches, alone bool
}

func numberAt(folded []byte, start int) leadingNumber {
	end := skip(folded, start, isDigit)
	if end == start {
		return leadingNumber{value: -1}
	}
	return leadingNumber{valueOf(folded[start:end]), end, !isGap(at(folded, end)), endsLine(folded, end)}
}

// is reports whether n has the given value and style. A blank line's number fits either style.
func (n leadingNumber) is(value int32, touches bool) bool {
	return n.value == value && (n.alone || n.touches == touches)
}

// startsSpacedNumbers recognises "12: 4", "13: DQ", but not the counts in "1 SA", "2 DQ H3".
func startsSpacedNumbers(folded []byte, first leadingNumber) bool {
	if first.value < 0 || first.touches || first.alone {
		return false
	}
	second := numberAt(folded, skipGap(folded, lineEnd(folded, first.end)))
	return second.is(first.value+1, false) && !(first.countsItsLine(folded) && second.countsItsLine(folded))
}

var spacedCards = whole(`(?: *` + card + `)+` + gap + `*`)

// countsItsLine reports whether just that many cards follow a number on its line.
func (n leadingNumber) countsItsLine(folded []byte) bool {
	rest := folded[n.end:lineEnd(folded, n.end)]
	count, _ := cardsIn(rest)
	return count == int(n.value) && spacedCards.matches(rest)
}
