// Package diagnose works back from the hands that a program printed to what it did.
//
// A transcript reads the output tolerantly, into hands and the way they are drawn.
// A comparison sets those hands against the right ones, which gives the facts.
// Causes are guessed from a sample of the deals, one step of a program at a time:
// which hand is whose (seating.go), how it deals (dealing.go), how it spells a card
// (spelling.go), what it loses (losses.go) and how it sorts (order.go). The
// simplest guesses that give the sample are then replayed on every deal (infer.go).
package diagnose

import (
	"bytes"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

// An examiner transcribes an output in the puzzle's own format and, for as
// long as that finds no hand, in the other format too.
type examiner struct {
	style      *format.Style
	deals      []cards.Deal
	own, other transcript
}

// New returns an examiner of the output for the given deals.
func New(style *format.Style, deals []cards.Deal) puzzle.Examiner { return newExaminer(style, deals) }

func newExaminer(style *format.Style, deals []cards.Deal) *examiner {
	hands := len(deals) * cards.NumSeats
	return &examiner{
		style: style,
		deals: deals,
		own: transcript{
			boxed:       style.Boxed,
			wantedHands: hands,
			hands:       make([]printedHand, 0, hands),
			cells:       make([]cell, 0, hands*cards.HandSize),
		},
		other: transcript{boxed: !style.Boxed, wantedHands: hands},
	}
}

// Examine returns the findings for a whole output.
func Examine(style *format.Style, deals []cards.Deal, output []byte) puzzle.Findings {
	findings, _ := readWhole(style, deals, output).Findings(false, nil) // only a progress can fail
	return findings
}

// StyleOf returns the style in which a whole output is drawn, or else the wanted one.
func StyleOf(wanted *format.Style, deals []cards.Deal, output []byte) *format.Style {
	t := readWhole(wanted, deals, output).finish(false)
	if len(t.hands) == 0 {
		return wanted
	}
	return t.closestStyle(wanted)
}

func readWhole(style *format.Style, deals []cards.Deal, output []byte) *examiner {
	x := newExaminer(style, deals)
	for line := range bytes.Lines(output) {
		x.Line(bytes.TrimRight(line, "\r\n"))
	}
	return x
}

// HasHands reports whether a text has a hand under a seat's title, in boxes or in a list.
func HasHands(text []byte) bool {
	for _, boxed := range []bool{true, false} {
		t := transcript{boxed: boxed, wantedHands: cards.NumSeats}
		for line := range bytes.Lines(text) {
			t.readLine(bytes.TrimRight(line, "\r\n"))
		}
		t.finish(false)
		if slices.ContainsFunc(t.titles, func(t title) bool { return t.namesSeat }) {
			return true
		}
	}
	return false
}

func (x *examiner) Line(line []byte) {
	x.own.readLine(line)
	if len(x.own.hands) == 0 {
		x.other.readLine(line)
	}
}

// finish ends the output, and returns the wanted style's transcript, or the other if that one is empty.
func (x *examiner) finish(isCut bool) *transcript {
	t := &x.own
	t.finish(isCut)
	if len(t.hands) == 0 && !t.runsOn {
		t = &x.other
		t.finish(isCut)
	}
	return t
}

func (x *examiner) Findings(isCut bool, progress progress.Func) (puzzle.Findings, error) {
	t := x.finish(isCut)
	c, err := compare(t, x.deals, progress)
	if err != nil {
		return puzzle.Findings{}, err
	}
	var f puzzle.Findings
	switch {
	case len(t.hands) == 0 && t.runsOn:
		f.Causes, f.ReadsPastInput = []puzzle.Cause{{RunsOn}}, true
	case len(t.hands) >= cards.NumSeats && (isCut || t.hasWholeDeals()):
		f, err = x.findCauses(newEvidence(t, x.deals), c.firstWrong, isCut, progress)
	}
	f.WrongCases, f.Facts = c.wrongDeals, c.summary()
	if c.wrongDeals > 0 && len(t.hands) > 0 {
		f.Comparison = c
	}
	if !f.IsSure() {
		details, nextStep := c.details()
		f.Facts, f.NextStep = append(f.Facts, details...), nextStep
	}
	return f, err
}

// hasWholeDeals reports whether the hands can be taken four by four. A lost hand
// would put all later ones in the wrong places.
func (t *transcript) hasWholeDeals() bool {
	endsWithinDeal := len(t.hands) < t.wantedHands && t.gap.endsInTitle
	return len(t.hands)%cards.NumSeats == 0 && !endsWithinDeal
}

// findCauses names what is wrong with the cards, if a rule explains them, and with the drawing.
func (x *examiner) findCauses(e *evidence, firstWrong int, isCut bool, progress progress.Func) (f puzzle.Findings, _ error) {
	drawing, isDrawingExplained := e.drawingMistakes(x.style)
	sample := e.sample(firstWrong)
	explanations, err := e.infer(sample, progress)
	if len(explanations) == 0 {
		// Text round hands that are not this input's may be the echo of another input.
		mistakes := slices.Concat(e.certainMistakes(sample), drawing.Without(puzzle.ExtraTextCode))
		return puzzle.Findings{Causes: puzzle.With(nil, mistakes...), Partial: true}, err
	}

	f.Partial, f.ReadsPastInput = !isDrawingExplained, e.runsOn
	if drawing.Has(puzzle.ExtraTextCode) {
		f.Evident = puzzle.Cause{puzzle.ExtraText}
	}
	if isDrawingExplained || e.runsOn {
		drawing = append(e.lengthMistakes(isCut), drawing...)
	}
	for _, explanation := range explanations {
		f.Partial = f.Partial || explanation.isPartial
		cause := slices.Concat(explanation.cause, drawing)
		if e.rowFaults.value == rowLengthsDiffer {
			cause = cause.Without(cardLostCode) // it is the short row that loses the card
		}
		isPartOfCause := func(known puzzle.Cause) bool {
			return !slices.ContainsFunc(known, func(m puzzle.Mistake) bool { return !cause.Has(m.Code) })
		}
		if len(cause) > 0 && !slices.ContainsFunc(f.Causes, isPartOfCause) {
			f.Causes = append(f.Causes, cause)
		}
	}
	if f.Causes == nil && !f.Partial && !isCut {
		f.Causes = e.siblingByEnding(x.style)
	}
	return f, err
}
