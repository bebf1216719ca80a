package diagnose

import (
	"bytes"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// A transcript is another program's output, taken apart into hands and habits.
//
// Nothing is lost but extra text: the output is these hands printed with these
// habits, or else the transcript is irregular. So a solver that yields the same
// hands reproduces the output, and thousands of solvers can be tried against
// one pass over a stream.
type transcript struct {
	boxed    bool
	maxHands int

	hands  []printedHand
	cards  []cards.Card
	titles []string // the different titles, in the order of their first use

	// Habits: how the program draws a box, and how many blank lines it leaves.
	upperBorder, lowerBorder  habit[string]
	blankInside, blankBetween habit[int]
	blankBefore               int

	extraText bool
	runsOn    bool
	irregular bool

	gap gap // since the last hand
	box box // the hand being read
}

type printedHand struct {
	end   int32 // in the transcript's cards
	title uint8 // index into the transcript's titles
}

// A gap is the lines between two hands.
type gap struct {
	blank   int
	hasText bool
	// endsInTitle is set if the last text could be the start of a deal's first title.
	endsInTitle bool
}

// A habit is something that a program must do the same way every time.
type habit[T comparable] struct {
	value T
	known bool
}

// observe reports whether value keeps to the habit.
func (h *habit[T]) observe(value T) bool {
	if !h.known {
		h.value, h.known = value, true
	}
	return h.value == value
}

// Beyond these, no single program's habits explain an output.
const (
	maxTitles          = 2 * cards.NumSeats
	maxTranscriptCards = 24 << 20
)

// cardsBefore returns the number of cards in the hands before hand i.
func (t *transcript) cardsBefore(i int) int {
	if i == 0 {
		return 0
	}
	return int(t.hands[i-1].end)
}

func (t *transcript) hand(i int) []cards.Card { return t.cards[t.cardsBefore(i):t.hands[i].end] }

func (t *transcript) line(text []byte) {
	switch {
	case t.runsOn:
	case t.box.rows > 0 && t.continueBox(text):
	case len(t.hands) == t.maxHands && t.startsDeal(text):
		t.runsOn = true
	case t.boxed:
		t.lineOutsideBox(text)
	default:
		t.listLine(text)
	}
}

// startsDeal reports whether text has the title that began the last deal. What
// a program prints after the last deal is often too garbled for a closer look.
func (t *transcript) startsDeal(text []byte) bool {
	title := format.Titles(t.boxed)[format.Seats[0]]
	if len(t.hands) > 0 {
		title = t.titles[t.hands[len(t.hands)-cards.NumSeats].title]
	}
	title = strings.TrimSpace(title)
	return title != "" && bytes.HasPrefix(text, []byte(title))
}

// otherLine takes a line that belongs to no hand.
func (t *transcript) otherLine(text []byte) {
	if len(text) == 0 {
		t.gap.blank++
		return
	}
	t.gap.hasText, t.extraText = true, true
	first := format.Titles(t.boxed)[format.Seats[0]]
	t.gap.endsInTitle = len(text) <= len(first) && first[:len(text)] == string(text)
	// A lost piece of the answer is damage, not a debug line.
	isTitle := func(title string) bool { return title == string(text) }
	if string(text) == format.Border || slices.ContainsFunc(format.BoxTitles[:], isTitle) {
		t.irregular = true
	}
}

// endHand records the hand whose cards were just appended to t.cards.
func (t *transcript) endHand(title []byte) {
	if len(t.hands) == t.maxHands || len(t.cards) > maxTranscriptCards {
		t.irregular = true
		t.cards = t.cards[:t.cardsBefore(len(t.hands))]
		return
	}
	t.observeGap()
	t.hands = append(t.hands, printedHand{int32(len(t.cards)), t.titleIndex(t.withoutPrompt(title))})
}

func (t *transcript) observeGap() {
	habit, right := &t.blankInside, 0
	if len(t.hands)%cards.NumSeats == 0 {
		habit = &t.blankBetween
		if t.boxed && len(t.hands) > 0 {
			right = 1
		}
	}
	blank := t.gap.blank
	if t.gap.hasText {
		blank = min(blank, right) // the rest came with the text
	}
	t.gap = gap{}
	if len(t.hands) == 0 {
		t.blankBefore = blank
	} else if !habit.observe(blank) {
		t.irregular = true
	}
}

// withoutPrompt cuts "Enter the dealer: " off the front of a right title.
func (t *transcript) withoutPrompt(title []byte) []byte {
	for _, right := range format.Titles(t.boxed) {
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
		t.irregular = true
		return 0
	}
	t.titles = append(t.titles, string(title))
	return uint8(len(t.titles) - 1)
}

// listLine reads a line such as "S: C3 C5 …" from its end, as the title may be anything.
func (t *transcript) listLine(text []byte) {
	start := len(text) + 1
	for start >= format.ListStep && (start > len(text) || text[start-1] == ' ') {
		if _, ok := cards.Parse(text[start-format.ListStep], text[start-format.ListStep+1]); !ok {
			break
		}
		start -= format.ListStep
	}
	if len(text)+1-start < format.ListStep*cards.HandSize {
		if !slices.ContainsFunc(format.ListTitles[:], func(title string) bool { return bytes.HasPrefix(text, []byte(title)) }) {
			t.otherLine(text)
			return
		}
		// Keeping the damaged hand keeps the later ones in their places.
		t.irregular = true
		t.endHand(text[:format.ListStep])
		return
	}
	for i := start; i < len(text); i += format.ListStep {
		card, _ := cards.Parse(text[i], text[i+1])
		t.cards = append(t.cards, card)
	}
	t.endHand(text[:start])
}

// finish ends the transcript. If the output was cut, a hand may be unfinished.
func (t *transcript) finish(cut bool) {
	switch {
	case cut:
	case t.box.rows > 0:
		t.endBox(nil)
	default:
		t.flushHeld()
	}
}

func isAlphanumeric(b byte) bool {
	return b >= '0' && b <= '9' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z'
}
