package puzzle

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
)

// A dealExaminer transcribes an output in the puzzle's own format and, for as
// long as that finds no hand, in the other format too.
type dealExaminer struct {
	solution   *dealSolution
	own, other transcript
}

func (s *dealSolution) Examiner() Examiner {
	boxed, hands := s.puzzle.style.boxed, len(s.deals)*cards.NumSeats
	return &dealExaminer{
		solution: s,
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

func (e *dealExaminer) Findings(cut bool, progress paste.Progress) Findings {
	t := &e.own
	if t.finish(cut); len(t.hands) == 0 && !t.runsOn {
		t = &e.other
		t.finish(cut)
	}
	findings := Findings{WrongCases: e.solution.countWrongDeals(t, progress)}
	isWhole := cut || len(t.hands)%cards.NumSeats == 0 && (len(t.hands) == t.maxHands || !t.gap.endsTorn)
	if t.irregular || !isWhole || len(t.hands) == 0 && !t.runsOn {
		return findings
	}
	trial := trial{deals: e.solution.deals, transcript: t, progress: progress}
	causes := explain(rightDealSolver, allDealFlaws(), trial.reproduces)
	findings.Causes = withAlso(causes, t.printingMistakes(e.solution.puzzle, cut))
	if len(causes) > 0 && len(findings.Causes) == 0 && !cut {
		findings.Causes = t.siblingByEnding(e.solution.puzzle)
	}
	return findings
}

func (s *dealSolution) countWrongDeals(t *transcript, progress paste.Progress) int {
	// Once a hand is lost, only the titles tell where a deal starts.
	lostHand := len(t.hands)%cards.NumSeats != 0
	startsDeal := func(i int) bool { return lostHand && t.hands[i].title == t.hands[0].title }
	wrong, next := 0, 0
	for index := range s.deals {
		progress.Step(index, len(s.deals))
		right := 0
		for i, seat := range printOrder {
			if next == len(t.hands) || i > 0 && startsDeal(next) {
				break
			}
			if hand := s.hand(index, seat); slices.Equal(hand[:], t.hand(next)) {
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
	progress   paste.Progress
	// hardest is the latest deal at which a solver failed. Trying it first
	// spares most solvers a long run that ends at the same deal.
	hardest int
}

var (
	wrongTitle = i18n.Text{EN: "{0}'s title is printed as {1}.", ZH: "{0} 的标题输出成了 {1}。"}
	rightTitle = i18n.Text{EN: "Print exactly {0}.", ZH: "应原样输出 {0}。"}
)

func (tr *trial) reproduces(solver *dealSolver) (match, bool) {
	t := tr.transcript
	var titles [cards.NumSeats]habit[uint8]
	if tr.hardest > 0 && !solver.leftovers.kept && !tr.matches(solver, tr.hardest, &titles) {
		return match{}, false
	}
	for index := 0; index*cards.NumSeats < len(t.hands); index++ {
		tr.progress.Step(index, len(tr.deals))
		if !tr.matches(solver, index, &titles) {
			tr.hardest = max(tr.hardest, index)
			return match{}, false
		}
	}
	return t.matchTitles(titles), true
}

// matchTitles assumes a wrong label if a seat has any title but its own.
func (t *transcript) matchTitles(titles [cards.NumSeats]habit[uint8]) match {
	right := seatTitles(t.boxed)
	for _, seat := range printOrder {
		if !titles[seat].known || t.titles[titles[seat].value] == right[seat] {
			continue
		}
		printed := t.titles[titles[seat].value]
		m := match{cost: 1, assumed: []Mistake{{
			Code: "label",
			What: wrongTitle.With(SeatName(seat), paste.Quote([]byte(printed))),
			Fix:  rightTitle.With(paste.Quote([]byte(right[seat]))),
		}}}
		// Another seat's title is as likely two mistakes in dealing and printing.
		if slices.Contains(right[:], printed) {
			m.cost = 2
		}
		return m
	}
	return match{}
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
