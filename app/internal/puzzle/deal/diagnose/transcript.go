package diagnose

import (
	"bytes"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// A transcript is another program's output, taken apart into the hands that it
// printed and the habits with which it drew them. Either can then be examined
// whatever is wrong with the other.
type transcript struct {
	boxed    bool
	maxHands int

	hands  []printedHand
	cells  []cell
	words  []string // those of more than one letter that stand for ranks or suits
	titles []string // the different titles, in the order of their first use

	// How the program draws a hand, and how many blank lines it leaves.
	upperBorder, lowerBorder               habit[string]
	rows                                   habit[rowFault]
	blankWithin, blankInside, blankBetween habit[int] // a hand, a deal, and deals
	blankBefore                            int

	extraText bool
	runsOn    bool
	// damaged is set by a piece of the answer that belongs to no hand.
	damaged bool

	gap gap // since the last hand
	box box // the hand being read
}

type printedHand struct {
	end   int32 // in the transcript's cells
	title uint8 // index into the transcript's titles
}

// A glyph is what was printed for a rank or a suit: an ASCII character, or
// firstWord plus an index into the transcript's words.
type glyph = byte

const firstWord, unknownWord glyph = 0x80, 0xFF

// A cell is a printed card.
type cell struct{ suit, rank glyph }

// A gap is the lines between two hands.
type gap struct {
	blank   int
	hasText bool
	// endsInTitle is set if the last text could be the start of a deal.
	endsInTitle bool
}

// A habit is something that a program does the same way every time.
type habit[T comparable] struct {
	value         T
	seen, differs bool
}

func (h *habit[T]) observe(value T) {
	if !h.seen {
		h.value, h.seen = value, true
	}
	h.differs = h.differs || h.value != value
}

// isAlwaysOtherThan reports whether the habit holds throughout, and is not the right one.
func (h *habit[T]) isAlwaysOtherThan(right T) bool { return h.seen && !h.differs && h.value != right }

// Beyond these, no single program's habits explain an output.
const (
	maxTitles = 2 * cards.NumSeats
	maxCells  = 20 << 20
)

func (t *transcript) cellsBefore(hand int) int {
	if hand == 0 {
		return 0
	}
	return int(t.hands[hand-1].end)
}

func (t *transcript) hand(i int) []cell { return t.cells[t.cellsBefore(i):t.hands[i].end] }

func (t *transcript) glyph(word []byte) glyph {
	if len(word) == 1 && word[0] < firstWord {
		return word[0]
	}
	i := slices.IndexFunc(t.words, func(known string) bool { return known == string(word) })
	if i < 0 && len(t.words) < int(unknownWord-firstWord) && len(word) <= len("diamonds") {
		i, t.words = len(t.words), append(t.words, string(word))
	}
	if i < 0 {
		return unknownWord
	}
	return firstWord + glyph(i)
}

func (t *transcript) word(g glyph) string {
	switch {
	case g < firstWord:
		return string(g)
	case g == unknownWord:
		return "…"
	}
	return t.words[g-firstWord]
}

func (t *transcript) line(line []byte) {
	trimmed := line
	if len(line) > 0 && line[len(line)-1] <= ' ' { // which spares nearly every line the call
		trimmed = bytes.TrimRight(line, " \t\r")
	}
	switch {
	case t.runsOn:
	case len(trimmed) == 0:
		t.gap.blank++
	case t.boxed:
		t.boxLine(trimmed)
	case len(t.hands) == t.maxHands && t.startsDeal(trimmed):
		t.runsOn = true
	default:
		t.listLine(trimmed, len(trimmed) < len(line))
	}
}

// startsDeal reports whether a line has the title that began the last deal. What
// a program prints after the last deal is often too garbled for a closer look.
func (t *transcript) startsDeal(line []byte) bool {
	title := format.Titles(t.boxed)[format.Seats[0]]
	if len(t.hands) > 0 {
		title = t.titles[t.hands[len(t.hands)-cards.NumSeats].title]
	}
	title = strings.TrimSpace(title)
	return title != "" && bytes.HasPrefix(bytes.TrimSpace(line), []byte(title))
}

// otherLine takes a line that belongs to no hand.
func (t *transcript) otherLine(line []byte) {
	t.gap.hasText, t.extraText = true, true
	first := format.Titles(t.boxed)[format.Seats[0]]
	t.gap.endsInTitle = strings.HasPrefix(first, string(line[:min(len(line), len(first))]))
	// A lost piece of the answer is damage, not a debug line.
	isTitle := func(title string) bool { return title == string(line) }
	t.damaged = t.damaged || bytes.HasPrefix(line, []byte("+-")) || line[0] == '|' || slices.ContainsFunc(format.BoxTitles[:], isTitle)
}

// endHand records the hand whose cells were just appended, and the gap before it.
func (t *transcript) endHand(title []byte, before gap) {
	if len(t.hands) == t.maxHands || len(t.cells) > maxCells {
		t.damaged = true
		t.cells = t.cells[:t.cellsBefore(len(t.hands))]
		return
	}
	t.observeGap(before)
	t.hands = append(t.hands, printedHand{int32(len(t.cells)), t.titleIndex(t.withoutPrompt(title))})
}

func (t *transcript) observeGap(g gap) {
	habit, right := &t.blankInside, 0
	if len(t.hands)%cards.NumSeats == 0 {
		habit = &t.blankBetween
		if t.boxed && len(t.hands) > 0 {
			right = 1
		}
	}
	if g.hasText {
		g.blank = min(g.blank, right) // the rest came with the text
	}
	if len(t.hands) == 0 {
		t.blankBefore = g.blank
	} else {
		habit.observe(g.blank)
	}
}

// withoutPrompt cuts "Enter the dealer: " off the front of a right title.
func (t *transcript) withoutPrompt(title []byte) []byte {
	for _, right := range format.Titles(t.boxed) {
		right = strings.TrimSpace(right)
		if len(title) < len(right)+2 {
			continue
		}
		prompt, found := bytes.CutSuffix(title, []byte(right))
		if found && !isAlphanumeric(prompt[len(prompt)-1]) && len(bytes.TrimSpace(prompt)) > 0 {
			t.extraText = true
			return title[len(prompt):]
		}
	}
	return title
}

func (t *transcript) titleIndex(title []byte) uint8 {
	for i, known := range t.titles {
		if known == string(title) {
			return uint8(i)
		}
	}
	if len(t.titles) == maxTitles {
		t.damaged = true
		return 0
	}
	t.titles = append(t.titles, string(title))
	return uint8(len(t.titles) - 1)
}

// finish ends the transcript. If the output was cut, its last hand may be unfinished.
func (t *transcript) finish(cut bool) {
	switch {
	case cut && len(t.box.lowerBorder) == 0:
	case t.box.rows > 0:
		t.endBox()
	default:
		t.dropTop()
	}
}

func isAlphanumeric(b byte) bool { return b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' }
