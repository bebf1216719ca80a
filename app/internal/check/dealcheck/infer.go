package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/progress"
)

// sampleSize is how many deals a guess is drawn from. The others only test it.
const sampleSize = 16

// evidence is a transcript and the deals that it has four hands for.
type evidence struct {
	*transcript
	deals    []cards.Deal
	seatings []*seating
}

func newEvidence(t *transcript, deals []cards.Deal) *evidence {
	e := &evidence{transcript: t, deals: deals[:len(t.hands)/cards.NumSeats]}
	e.seatings = e.readSeatings()
	return e
}

// sample returns the indexes of the first deals, of the first with each dealer,
// and of some from the first wrong one on.
func (e *evidence) sample(firstWrong int) (indexes []int) {
	var hasDealt [cards.NumSeats]bool
	for index := range e.deals {
		dealer := e.deals[index].Dealer
		followsFirstWrong := index >= firstWrong && len(indexes) < sampleSize
		if !hasDealt[dealer] || index < sampleSize/2 || followsFirstWrong {
			indexes = append(indexes, index)
		}
		hasDealt[dealer] = true
	}
	return indexes
}

// An explanation is a program and the rules by which it gives some printed deals.
type explanation struct {
	program
	loss, order rule
	cause       finding.Cause
	cost        int
	// isPartial is set if something in the hands is wrong by no rule.
	isPartial bool
}

// What an explanation costs. The cheapest has the fewest mistakes and assumes least.
const (
	costOfMistake = 2
	// A loss or swapped titles fit many outputs, so another explanation goes first.
	costOfLooseFit    = 1
	costOfUnexplained = 3
)

// infer returns the simplest explanations of the sample, or else of the first deal
// if the next ones still have its cards. The error is that of the progress.
func (e *evidence) infer(sample []int, progress progress.Func) ([]*explanation, error) {
	if simplest := cheapest(e.guess(sample)); simplest != nil {
		return simplest, e.testOnAllDeals(simplest, progress)
	}
	simplest := cheapest(slices.DeleteFunc(e.guess([]int{0}), func(x *explanation) bool { return !e.keepsLeftovers(&x.program) }))
	for _, x := range simplest {
		x.cause = slices.Insert(x.cause, len(x.dealing.mistakes), notCleared)
	}
	return simplest, nil
}

func cheapest(all []*explanation) []*explanation {
	if len(all) == 0 {
		return nil
	}
	least := slices.MinFunc(all, func(a, b *explanation) int { return a.cost - b.cost }).cost
	return slices.DeleteFunc(all, func(x *explanation) bool { return x.cost > least })
}

// testOnAllDeals marks each explanation as partial that some hand does not bear out.
func (e *evidence) testOnAllDeals(explanations []*explanation, progress progress.Func) error {
	var h hand
	for _, x := range explanations {
		for i := 0; i < len(e.deals)*cards.NumSeats && !x.isPartial; i++ {
			if err := progress.Step(i, len(e.hands)); err != nil {
				return err
			}
			e.replayHand(&h, &x.program, i/cards.NumSeats, i%cards.NumSeats)
			x.isPartial = !x.loss.holds(&h) || !x.order.holds(&h)
		}
	}
	return nil
}

// guess returns all explanations of the deals with the given indexes.
func (e *evidence) guess(indexes []int) (all []*explanation) {
	for _, seating := range e.seatings {
		for _, dealing := range e.likelyDealings(seating, indexes) {
			p := program{seating, dealing, rightSpelling}
			hands := e.replay(&p, indexes)
			p.spelling = e.learnSpelling(hands)
			if p.spelling != rightSpelling {
				hands = e.replay(&p, indexes)
			}
			if x := e.explain(p, hands); x != nil {
				all = append(all, x)
			}
		}
	}
	return all
}

// explain takes the hands that a program has replayed. It returns nil unless a
// rule accounts for which cards each has.
func (e *evidence) explain(p program, hands []hand) *explanation {
	loss, ok := lossRule(hands, &p.spelling)
	losesCards := loss.mistakes != nil
	// With lost cards and an unusual dealing together, nearly any hands would fit.
	if !ok || losesCards && !p.dealing.isCardByCard {
		return nil
	}
	x := &explanation{program: p, loss: loss, order: anyOrder}
	// A sort that overwrites cards has no order to speak of.
	if !losesCards || overwriting.countExceptions(hands) > 0 {
		x.order = orderRule(hands)
	}
	others := slices.Concat(loss.mistakes, e.spellingMistakes(&p.spelling), x.order.mistakes, p.seating.mistakes)
	x.cause = slices.Concat(p.dealing.mistakes, others)
	x.isPartial = x.order.countExceptions(hands) > 0 || !p.seating.isExplained

	x.cost = p.dealing.cost + costOfMistake*len(others)
	if losesCards || p.seating.swapsTitles {
		x.cost += costOfLooseFit
	}
	if x.isPartial {
		x.cost += costOfUnexplained
	}
	return x
}

// mistakesInWholeDeals is for a sample that nothing explains. If most of its deals
// have the right cards under each seat, it returns what is wrong with those.
func (e *evidence) mistakesInWholeDeals(sample []int) finding.Cause {
	if len(e.seatings) != 1 {
		return nil
	}
	p := program{e.seatings[0], dealings()[0], rightSpelling}
	p.spelling = e.learnSpelling(e.replay(&p, sample[:1]))
	whole := slices.DeleteFunc(slices.Clone(sample), func(index int) bool {
		return noLoss.countExceptions(e.replay(&p, []int{index})) > 0
	})
	if 2*len(whole) > len(sample) {
		return e.explain(p, e.replay(&p, whole)).cause
	}
	return p.seating.mistakes
}
