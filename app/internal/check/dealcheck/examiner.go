package dealcheck

import (
	"bytes"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/progress"
)

// An examiner transcribes an output in the puzzle's own format and, for as
// long as that finds no hand, in the other format too.
type examiner struct {
	style      *format.Style
	deals      []cards.Deal
	own, other transcript
	// isSeries is set if each deal had a run of its own, so that none left anything to the next.
	isSeries bool
}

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

// examine returns the findings for a whole output.
func examine(style *format.Style, deals []cards.Deal, output []byte) finding.Findings {
	findings, _ := readWhole(style, deals, output).Findings(false, nil) // only a progress can fail
	return findings
}

// styleOf returns the style in which a whole output is drawn, or else the wanted one.
func styleOf(wanted *format.Style, deals []cards.Deal, output []byte) *format.Style {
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

// hasHands reports whether a text has a hand under a seat's title, in boxes or in a list.
func hasHands(text []byte) bool {
	return slices.ContainsFunc(format.Styles, func(style *format.Style) bool {
		t := readWhole(style, make([]cards.Deal, 1), text).finish(false)
		return slices.ContainsFunc(t.titles, func(t title) bool { return t.namesSeat })
	})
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

func (x *examiner) Findings(isCut bool, progress progress.Func) (finding.Findings, error) {
	t := x.finish(isCut)
	c, err := compare(t, x.deals, progress)
	if err != nil {
		return finding.Findings{}, err
	}
	var f finding.Findings
	switch {
	case len(t.hands) == 0 && t.runsOn:
		f.Causes, f.ReadsPastInput = []finding.Cause{{runsOn}}, true
	case len(t.hands) >= cards.NumSeats && (isCut || t.hasWholeDeals()):
		f, err = x.findCauses(newEvidence(t, x.deals), c.firstWrong, isCut, progress)
	}
	f.WrongCases = c.wrongDeals
	if c.wrongDeals > 0 && len(t.hands) > 0 {
		f.Comparison = c
	}
	if isCut && !t.runsOn {
		return f, err // the facts would count what was yet to come as absent
	}
	f.Facts = c.summary()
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
func (x *examiner) findCauses(e *evidence, firstWrong int, isCut bool, progress progress.Func) (f finding.Findings, _ error) {
	drawing, isDrawingExplained := e.drawingMistakes(x.style)
	sample := e.sample(firstWrong)
	explanations, err := e.infer(sample, progress)
	if len(explanations) == 0 && (isCut || e.isDamaged) {
		return f, err // these may be no hands at all, but pieces of an endless row
	}
	if len(explanations) == 0 {
		// Text round hands that are not this input's may be the echo of another input.
		mistakes := slices.Concat(e.mistakesInWholeDeals(sample), drawing.Without(finding.ExtraTextCode))
		return finding.Findings{Causes: finding.With(nil, mistakes...), Certainty: finding.Partial}, err
	}

	f.ReadsPastInput = e.runsOn
	if !isDrawingExplained {
		f.Certainty = finding.Partial
	}
	if isDrawingExplained || e.runsOn {
		drawing = append(e.lengthMistakes(isCut), drawing...)
	}
	for _, explanation := range explanations {
		if explanation.isPartial {
			f.Certainty = finding.Partial
		}
		cause := slices.Concat(explanation.cause, drawing)
		if e.rowFaults.value == rowLengthsDiffer {
			cause = cause.Without(cardLostCode) // it is the short row that loses the card
		}
		isPartOfCause := func(known finding.Cause) bool {
			return !slices.ContainsFunc(known, func(m finding.Mistake) bool { return !cause.Has(m.Code) })
		}
		if len(cause) > 0 && !slices.ContainsFunc(f.Causes, isPartOfCause) {
			f.Causes = append(f.Causes, cause)
		}
	}
	if !x.isSeries && slices.ContainsFunc(explanations, e.mayBeCarriedOver) {
		f.Certainty = finding.Possible
	}
	if f.Causes == nil && f.Certainty != finding.Partial && !isCut {
		f.Causes = e.siblingByEnding(x.style)
	}
	return f, err
}
