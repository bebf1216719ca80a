// Package diagnose works back from the hands that a program printed to what it did.
//
// A transcript reads the output tolerantly, into hands and the way they are drawn.
// A comparison sets those hands against the right ones, which gives the facts.
// Mapping each printed card back to its place in the deck then suggests how the
// program dealt and spelt the cards. Replaying that guess shows what it lost or
// kept, and how it sorted. Known mistakes only give names to what was found.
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
func New(style *format.Style, deals []cards.Deal) puzzle.Examiner {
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
	x := New(style, deals)
	for line := range bytes.Lines(output) {
		x.Line(bytes.TrimRight(line, "\r\n"))
	}
	findings, _ := x.Findings(false, nil) // only a progress can fail
	return findings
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

func (x *examiner) Findings(isCut bool, progress progress.Func) (puzzle.Findings, error) {
	t := &x.own
	t.finish(isCut)
	if len(t.hands) == 0 && !t.runsOn {
		t = &x.other
		t.finish(isCut)
	}
	c, err := compare(t, x.deals, progress)
	if err != nil {
		return puzzle.Findings{}, err
	}
	var findings puzzle.Findings
	if isCut || t.hasWholeDeals() {
		e := newEvidence(t, x.deals, c.firstWrong, progress)
		findings = e.findings(x.style, isCut)
		if e.err != nil {
			return puzzle.Findings{}, e.err
		}
	}
	findings.WrongCases = c.wrongDeals
	if c.wrongDeals > 0 && len(t.hands) > 0 {
		findings.Comparison = c
	}
	findings.Facts = c.summary()
	if !findings.IsSure() {
		findings.Facts, findings.NextStep = append(findings.Facts, c.details()...), c.nextStep()
	}
	return findings, nil
}

// hasWholeDeals reports whether the hands can be taken four by four. A lost hand
// would put all later ones in the wrong places.
func (t *transcript) hasWholeDeals() bool {
	endsWithinDeal := len(t.hands) < t.wantedHands && t.gap.endsInTitle
	return len(t.hands)%cards.NumSeats == 0 && !endsWithinDeal
}

// findings names what is wrong with the cards, if a rule explains them, and with the drawing.
func (e *evidence) findings(style *format.Style, isCut bool) (f puzzle.Findings) {
	if len(e.deals) == 0 {
		if e.runsOn {
			f.Causes, f.ReadsPastInput = puzzle.With(nil, e.lengthMistakes(isCut)...), true
		}
		return f
	}
	drawing, isDrawingExplained := e.drawingMistakes(style)
	explanations := e.infer()
	if len(explanations) == 0 {
		// Text round hands that are not this input's may be the echo of another input.
		mistakes := slices.Concat(e.certainMistakes(), drawing.Without(puzzle.ExtraTextCode))
		return puzzle.Findings{Causes: puzzle.With(nil, mistakes...), Partial: true}
	}

	f.Partial, f.ReadsPastInput = !isDrawingExplained, e.runsOn
	if drawing.Has(puzzle.ExtraTextCode) {
		f.Evident = puzzle.Cause{puzzle.ExtraText}
	}
	if isDrawingExplained || e.runsOn {
		drawing = append(e.lengthMistakes(isCut), drawing...)
	}
	for _, x := range explanations {
		f.Partial = f.Partial || x.isPartial
		for _, cause := range puzzle.With(x.causes, drawing...) {
			if e.rowFaults.value.kind == rowLengthsDiffer {
				cause = cause.Without(cardLostCode) // it is the short row that loses the card
			}
			hasSameCodes := func(known puzzle.Cause) bool { return slices.Equal(known.Codes(), cause.Codes()) }
			if len(cause) > 0 && !slices.ContainsFunc(f.Causes, hasSameCodes) {
				f.Causes = append(f.Causes, cause)
			}
		}
	}
	if f.Causes == nil && !f.Partial && !isCut {
		f.Causes = e.siblingByEnding(style)
	}
	return f
}

// certainMistakes returns those that show although no program gives all the cards.
func (e *evidence) certainMistakes() puzzle.Cause {
	seatings := e.seatings()
	if len(seatings) != 1 {
		return nil
	}
	p := &program{seatings[0], rightDealing, e.plainSpelling()}
	return slices.Concat(e.firstDealsLoss(p), e.orderOfWholeDeals(p), p.seating.mistakes)
}
