package dealcheck

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
)

// A transcript is a program's output, taken apart into the hands that it printed
// and the way in which it drew them. Either can then be examined, whatever is
// wrong with the other.
type transcript struct {
	boxed       bool
	wantedHands int

	hands  []printedHand
	cells  []cell   // of all hands, in a row
	words  []string // those of more than one letter that stand for ranks or suits
	titles []title  // the different ones, in the order of their first use

	// How the hands are drawn, and how many blank lines stand where.
	upperBorder, lowerBorder                          uniform[string]
	rowFaults                                         uniform[rowFault]
	blankInHand, blankBetweenHands, blankBetweenDeals uniform[int]
	blankAtStart                                      int

	hasExtraText bool
	// runsOn is set if another deal starts after the last.
	runsOn bool
	// isDamaged is set by a piece of the answer that belongs to no hand.
	isDamaged bool

	gap gap // since the last hand
	box box // the hand being read
}

type printedHand struct {
	end   int32 // in the transcript's cells
	title uint8 // an index into the transcript's titles
	// isGarbled is set if its rows do not agree on what its cards are.
	isGarbled bool
}

// A title is what stands above a hand or before it, and the seat that it names, if any.
type title struct {
	text      string
	seat      cards.Seat
	namesSeat bool
}

// A glyph is what was printed for a rank or a suit: an ASCII character, or
// firstWord plus an index into the transcript's words.
type glyph = byte

const (
	firstWord   glyph = utf8.RuneSelf
	unknownWord glyph = 0xFF
	glyphCount        = 1 << 8
)

// A cell is a printed card.
type cell struct{ suit, rank glyph }

// A gap is the lines between two hands.
type gap struct {
	blankLines int
	hasText    bool
	// endsInTitle is set if the last text could be the start of a deal.
	endsInTitle bool
}

// A uniform holds the first of a series of values, and notes whether any other differs.
type uniform[T comparable] struct {
	value         T
	seen, differs bool
}

func (u *uniform[T]) observe(value T) {
	if !u.seen {
		u.value, u.seen = value, true
	}
	u.differs = u.differs || u.value != value
}

// isAlwaysOtherThan reports whether all values are the same, and are not the right one.
func (u *uniform[T]) isAlwaysOtherThan(right T) bool { return u.seen && !u.differs && u.value != right }

// What goes beyond these limits is taken for damage, which bounds time and memory.
const (
	maxTitles     = 2 * cards.NumSeats
	maxCells      = 20 << 20
	maxLineLength = 64 << 10
	// maxWordLength is enough for "diamonds".
	maxWordLength = 8
)

func (t *transcript) cellsBefore(hand int) int {
	if hand == 0 {
		return 0
	}
	return int(t.hands[hand-1].end)
}

func (t *transcript) cellsOf(hand int) []cell { return t.cells[t.cellsBefore(hand):t.hands[hand].end] }

func (t *transcript) titleOf(hand int) title { return t.titles[t.hands[hand].title] }

