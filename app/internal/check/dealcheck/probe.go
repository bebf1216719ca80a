package dealcheck

import (
	"bytes"
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

var (
	eachAloneIsRight = i18n.Text{EN: "Each deal that was tried on its own was right.", ZH: "单独试过的每一组都是对的。"}
	onlyTheseDealers = i18n.Text{EN: "Of {1} deals tried on their own, just those with dealer {0} went wrong.", ZH: "单独试了 {1} 组，出错的正好是发牌员为 {0} 的那些。"}
)

// dealsPerDealer is enough to show nearly any rule.
const dealsPerDealer = 3

// probeDeals returns random deals, always the same, with each dealer equally often.
func probeDeals() input {
	return deal.Family.Generate(1, dealsPerDealer*cards.NumSeats).(input)
}

// probe first looks for one rule that gives the failing deals and a dozen more. If
// there is none, it gives the program one deal at a time, which shows the mistakes
// that do not come of an earlier deal.
func probe(style *format.Style, failing input, ask finding.Ask) finding.Findings {
	all := slices.Concat(failing, probeDeals())
	var together finding.Findings
	if output, ok := ask(all); ok {
		together = causesOnly(examine(style, all, output))
		if together.IsSure() {
			return together
		}
	}

	const maxFailingAlone = 4
	alone := askEachAlone(style, all[max(0, len(failing)-maxFailingAlone):], ask)
	var findings finding.Findings
	switch {
	case alone.runsOn != nil:
		findings = *alone.runsOn
	case len(alone.wrong.deals) == 0:
		findings = examineSequence(style, failing, ask, alone.hasAllAnswers)
	default:
		findings = alone.findings()
	}
	if len(findings.Causes) == 0 && together.Certainty != finding.Possible {
		findings.Causes, findings.Certainty = together.Causes, together.Certainty
	}
	findings.ReadsPastInput = findings.ReadsPastInput || together.ReadsPastInput
	return findings
}

// causesOnly keeps what holds of the program, and drops what speaks of one input.
func causesOnly(f finding.Findings) finding.Findings {
	return finding.Findings{Causes: f.Causes, Certainty: f.Certainty, ReadsPastInput: f.ReadsPastInput}
}

// examineSequence is for a program that got no deal wrong on its own.
func examineSequence(style *format.Style, failing input, ask finding.Ask, isEachRight bool) finding.Findings {
	output, ok := ask(failing)
	if !ok {
		return finding.Findings{}
	}
	findings := examine(style, failing, output)
	findings.Facts = nil
	if findings.Certainty == finding.Possible {
		findings.Causes = nil // no deal bore them out on its own
	}
	if findings.WrongCases == 0 || !isEachRight {
		return findings
	}
	findings.Facts = []i18n.Phrase{eachAloneIsRight}
	// Among more than two deals, it may as well be an array that is too small for them.
	if findings.Causes == nil && len(failing) == 2 {
		findings.Causes, findings.Certainty = []finding.Cause{{carriesOver}}, finding.Sure
	}
	return findings
}

// A series is deals that a program was given one at a time, and its outputs in
// a row. That is what it would print for them all if it forgot each after printing it.
type series struct {
	deals  input
	output []byte
}

// add takes the style that the output is drawn in. Any other's blank lines would be blamed on the program.
func (s *series) add(printed *format.Style, deal cards.Deal, output []byte) {
	if len(s.deals) > 0 {
		s.output = withBlankLines(s.output, printed.BlankBetween)
	}
	s.deals = append(s.deals, deal)
	s.output = withBlankLines(append(s.output, output...), printed.BlankAtEnd)
}

func (s *series) causes(style *format.Style) finding.Findings {
	x := readWhole(style, s.deals, s.output)
	x.isSeries = true
	findings, _ := x.Findings(false, nil) // only a progress can fail
	return causesOnly(findings)
}

// withBlankLines makes an output end in just so many blank lines.
func withBlankLines(output []byte, count int) []byte {
	return append(bytes.TrimRight(output, "\r\n"), strings.Repeat("\n", 1+count)...)
}

// singleRuns are the results of giving a program one deal at a time.
type singleRuns struct {
	style      *format.Style
	all, wrong series
	// hasAllAnswers is set if every run ended normally.
	hasAllAnswers bool
	// runsOn holds the findings of a run that went on after its deal, or is nil.
	runsOn *finding.Findings
}

func askEachAlone(style *format.Style, deals input, ask finding.Ask) *singleRuns {
	s := &singleRuns{style: style, hasAllAnswers: true}
	for _, deal := range deals {
		output, ok := ask(input{deal})
		if !ok {
			s.hasAllAnswers = false
			continue
		}
		findings := examine(style, input{deal}, output)
		if findings.ReadsPastInput {
			// Such outputs make no series, and one deal proves no other mistake.
			s.runsOn = &finding.Findings{Causes: []finding.Cause{{runsOn}}, Certainty: finding.Partial, ReadsPastInput: true}
			break
		}
		printed := styleOf(style, input{deal}, output)
		s.all.add(printed, deal, output)
		if findings.WrongCases > 0 {
			s.wrong.add(printed, deal, output)
		}
	}
	return s
}

func (s *singleRuns) findings() finding.Findings {
	findings := s.all.causes(s.style)
	dealers := dealersOf(s.wrong.deals)
	if len(dealers) == cards.NumSeats {
		return findings
	}
	if !findings.IsSure() {
		findings = s.wrong.causes(s.style)
		findings.Causes = forSomeDealers(findings.Causes)
	}
	withThoseDealers := slices.DeleteFunc(slices.Clone(s.all.deals), func(d cards.Deal) bool { return !slices.Contains(dealers, d.Dealer) })
	if s.hasAllAnswers && len(withThoseDealers) == len(s.wrong.deals) {
		findings.Facts = []i18n.Phrase{onlyTheseDealers.With(dealers, len(s.all.deals))}
	}
	return findings
}

// dealersOf returns the different dealers, clockwise from North.
func dealersOf(deals input) (dealers i18n.List[cards.Seat]) {
	for seat := range cards.Seat(cards.NumSeats) {
		if slices.ContainsFunc(deals, func(deal cards.Deal) bool { return deal.Dealer == seat }) {
			dealers = append(dealers, seat)
		}
	}
	return dealers
}

var inWrongDeals = i18n.Text{EN: "In the deals that go wrong: {0}", ZH: "在出错的那些组里，{0}"}

// forSomeDealers takes causes that were found in the wrong deals alone, of a
// program that is right on others. It drops those that claim to hold whoever
// deals, and has the rest say which deals they speak of.
func forSomeDealers(causes []finding.Cause) []finding.Cause {
	var kept []finding.Cause
	for _, cause := range causes {
		if cause.Has(dealerIgnoredCode) {
			continue
		}
		cause = slices.Clone(cause)
		for i, mistake := range cause {
			cause[i].What = inWrongDeals.With(mistake.What)
		}
		kept = append(kept, cause)
	}
	return kept
}
