package diagnose

import (
	"cmp"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

// sampleSize is how many deals a guess is drawn from, and first tried on.
const sampleSize = 12

// evidence is a transcript and the deals that it has four hands for.
type evidence struct {
	*transcript
	deals []cards.Deal
	// sample is the indexes of the first deals, and of some from the first wrong one on.
	sample  []int
	dealers []cards.Seat
	// titleSeats holds the seat that each title names, if any.
	titleSeats [maxTitles]habit[cards.Seat]

	progress progress.Func
	err      error
}

func newEvidence(t *transcript, deals []cards.Deal, firstWrong int, progress progress.Func) *evidence {
	e := &evidence{transcript: t, deals: deals[:len(t.hands)/cards.NumSeats], progress: progress}
	for i, title := range t.titles {
		e.titleSeats[i].value, e.titleSeats[i].seen = seatOf(title)
	}
	for index := range e.deals {
		deal := &e.deals[index]
		isNewDealer := !slices.Contains(e.dealers, deal.Dealer)
		if isNewDealer {
			e.dealers = append(e.dealers, deal.Dealer)
		}
		if isNewDealer || index < sampleSize/2 || index >= firstWrong && len(e.sample) < sampleSize {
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
	// partial is set if the order of the cards, or a title, is wrong by no rule.
	partial    bool
	losesCards bool
}

// cost prefers the fewest mistakes, and among them those that assume least.
func (x *explanation) cost() int {
	cost := 2 * len(x.causes[0])
	for penalty, applies := range [...]bool{1: x.losesCards || x.seating.swapsTitles, 2: x.causes[0].Has("dealing"), 3: x.partial} {
		if applies {
			cost += penalty
		}
	}
	return cost
}

// infer returns the simplest explanations of the printed cards. It guesses from
// the sample, and keeps a guess only if replaying it gives every deal.
func (e *evidence) infer() (simplest []*explanation) {
	var guesses []*explanation
	plain := e.plainSpelling()
	for _, seating := range e.seatings() {
		for _, dealing := range e.dealings(seating, &plain) {
			p := program{seating, dealing, plain}
			x := e.explain(p, e.sample)
			// Another spelling accounts for every cell, and a loss does not.
			if (x == nil || x.losesCards) && e.respell(&p) {
				x = cmp.Or(e.explain(p, e.sample), x)
			}
			if x != nil {
				guesses = append(guesses, x)
			}
		}
	}
	slices.SortStableFunc(guesses, func(a, b *explanation) int { return a.cost() - b.cost() })
	for _, guess := range guesses[:min(len(guesses), 4)] {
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

// respell gives a program the spelling that its dealing needs, if there is another.
func (e *evidence) respell(p *program) bool {
	var sample []*hand
	fits := e.eachHand(p, e.sample, func(h *hand) bool {
		sample = append(sample, &hand{dealt: slices.Clone(h.dealt), cells: h.cells})
		return len(h.cells) == len(h.dealt)
	})
	if !fits {
		return false
	}
	learnt, ok := learnSpelling(sample)
	ok, p.spelling = ok && learnt != p.spelling, learnt
	return ok
}

// explain replays a program on the deals with the given indexes, or on all, and
// returns nil unless it accounts for which cards each hand has.
func (e *evidence) explain(p program, indexes []int) *explanation {
	lost, sorted := newLosses(), newSorting()
	observe := func(h *hand) bool {
		sorted.add(h)
		return lost.add(h)
	}
	replayed := e.eachHand(&p, indexes, observe)
	var mistakes []puzzle.Mistake
	losesCards := false
	switch rule, hasRule := lost.rule(); {
	case replayed && lost.incomplete == 0:
	// Losses excuse so much that only a plain dealing may have them.
	case replayed && hasRule && e.isGrouped(&p.dealing, inRows(1)):
		mistakes, losesCards = append(mistakes, rule), true
	case len(e.deals) > 1 && e.keepsLeftovers(&p):
		// Only the first deal shows how the program sorts.
		mistakes, indexes, sorted = append(mistakes, NotCleared), []int{0}, newSorting()
		e.eachHand(&p, indexes, observeAll(sorted))
	default:
		return nil
	}
	causes := e.dealingCauses(&p.dealing)
	if causes == nil {
		return nil
	}
	order, isOrdered := e.orderMistakes(&p, indexes, sorted)
	if losesCards && lost.onlyRepeats {
		order, isOrdered = nil, true // a sort that loses cards has no order to speak of
	}
	mistakes = slices.Concat(mistakes, e.spellingMistakes(&p.spelling), order, p.seating.mistakes)
	return &explanation{p, puzzle.With(causes, mistakes...), !isOrdered || !p.seating.explained, losesCards}
}

func observeAll(s *sorting) func(*hand) bool {
	return func(h *hand) bool {
		s.add(h)
		return true
	}
}