func (t *transcript) glyph(word []byte) glyph {
	if len(word) == 1 && word[0] < firstWord {
		return word[0]
	}
	if i := slices.IndexFunc(t.words, func(known string) bool { return known == string(word) }); i >= 0 {
		return firstWord + glyph(i)
	}
	next := firstWord + glyph(len(t.words))
	if next == unknownWord || len(word) > maxWordLength {
		return unknownWord
	}
	t.words = append(t.words, string(word))
	return next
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

func (t *transcript) readLine(line []byte) {
	if t.runsOn {
		return
	}
	trimmed := bytes.TrimRight(line, " \t\r")
	switch {
	case len(trimmed) == 0:
		t.gap.blankLines++
	case t.boxed:
		t.readBoxLine(trimmed)
	default:
		t.readListLine(trimmed, len(trimmed) < len(line))
	}
}

// firstTitle returns the title with which a right deal starts.
func (t *transcript) firstTitle() string { return format.Titles(t.boxed)[format.Seats[0]] }

// startsExtraDeal reports whether all hands have been read, and a line has the title that
// began the last deal. What follows the last deal is often too garbled for a closer look.
func (t *transcript) startsExtraDeal(line []byte) bool {
	if len(t.hands) < t.wantedHands {
		return false
	}
	first := t.firstTitle()
	if len(t.hands) > 0 {
		first = strings.TrimSpace(t.titleOf(len(t.hands) - cards.NumSeats).text)
	}
	return first != "" && bytes.HasPrefix(bytes.TrimSpace(line), []byte(first))
}

// readOtherLine takes a line that belongs to no hand.
func (t *transcript) readOtherLine(line []byte) {
	t.gap.hasText, t.hasExtraText = true, true
	first := t.firstTitle()
	t.gap.endsInTitle = strings.HasPrefix(first, string(line[:min(len(line), len(first))]))
	// A lost piece of the answer is damage, and no debug line.
	isPieceOfBox := bytes.HasPrefix(line, []byte("+-")) || line[0] == '|'
	if isPieceOfBox || slices.Contains(format.Titles(true)[:], string(line)) {
		t.isDamaged = true
	}
}

// endHand records the hand whose cells were just appended, and the gap before it.
func (t *transcript) endHand(title []byte, before gap, isGarbled bool) {
	isSurplus := len(t.hands) == t.wantedHands || len(t.cells) > maxCells
	// A hand that stands twice would put all later ones in the wrong places.
	if isSurplus || t.repeatsLastHand(title) {
		t.isDamaged = true
		t.cells = t.cells[:t.cellsBefore(len(t.hands))]
		return
	}
	t.observeGap(before)
	t.hands = append(t.hands, printedHand{int32(len(t.cells)), t.titleIndex(t.withoutPrompt(title)), isGarbled})
}

// repeatsLastHand compares a title and the cells just appended with the hand before.
func (t *transcript) repeatsLastHand(title []byte) bool {
	last := len(t.hands) - 1
	if last < 0 || !t.titleOf(last).namesSeat || t.titleOf(last).text != string(title) {
		return false
	}
	return slices.Equal(t.cellsOf(last), t.cells[t.hands[last].end:])
}

func (t *transcript) observeGap(g gap) {
	startsDeal := len(t.hands)%cards.NumSeats == 0
	if g.hasText {
		// Blank lines beyond the right number are taken to belong to the text.
		right := 0
		if t.boxed && startsDeal && len(t.hands) > 0 {
			right = 1
		}
		g.blankLines = min(g.blankLines, right)
	}
	switch {
	case len(t.hands) == 0:
		t.blankAtStart = g.blankLines
	case startsDeal:
		t.blankBetweenDeals.observe(g.blankLines)
	default:
		t.blankBetweenHands.observe(g.blankLines)
	}
}

// withoutPrompt cuts "Enter the dealer: " off the front of a right title.
func (t *transcript) withoutPrompt(title []byte) []byte {
	const shortestPrompt = 2 // one stray character is a typing error
	for _, right := range format.Titles(t.boxed) {
		if len(title) < len(right)+shortestPrompt {
			continue
		}
		prompt, found := bytes.CutSuffix(title, []byte(right))
		if found && !isAlphanumeric(prompt[len(prompt)-1]) && len(bytes.TrimSpace(prompt)) > 0 {
			t.hasExtraText = true
			return title[len(prompt):]
		}
	}
	return title
}

func (t *transcript) titleIndex(text []byte) uint8 {
	for i, known := range t.titles {
		if known.text == string(text) {
			return uint8(i)
		}
	}
	added := title{text: string(text)}
	added.seat, added.namesSeat = seatOf(added.text)
	if len(t.titles) >= maxTitles {
		// One nameless title stands for all that are too many.
		t.isDamaged, t.titles, added = true, t.titles[:maxTitles], title{}
	}
	t.titles = append(t.titles, added)
	return uint8(len(t.titles) - 1)
}

// finish ends the transcript. If the output was cut, an unfinished last hand is left out.
func (t *transcript) finish(isCut bool) {
	if isCut && len(t.box.lowerBorder) == 0 {
		return
	}
	if t.box.rowCount > 0 {
		t.endBox()
	} else {
		t.dropTop()
	}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isAlphanumeric(b byte) bool {
	isCapital, isSmall := b >= 'A' && b <= 'Z', b >= 'a' && b <= 'z'
	return isDigit(b) || isCapital || isSmall
}
