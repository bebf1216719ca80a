// Package diagnose works back from the hands that a program printed to what it did.
package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
	"cardtable/app/internal/text"
)

// A dealExaminer transcribes an output in the puzzle's own format and, for as
// long as that finds no hand, in the other format too.
type dealExaminer struct {
	style      *format.Style
	deals      []cards.Deal
	own, other transcript
}

// New returns an examiner of the output for the given deals.
func New(style *format.Style, deals []cards.Deal) puzzle.Examiner {
	boxed, hands := style.Boxed, len(deals)*cards.NumSeats
	return &dealExaminer{
		style: style, deals: deals,
		own: transcript{
			boxed: boxed, maxHands: hands,
			hands: make([]printedHand, 0, hands), cards: make([]cards.Card, 0, hands*cards.HandSize),
		},
		other: transcript{boxed: !boxed, maxHands: hands},
	}
}

func (e *dealExaminer) Line(text []byte) {
	if e.own.line(text); len(e.own.hands) == 0 {
		e.other.line(text)
	}
}

func (e *dealExaminer) Findings(cut bool, progress progress.Func) puzzle.Findings {
	t := &e.own
	if t.finish(cut); len(t.hands) == 0 && !t.runsOn {
		t = &e.other
		t.finish(cut)
	}
	findings := puzzle.Findings{WrongCases: e.countWrongDeals(t, progress)}
	findings.Facts = []i18n.Phrase{i18n.Text{EN: "No deal differs in its cards.", ZH: "每一组的牌都是对的。"}}
	if findings.WrongCases > 0 {
		findings.Facts[0] = i18n.Text{EN: "{0} of {1} {1|deal|deals} {0|differs|differ}.", ZH: "共 {1} 组，有 {0} 组不同。"}.With(findings.WrongCases, len(e.deals))
	}
	isWhole := cut || len(t.hands)%cards.NumSeats == 0 && (len(t.hands) == t.maxHands || !t.gap.endsInTitle)
	if t.irregular || !isWhole || len(t.hands) == 0 && !t.runsOn {
		return findings
	}
	trial := trial{deals: e.deals, transcript: t, progress: progress}
	causes := puzzle.Explain(rightDealSolver, allDealFlaws(), trial.reproduces)
	findings.Causes = puzzle.WithAlso(causes, t.printingMistakes(e.style, cut))
	if len(causes) > 0 && len(findings.Causes) == 0 && !cut {
		findings.Causes = t.siblingByEnding(e.style)
	}
	return findings
}

func (e *dealExaminer) countWrongDeals(t *transcript, progress progress.Func) int {
	// Once a hand is lost, only the titles tell where a deal starts.
	lostHand := len(t.hands)%cards.NumSeats != 0
	startsDeal := func(i int) bool { return lostHand && t.hands[i].title == t.hands[0].title }
	wrong, next := 0, 0
	for index := range e.deals {
		progress.Step(index, len(e.deals))
		right := 0
		for i, seat := range format.Seats {
			if next == len(t.hands) || i > 0 && startsDeal(next) {
				break
			}
			if hand := format.Hand(&e.deals[index], seat); slices.Equal(hand[:], t.hand(next)) {
				right++
			}
			next++
		}
		if right < cards.NumSeats {
			wrong++
		}
	}
	return wrong
}

// A trial runs solvers against a transcript.
type trial struct {
	deals      []cards.Deal
	transcript *transcript
	progress   progress.Func
	// lastFailure is the latest deal at which a solver failed. Trying it first
	// spares most solvers a long run that ends at the same deal.
	lastFailure int
}

var (
	wrongTitle = i18n.Text{EN: "{0}'s title is printed as {1}.", ZH: "{0} 的标题输出成了 {1}。"}
	rightTitle = i18n.Text{EN: "Print exactly {0}.", ZH: "应原样输出 {0}。"}
)

func (tr *trial) reproduces(solver *dealSolver) (puzzle.Match, bool) {
	t := tr.transcript
	var titles [cards.NumSeats]habit[uint8]
	if tr.lastFailure > 0 && !solver.leftovers.kept && !tr.matches(solver, tr.lastFailure, &titles) {
		return puzzle.Match{}, false
	}
	for index := 0; index*cards.NumSeats < len(t.hands); index++ {
		tr.progress.Step(index, len(tr.deals))
		if !tr.matches(solver, index, &titles) {
			tr.lastFailure = max(tr.lastFailure, index)
			return puzzle.Match{}, false
		}
	}
	return t.matchTitles(titles), true
}

// matchTitles assumes a wrong label if a seat has any title but its own.
func (t *transcript) matchTitles(titles [cards.NumSeats]habit[uint8]) puzzle.Match {
	right := format.Titles(t.boxed)
	for _, seat := range format.Seats {
		if !titles[seat].known || t.titles[titles[seat].value] == right[seat] {
			continue
		}
		printed := t.titles[titles[seat].value]
		m := puzzle.Match{Cost: 1, Assumed: []puzzle.Mistake{{
			Code: "label",
			What: wrongTitle.With(format.SeatName(seat), text.Quote([]byte(printed))),
			Fix:  rightTitle.With(text.Quote([]byte(right[seat]))),
		}}}
		// Another seat's title is as likely two mistakes in dealing and printing.
		if slices.Contains(right[:], printed) {
			m.Cost = 2
		}
		return m
	}
	return puzzle.Match{}
}

// matches plays one deal, and compares its hands and each seat's title.
func (tr *trial) matches(solver *dealSolver, index int, titles *[cards.NumSeats]habit[uint8]) bool {
	t, deal := tr.transcript, &tr.deals[index]
	for i, seat := range solver.seats(deal) {
		i += index * cards.NumSeats
		if i < len(t.hands) && (!slices.Equal(solver.play(deal, seat), t.hand(i)) || !titles[seat].observe(t.hands[i].title)) {
			return false
		}
	}
	return true
}
