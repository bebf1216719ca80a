package pokercheck

import (
	"bytes"
	"maps"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/poker"
)

// A prober puts questions to one program, and keeps its answers.
type prober struct {
	ask          finding.Ask
	observations []observation
	// These say what any output had beside its answer.
	hasNumberPerCard, hasOtherText bool
	// isAmbiguous is set if any output had several numbers that could be its answer.
	isAmbiguous bool
}

// probe considers the listed hypotheses, and also
// the cards that the program is measured to ignore and to confuse.
func probe(failing input, ask finding.Ask) finding.Findings {
	p := &prober{ask: ask}
	if _, ok := p.numberFor(failing); !ok {
		return finding.Findings{}
	}
	for _, in := range slices.Concat([]input{withoutRepeats(failing)}, openingInputs(), repeatPatterns(), variedSample()) {
		p.numberFor(in)
	}

	var findings finding.Findings
	isWrong := slices.ContainsFunc(p.observations, observation.isWrong)
	if isWrong && !isConstant(p.observations) {
		measured := p.measure()
		findings.Causes = causesOf(suspects(p.observations, measured...), failing)
	}
	if p.isAmbiguous { // the answers that could be read are no fair sample
		findings = finding.Findings{Certainty: finding.Partial}
	} else if isWrong && findings.Causes == nil {
		findings.Facts, findings.NextStep, findings.Certainty = factsOf(p.observations, failing), traceByHand, finding.Partial
	}
	if p.hasOtherText {
		findings.Causes = finding.With(findings.Causes, finding.ExtraText)
	} else if p.hasNumberPerCard {
		findings.Causes = finding.With(findings.Causes, numberPerCard)
	}
	return findings
}

// variedSample returns a few of the varied inputs, of all sizes.
func variedSample() (sample []input) {
	const step = 17
	for i := 0; i < len(variedInputs()); i += step {
		sample = append(sample, variedInputs()[i])
	}
	return sample
}

// numberFor returns what the program prints for an input, if that is a number.
func (p *prober) numberFor(in input) (int, bool) {
	if i := slices.IndexFunc(p.observations, func(o observation) bool { return slices.Equal(o.input, in) }); i >= 0 {
		return p.observations[i].number, true
	}
	output, ok := p.ask(in)
	e := examiner{input: in}
	for line := range bytes.Lines(output) {
		e.Line(line)
	}
	if !ok || e.numbers == 0 {
		return 0, false
	}
	number, err := e.answer()
	if e.hasNumberPerCard() {
		// Only the last one can have counted all the cards.
		number, err = e.lastNumber()
		p.hasNumberPerCard = true
	} else if e.hasExtraText() {
		p.hasOtherText = true
	}
	if err != nil {
		p.isAmbiguous = p.isAmbiguous || e.numbers > 1
		return 0, false
	}
	p.observations = append(p.observations, observation{slices.Clone(in), number})
	return number, true
}

// measure returns programs that ignore and confuse the cards that this one seems to.
func (p *prober) measure() []program {
	ignored := p.findIgnored()
	measured := []program{{ignored: ignored}, {ignored: ignored, skipped: true}}
	// What looks like a collision may be a position that is not counted, so both are tried.
	if numbering := p.findCollisions(ignored); numbering != nil {
		measured = append(measured, program{ignored: ignored, numbering: numbering}, program{ignored: ignored, skipped: true, numbering: numbering})
	}
	return measured
}

// findIgnored gives each card alone. Those that count change the answer by one.
func (p *prober) findIgnored() cards.Set {
	byNumber := map[int]input{}
	for _, card := range poker.BySuit.Deck() {
		if number, ok := p.numberFor(input{card}); ok {
			byNumber[number] = append(byNumber[number], card)
		}
	}
	numbers := slices.Sorted(maps.Keys(byNumber))
	if len(numbers) != 2 {
		return 0
	}
	lower, higher := numbers[0], numbers[1]
	if higher <= 1 { // it prints the number held
		return setOf(byNumber[lower])
	}
	return setOf(byNumber[higher])
}

// findCollisions adds card after card to a group of different ones. Where one
// does not count as new, halving the group finds the card that it is taken for.
// It returns nil if there is no collision.
func (p *prober) findCollisions(ignored cards.Set) *numbering {
	deck := poker.BySuit.Deck()
	counted := input(slices.DeleteFunc(deck[:], ignored.Has))
	if len(counted) == 0 || p.tellsApart(counted) {
		return nil
	}
	n := new(numbering)
	for card := range n {
		n[card] = cards.Card(card)
	}
	group := input{counted[0]}
	for _, card := range counted[1:] {
		with := func(others input) input { return slices.Concat(others, input{card}) }
		if p.tellsApart(with(group)) {
			group = with(group)
			continue
		}
		candidates := group
		for len(candidates) > 1 {
			half := len(candidates) / 2
			if p.tellsApart(with(candidates[:half])) {
				candidates = candidates[half:]
			} else {
				candidates = candidates[:half]
			}
		}
		n[card] = candidates[0]
	}
	return n
}

// tellsApart reports whether each card after the first changes the answer by one.
// It also does if the program gives no answer.
func (p *prober) tellsApart(group input) bool {
	one, hasOne := p.numberFor(group[:1])
	all, hasAll := p.numberFor(group)
	return !hasOne || !hasAll || max(one-all, all-one) == len(group)-1
}
