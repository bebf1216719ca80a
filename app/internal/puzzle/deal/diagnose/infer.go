package diagnose

import (
	"cmp"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

const (
	// sampleSize is how many deals a guess is drawn from, and first tried on.
	sampleSize = 12
	// maxGuesses is how many equally simple guesses are replayed on all deals.
	maxGuesses = 4
)

// evidence is a transcript and the deals that it has four hands for.
type evidence struct {
	*transcript
	deals []cards.Deal
	// sample holds the indexes of the first deals, of the first with each dealer,
	// and of some from the first wrong one on.
	sample []int
	// dealers are the different ones among the deals.
	dealers []cards.Seat

	progress progress.Func
	// err is that of the progress. Once it is set, every replay fails.
	err error
}

func newEvidence(t *transcript, deals []cards.Deal, firstWrong int, progress progress.Func) *evidence {
	e := &evidence{transcript: t, deals: deals[:len(t.hands)/cards.NumSeats], progress: progress}
	for index := range e.deals {
		dealer := e.deals[index].Dealer
		isNewDealer := !slices.Contains(e.dealers, dealer)
		if isNewDealer {
			e.dealers = append(e.dealers, dealer)
		}
		followsFirstWrong := index >= firstWrong && len(e.sample) < sampleSize
		if isNewDealer || index < sampleSize/2 || followsFirstWrong {
			e.sample = append(e.sample, index)
		}
	}
	return e
}

// An explanation is a program that gives the printed cards, and the names of its mistakes.
type explanation struct {
	program
	// causes are alternatives, all of one length.
	causes []puzzle.Cause
	// isPartial is set if the order of the cards, or a title, is wrong by no rule.
	isPartial  bool
	losesCards bool
}

// What an explanation costs. The cheapest has the fewest mistakes and assumes least.
const (
	costOfMistake = 2
	// A loss or swapped titles can pass for many other mistakes.
	costOfExcuse = 1
	// An unusual dealing has so much freedom that it counts as two mistakes.
	costOfUnusualDealing = 2
	costOfUnexplained    = 3
)

func (x *explanation) cost() int {
	cost := costOfMistake * len(x.causes[0])
	if x.losesCards || x.seating.swapsTitles {
		cost += costOfExcuse
	}
	if x.causes[0].Has(dealingCode) {
		cost += costOfUnusualDealing
	}
	if x.isPartial {
		cost += costOfUnexplained
	}
	return cost
}

// infer returns the simplest explanations of the printed cards. It guesses from
// the sample, and keeps a guess only if replaying it gives every deal.
func (e *evidence) infer() (simplest []*explanation) {
	guesses := e.guess()
	slices.SortStableFunc(guesses, func(a, b *explanation) int { return a.cost() - b.cost() })
	for _, guess := range guesses[:min(len(guesses), maxGuesses)] {
		if guess.cost() > guesses[0].cost() {
			break
		}
		if len(e.sample) < len(e.deals) {
			guess = e.explain(guess.program, nil)
		}
		if guess != nil {
			simplest = append(simplest, guess)
		}
	}
	return simplest
}

// guess returns all explanations of the sample.
func (e *evidence) guess() (guesses []*explanation) {
	plain := e.plainSpelling()
	for _, seating := range e.seatings() {
		for _, dealing := range e.dealings(seating, &plain) {
			p := program{seating, dealing, plain}
			x := e.explain(p, e.sample)
			// Another spelling is better than a loss, as it accounts for every cell.
			if x == nil || x.losesCards {
				if respelt, ok := e.respell(p); ok {
					x = cmp.Or(e.explain(respelt, e.sample), x)
				}
			}
			if x != nil {
				guesses = append(guesses, x)
			}
		}
	}
	return guesses
}

// respell returns a program with the spelling that its dealing needs, if that is another.
func (e *evidence) respell(p program) (program, bool) {
	var sample []*hand
	haveRightSizes := e.eachHand(&p, e.sample, func(h *hand) bool {
		sample = append(sample, &hand{dealt: slices.Clone(h.dealt), cells: h.cells})
		return len(h.cells) == len(h.dealt)
	})
	if !haveRightSizes {
		return p, false
	}
	learnt, ok := learnSpelling(sample)
	return program{p.seating, p.dealing, learnt}, ok && learnt != p.spelling
}

// explain replays a program on the deals with the given indexes, or on all if
// that is nil. It returns nil unless it accounts for which cards each hand has.
func (e *evidence) explain(p program, indexes []int) *explanation {
	lost, sorted := newLosses(), newSorting()
	isReplayed := e.eachHand(&p, indexes, func(h *hand) bool {
		sorted.add(h)
		return lost.add(h)
	})
	x := &explanation{program: p}
	var mistakes puzzle.Cause
	switch loss, hasRule := lost.rule(); {
	case isReplayed && lost.incompleteHands == 0:
	// A loss excuses so much that only a dealing card by card may have one.
	case isReplayed && hasRule && e.isGrouped(&p.dealing, inTurnsOf(1)):
		mistakes, x.losesCards = puzzle.Cause{loss}, true
	case len(e.deals) > 1 && e.keepsLeftovers(&p):
		// Only the first deal shows how the program sorts.
		mistakes, indexes = puzzle.Cause{notCleared}, []int{0}
		sorted = sortingOf(e.replayed(&p, indexes))
	default:
		return nil
	}
	causes := e.dealingCauses(&p.dealing)
	if causes == nil {
		return nil
	}
	order, isOrderExplained := e.orderMistakes(&p, indexes, sorted)
	if x.losesCards && lost.onlyRepeats {
		order, isOrderExplained = nil, true // a sort that overwrites cards has no order to speak of
	}
	mistakes = slices.Concat(mistakes, e.spellingMistakes(&p.spelling), order, p.seating.mistakes)
	x.causes = puzzle.With(causes, mistakes...)
	x.isPartial = !isOrderExplained || !p.seating.isExplained
	return x
}
