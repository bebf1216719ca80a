package pokercheck

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

var (
	sameEachTime = i18n.Text{EN: "The program printed {0} for each of the {1} inputs.", ZH: "试过的 {1} 份输入，程序都输出 {0}。"}
	onlyRepeats  = i18n.Text{EN: "The program is right on this input once the repeats are taken out.", ZH: "把这份输入里重复的牌去掉，程序就能答对。"}
	traceByHand  = i18n.Text{EN: "Follow your program by hand on this input.", ZH: "请用这份输入，手动模拟一遍你的程序。"}
)

// A prober puts questions to one program, and keeps its answers.
type prober struct {
	ask          finding.Ask
	observations []observation
	// hasExtraText is set if any output had more than its answer.
	hasExtraText bool
	// isAmbiguous is set if any output had several numbers that could be its answer.
	isAmbiguous bool
}

// probe keeps the listed programs that give every answer to a fixed list of inputs.
func probe(failing input, ask finding.Ask) finding.Findings {
	p := &prober{ask: ask}
	if _, ok := p.numberFor(failing); !ok {
		return finding.Findings{}
	}
	for _, in := range slices.Concat([]input{withoutRepeats(failing)}, questions(), probeInputs()) {
		p.numberFor(in)
	}

	var findings finding.Findings
	isWrong := slices.ContainsFunc(p.observations, observation.isWrong)
	if isWrong && !isConstant(p.observations) {
		findings.Causes = causesOf(suspects(p.observations), failing)
	}
	if p.isAmbiguous { // the answers that could be read are no fair sample
		findings = finding.Findings{Certainty: finding.Partial}
	} else if isWrong && findings.Causes == nil {
		findings.Facts, findings.NextStep, findings.Certainty = factsOf(p.observations, failing), traceByHand, finding.Partial
	}
	if p.hasExtraText {
		findings.Causes = finding.With(findings.Causes, finding.ExtraText)
	}
	return findings
}

// factsOf says what the observations have shown. It claims nothing of inputs that were not tried.
func factsOf(observations []observation, failing input) []i18n.Phrase {
	if isConstant(observations) {
		return []i18n.Phrase{sameEachTime.With(observations[0].number, len(observations))}
	}
	different := withoutRepeats(failing)
	passes := func(o observation) bool { return !o.isWrong() && slices.Equal(o.input, different) }
	if len(different) < len(failing) && slices.ContainsFunc(observations, passes) {
		return []i18n.Phrase{onlyRepeats}
	}
	return nil
}

// withoutRepeats keeps the first copy of each card.
func withoutRepeats(in input) (different input) {
	for _, card := range in {
		if !slices.Contains(different, card) {
			different = append(different, card)
		}
	}
	return different
}

// probeInputs are each card alone, copies near and far, and random lists of all sizes.
func probeInputs() (all []input) {
	for _, card := range poker.BySuit.Deck() {
		all = append(all, input{card})
	}
	for _, names := range []string{"S2 S2", "S2 S2 H3", "S2 H3 H3", "S2 H3 S2", "D4 D4 D4", "D4 D4 D4 D4", "D4 C5 D4 C5 D4 D4"} {
		all = append(all, poker.ListOf(names))
	}
	const step = 4
	random := rand.New(rand.NewPCG(3, 0))
	for size := longSize; size <= cards.DeckSize; size += step {
		deck := poker.BySuit.Deck()
		puzzle.Shuffle(random, deck[:])
		// Drawing from few cards gives many copies of each.
		crowded := make(input, size)
		for i := range crowded {
			crowded[i] = deck[random.IntN(size/3)]
		}
		all = append(all, poker.Draw(random, size), deck[:size], crowded)
	}
	return all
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
	number, ok := e.answer()
	p.hasExtraText = p.hasExtraText || e.hasExtraText()
	if !ok {
		p.isAmbiguous = p.isAmbiguous || e.numbers > 1
		return 0, false
	}
	p.observations = append(p.observations, observation{slices.Clone(in), number})
	return number, true
}
