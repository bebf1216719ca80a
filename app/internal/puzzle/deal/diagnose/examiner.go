// Package diagnose works back from the hands that a program printed to what it did.
//
// A transcript reads the output tolerantly, into hands and habits of drawing.
// Mapping each printed card back to its place in the deck then suggests how the
// program dealt and spelt; replaying that shows what it lost or kept, and how it
// sorted. Known mistakes only give names to what was found.
package diagnose

import (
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
func New(style *format.Style, deals []cards.Deal) puzzle.Examiner {
	hands := len(deals) * cards.NumSeats
	return &examiner{
		style: style, deals: deals,
		own: transcript{
			boxed: style.Boxed, maxHands: hands,
			hands: make([]printedHand, 0, hands), cells: make([]cell, 0, hands*cards.HandSize),
		},
		other: transcript{boxed: !style.Boxed, maxHands: hands},
	}
}

func (x *examiner) Line(line []byte) {
	if x.own.line(line); len(x.own.hands) == 0 {
		x.other.line(line)
	}
}

func (x *examiner) Findings(cut bool, progress progress.Func) (puzzle.Findings, error) {
	t := &x.own
	if t.finish(cut); len(t.hands) == 0 && !t.runsOn {
		t = &x.other
		t.finish(cut)
	}
	c, err := compare(t, x.deals, progress)
	if err != nil {
		return puzzle.Findings{}, err
	}
	findings := puzzle.Findings{WrongCases: c.wrongDeals}
	if c.wrongDeals > 0 && len(t.hands) > 0 {
		findings.Comparison = c
	}
	// A lost hand puts all later ones in the wrong places.
	if isWhole := cut || len(t.hands)%cards.NumSeats == 0 && (len(t.hands) == t.maxHands || !t.gap.endsInTitle); isWhole {
		e := newEvidence(t, x.deals, c.firstWrong, progress)
		findings.Causes, findings.Partial = e.causes(x.style, cut)
		findings.ReadsPastInput = len(findings.Causes) > 0 && findings.Causes[0].Has("runs-on")
		err = e.err
	}
	findings.Facts, findings.NextStep = c.facts(findings.Causes == nil || findings.Partial), c.nextStep()
	return findings, err
}

// causes names what is wrong with the cards, if a rule explains them, and with
// the drawing. partial says that something else is wrong too.
func (e *evidence) causes(style *format.Style, cut bool) (causes []puzzle.Cause, partial bool) {
	if len(e.deals) == 0 {
		if e.runsOn {
			return puzzle.With(nil, e.lengthMistakes(cut)...), false
		}
		return nil, false
	}
	drawing, isDrawingExplained := e.drawingMistakes(style)
	explanations := e.infer()
	if len(explanations) == 0 {
		if seatings := e.seatings(); len(seatings) == 1 {
			drawing = slices.Concat(e.firstDealsLoss(seatings[0]), seatings[0].mistakes, drawing)
		}
		// Text round hands that are not this input's may be the echo of another input.
		drawing = slices.DeleteFunc(drawing, func(m puzzle.Mistake) bool { return m.Code == puzzle.ExtraText.Code })
		return puzzle.With(nil, drawing...), true
	}

	partial = !isDrawingExplained
	if isDrawingExplained || e.runsOn {
		drawing = append(e.lengthMistakes(cut), drawing...)
	}
	for _, x := range explanations {
		partial = partial || x.partial
		for _, cause := range puzzle.With(x.causes, drawing...) {
			if e.rows.value.kind == rowLengthsDiffer {
				// The short row loses the card, not the dealing.
				cause = slices.DeleteFunc(cause, func(m puzzle.Mistake) bool { return m.Code == "card-lost" })
			}
			if len(cause) > 0 && !slices.ContainsFunc(causes, func(known puzzle.Cause) bool { return slices.Equal(known.Codes(), cause.Codes()) }) {
				causes = append(causes, cause)
			}
		}
	}
	if causes == nil && !partial && !cut {
		causes = e.siblingByEnding(style)
	}
	return causes, partial
}
