package paste

// numbering follows line numbers down a text. A number at the start of a line
// is one only as part of a sequence: alone it may be a count or a rank.
type numbering struct {
	next   int32 // the number that would continue the sequence; 0 outside one
	glued  bool  // the numbers touch the text of their lines
	missed bool  // the last line had no number
}

// A leadingNumber is the first word of a line, if that starts with digits.
type leadingNumber struct {
	Span
	value int32
	glued bool
	alone bool
}

// numberAt has a value of -1 if there is no number.
func numberAt(folded []byte, start int) leadingNumber {
	const maxDigits = 8
	end := skipDigits(folded[:min(len(folded), start+maxDigits+1)], start)
	if end == start || end-start > maxDigits {
		return leadingNumber{value: -1}
	}
	n := leadingNumber{Span: Span{Start: start, End: end}, glued: classes[at(folded, end)] != classGap, alone: endsLine(folded, end)}
	for _, digit := range folded[start:end] {
		n.value = n.value*10 + int32(digit-'0')
	}
	return n
}

// skip returns the end of the number of the line that starts at start, or
// start if it has none.
func (seq *numbering) skip(folded []byte, start int) int {
	switch n := numberAt(folded, start); {
	case seq.next > 0 && n.value == seq.next && (n.glued == seq.glued || n.alone):
		seq.next, seq.missed = n.value+1, false
		return n.End
	case n.value >= 0 && startsSequence(folded, n):
		*seq = numbering{next: n.value + 1, glued: n.glued}
		return n.End
	case n.value >= 10 && folded[start] == '1' && n.alone && isGluedToCard(folded, numberBelow(folded, n, 1), 2):
		// A PDF glues the number of line 1 to a count as it does the others to cards.
		*seq = numbering{next: 2, glued: true}
		return start + 1
	case seq.missed:
		seq.next = 0
	}
	// One line may lack a number: some pages put each on a line of its own.
	seq.missed = true
	return start
}

func isGluedToCard(folded []byte, n leadingNumber, value int32) bool {
	return n.value == value && cardWidth(folded[n.End:]) > 0
}

// numberBelow returns the number of the nth non-blank line after that of first.
func numberBelow(folded []byte, first leadingNumber, nth int) leadingNumber {
	start := first.End
	for range nth {
		start = skipGap(folded, endOfLine(folded, start))
	}
	return numberAt(folded, start)
}

func startsSequence(folded []byte, first leadingNumber) bool {
	if first.value != 1 && (first.glued || first.alone || followsSuit(folded, first.Start)) {
		return false
	}
	second := numberBelow(folded, first, 1)
	// Line numbers need lines to number: "1" and "2" alone are a count and a typo.
	if first.Start == 0 && first.alone && second.alone && skipGap(folded, second.End) == len(folded) {
		return false
	}
	if counts(folded, first) && counts(folded, second) {
		return false
	}
	continues := func(n leadingNumber, value int32) bool {
		return n.value == value && (n.glued == first.glued || n.alone && !first.glued) && (n.alone || !first.alone)
	}
	return continues(second, first.value+1) ||
		first.alone && continues(numberBelow(folded, first, 2), 2) && continues(numberBelow(folded, first, 4), 3)
}

// counts reports whether just that many cards follow a number on its line.
func counts(folded []byte, n leadingNumber) bool {
	i, left := n.End, n.value
	for ; left > 0 && cardWidth(folded[skipSpaces(folded, i):]) > 0; left-- {
		i = skipSpaces(folded, i)
		i += cardWidth(folded[i:])
	}
	return left == 0 && endsLine(folded, i)
}

// followsSuit reports whether folded[i] may be the rank of a card that was split.
func followsSuit(folded []byte, i int) bool {
	for i--; i >= 0 && classes[folded[i]] == classGap; {
		i--
	}
	return isSuit(at(folded, i))
}
