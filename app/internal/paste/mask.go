package paste

import (
	"bytes"
	"slices"
)

// mask overwrites, in place, all in the folded text that is not input, so that
// offsets stay as they are. It reports whether it met a heading or an answer.
func (s *Source) mask() (hasHeadings bool) {
	m := masker{source: s, text: s.folded}
	for start := 0; start < len(m.text); {
		s.Reach(start)
		end := endOfLine(m.text, start)
		if skipGap(m.text[:end], start) < end {
			m.line(start, end)
		}
		start = end + 1
	}
	return m.hasHeadings
}

type masker struct {
	source      *Source
	text        []byte
	numbering   numbering
	hasHeadings bool
	afterAnswer bool
}

// A census describes a stretch of a line with no heading in it.
type census struct {
	start      int
	prose      int // roughly, in words
	cards      int
	run        int // cards since the last prose
	longestRun int
	leadsCards bool // a card comes before any prose
}

func (m *masker) line(start, end int) {
	if number, ok := m.numbering.lineNumber(m.text, start, end); ok {
		m.fill(number, markLineNumber)
	}
	line := m.text[:end]
	if from := skipGap(line, start); isTimestamp(line[from:]) {
		m.fill(Span{Start: from, End: end}, markText)
		return
	}
	m.maskGluedButton(Span{Start: start, End: end})
	c := census{start: start}
	afterProse := false
	for i := skipGap(line, start); i < end; i = skipGap(line, i) {
		m.source.Reach(i)
		word := Span{Start: i, End: wordEnd(line, i)}
		kind, cards := classifyInLine(line, word, afterProse)
		if kind != holdsCards {
			if span, marker := m.decorationAt(line, word, c); marker != 0 {
				if marker != markLabel {
					m.maskProse(c, span.Start)
					c, m.hasHeadings = census{start: span.End}, true
				}
				m.fill(span, marker)
				i, afterProse, m.afterAnswer = span.End, false, marker == markPrintedAnswer
				continue
			}
		}
		c.count(kind, cards, line[word.Start:word.End])
		i, afterProse, m.afterAnswer = word.End, kind == prose, false
	}
	m.maskProse(c, end)
}

func (c *census) count(kind wordKind, cards int, word []byte) {
	switch kind {
	case holdsCards:
		c.cards += cards
		c.run += cards
		c.longestRun = max(c.longestRun, c.run)
		c.leadsCards = c.leadsCards || c.prose == 0
	case prose:
		c.run = 0
		c.prose++
		if classes[word[0]] == classHan {
			c.prose += len(word) / len("四个汉字")
		}
	}
}

// classifyInLine is classify with what the neighbours add: the SA of "BY-SA"
// and the "to" of "go to" are prose.
func classifyInLine(line []byte, span Span, afterProse bool) (wordKind, int) {
	word := line[span.Start:span.End]
	kind, cards := classify(word)
	if !afterProse || kind == prose {
		return kind, cards
	}
	isJoined := bytes.IndexByte([]byte("-_/."), at(line, span.Start-1)) >= 0 && classes[at(line, span.Start-2)] != classGap
	isShortWord := kind == loose && isLower(word[len(word)-1]) && !isSeat(word[0])
	if isJoined && cards < 4 || isShortWord {
		return prose, 0
	}
	return kind, cards
}

// decorationAt returns the label, heading or piece of an answer that starts
// with word, and its marker, which is 0 if there is none.
func (m *masker) decorationAt(line []byte, word Span, before census) (Span, byte) {
	start := word.Start
	if end := answerEnd(m.text, start, len(line), m.afterAnswer); end > start {
		return Span{Start: start, End: end}, markPrintedAnswer
	}
	if isFenceLanguage(line, word) {
		return word, markLabel
	}
	labelStart := start
	if line[start] == '#' {
		// This may be a number as in "#2", or start a Markdown heading.
		if end := skipDigits(line, word.End); end > word.End && before.cards == 0 && classes[at(line, end)] == classGap {
			return Span{Start: start, End: end}, markLabel
		}
		if before.cards > 0 {
			return Span{}, 0
		}
		labelStart = skipGap(line, word.End)
	}
	l := labelAt(line, labelStart)
	if l.end == labelStart || labelStart > start && l.roles == 0 {
		return Span{}, 0
	}
	endsClean := true
	if next := skipGap(line, l.end); next < len(line) {
		kind, _ := classify(line[next:wordEnd(line, next)])
		endsClean = kind != prose || answerEnd(m.text, next, len(line), false) > next
	}
	if startsClean := before.prose == 0; startsClean && endsClean || l.namesSample() && (startsClean || endsClean) {
		return Span{Start: start, End: l.end}, l.marker()
	}
	return Span{}, 0
}

// maskGluedButton masks a copy button's text that touches the first or the
// last word of a sample, as it does where a page floats the button over it.
func (m *masker) maskGluedButton(span Span) {
	const button = "Copy"
	line := m.text[span.Start:span.End]
	if rest, ok := bytes.CutPrefix(line, []byte(button)); ok && isSeat(at(rest, 0)) && !isLower(rest[0]) {
		m.fill(Span{Start: span.Start, End: span.Start + len(button)}, markLabel)
	}
	if rest, ok := bytes.CutSuffix(line, []byte(button)); ok && isRank(at(rest, len(rest)-1)) && !isLower(rest[len(rest)-1]) {
		m.fill(Span{Start: span.End - len(button), End: span.End}, markLabel)
	}
}

// isTimestamp spots a chat's "2024-10-26 12:30", whose numbers could pass for a count.
func isTimestamp(line []byte) bool {
	first := skipDigits(line, 0)
	return first > 0 && bytes.IndexByte([]byte("-/:"), at(line, first)) >= 0 && skipDigits(line, first+1) > first+1 &&
		len(bytes.TrimLeft(line, "0123456789-/: ")) == 0
}

// isFenceLanguage spots the c of "```c", which would pass for half a card.
func isFenceLanguage(line []byte, word Span) bool {
	name := line[word.Start:word.End]
	if _, width := seatName(name); width > 0 || len(name) == 1 && isSeat(name[0]) {
		return false
	}
	return word.End == len(line) && bytes.HasSuffix(line[:word.Start], []byte("```")) &&
		!slices.ContainsFunc(name, func(b byte) bool { return !isLower(b) }) && labelAt(line, word.Start).roles == 0
}

// maskProse masks the prose in the stretch that c describes. A line of cards
// loses only its other words, and a sentence is masked whole.
func (m *masker) maskProse(c census, end int) {
	if c.prose == 0 {
		return
	}
	line := m.text[:end]
	start := skipGap(line, c.start)
	whole := Span{Start: start, End: start + len(bytes.TrimRight(line[start:], " "))}
	switch {
	case c.cards == 0:
		m.fill(whole, markText)
	case c.prose >= 2 && c.longestRun < 4 && !c.leadsCards:
		m.fill(whole, markMention)
	default:
		afterProse := false
		for i := start; i < end; {
			m.source.Reach(i)
			word := Span{Start: i, End: wordEnd(line, i)}
			kind, _ := classifyInLine(line, word, afterProse)
			if afterProse = kind == prose; afterProse {
				m.fill(word, markText)
			}
			i = skipGap(line, word.End)
		}
	}
}

func (m *masker) fill(span Span, marker byte) {
	for i := span.Start; i < span.End; i++ {
		m.text[i] = marker
	}
}
