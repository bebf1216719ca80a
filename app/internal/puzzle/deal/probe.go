package deal

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/diagnose"
	"cardtable/app/internal/puzzle/deal/format"
)

var (
	eachAloneIsRight = i18n.Text{EN: "Each deal is right on its own, and goes wrong only after another.", ZH: "每一组单独运行都是对的，跟在别的组后面才出错。"}
	onlyTheseDealers = i18n.Text{EN: "A single deal goes wrong only with dealer {0}.", ZH: "只有一组时，只在发牌员是 {0} 时出错。"}
)

// probeDeals have each dealer three times, which shows nearly any rule.
func probeDeals() input {
	deals, _ := random(rand.New(rand.NewPCG(1, 0)), 3*cards.NumSeats, nil) // only a progress can fail
	return deals.(input)
}

func examine(style *format.Style, deals input, output []byte) puzzle.Findings {
	examiner := diagnose.New(style, deals)
	for line := range bytes.Lines(output) {
		examiner.Line(bytes.TrimRight(line, "\r\n"))
	}
	findings, _ := examiner.Findings(false, nil) // only a progress can fail
	return findings
}

// Probe first looks for one rule that gives the failing deals and a dozen more.
// If there is none, deals on their own show what does not come of earlier ones.
func (a *answer) Probe(ask puzzle.Ask) puzzle.Findings {
	style, failing := a.style, a.deals
	all := slices.Concat(failing, probeDeals())
	var together puzzle.Findings
	if output, ok := ask(all); ok {
		if together = examine(style, all, output); together.IsSure() {
			return puzzle.Findings{Causes: together.Causes, ReadsPastInput: together.ReadsPastInput}
		}
	}

	alone := askEachAlone(style, all[max(0, len(failing)-cards.NumSeats):], ask)
	if len(alone.wrong) == 0 {
		return withoutWrongDeal(style, failing, ask)
	}
	// Their outputs in a row are what a program that forgot nothing would print.
	findings := examine(style, alone.deals, alone.output)
	if !findings.IsSure() && len(alone.wrongDealers) < cards.NumSeats {
		findings = examine(style, alone.wrong, alone.wrongOutput)
		findings.Causes = slices.DeleteFunc(findings.Causes, func(c puzzle.Cause) bool { return c.Has("dealer-ignored") })
	}
	if findings.Facts = nil; len(alone.wrongDealers) < cards.NumSeats && len(alone.wrong) >= 3*len(alone.wrongDealers) {
		findings.Facts = []i18n.Phrase{onlyTheseDealers.With(alone.wrongDealers)}
	}
	if len(findings.Causes) == 0 {
		findings.Causes, findings.Partial = together.Causes, together.Partial
	}
	return findings
}

// withoutWrongDeal is for a program that gets every deal right on its own.
func withoutWrongDeal(style *format.Style, failing input, ask puzzle.Ask) (findings puzzle.Findings) {
	if output, ok := ask(failing); ok {
		findings = examine(style, failing, output)
	}
	if findings.Facts = nil; findings.WrongCases > 0 {
		findings.Facts = []i18n.Phrase{eachAloneIsRight}
	}
	// Among many deals it may as well be an array that is too small for them.
	if findings.Causes == nil && findings.WrongCases > 0 && len(failing) == 2 {
		findings.Causes, findings.Partial = []puzzle.Cause{{diagnose.NotCleared}}, false
	}
	return findings
}

// singles are deals that a program was given one at a time, and its outputs in a row.
type singles struct {
	deals, wrong        input
	output, wrongOutput []byte
	wrongDealers        i18n.List[cards.Seat]
}

func askEachAlone(style *format.Style, deals input, ask puzzle.Ask) (s singles) {
	for _, deal := range deals {
		output, ok := ask(input{deal})
		if !ok {
			continue
		}
		output = append(bytes.TrimRight(output, "\r\n"), strings.Repeat("\n", 1+style.BlankBetween)...)
		s.deals, s.output = append(s.deals, deal), append(s.output, output...)
		if examine(style, input{deal}, output).WrongCases > 0 {
			s.wrong, s.wrongOutput = append(s.wrong, deal), append(s.wrongOutput, output...)
			if !slices.Contains(s.wrongDealers, deal.Dealer) {
				s.wrongDealers = append(s.wrongDealers, deal.Dealer)
			}
		}
	}
	return s
}
