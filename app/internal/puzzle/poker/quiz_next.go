package poker

import (
	"cmp"
	"slices"

	"cardtable/app/internal/puzzle"
)

// This file chooses the next input of a quiz that a program has failed.

const (
	// tinySize is so few cards that no round is spent on having fewer while a cause is open.
	tinySize = 3
	// leadingSuspects is how many of the likeliest suspects a smaller input is chosen for.
	leadingSuspects = 12
	// boldestCut is by what factor one round may shorten an input that no suspect explains.
	boldestCut = 3
	// maxTailored is for how many programs the smallest input that they fail on is worked out.
	maxTailored = 3
)

// nextInput returns nil if no further round would help.
func (q *failedQuiz) nextInput() input {
	if !q.dependsOnCards() {
		return nil
	}
	if len(q.suspects) == 0 {
		return q.bestPart(q.similarPrograms(), len(q.smallest)/boldestCut)
	}
	smaller := q.bestPart(q.suspects[:min(len(q.suspects), leadingSuspects)], 1)
	// One more test is needed as long as the suspects disagree.
	testsNeeded := max(q.testsMissing(), oneIf(!q.suspectsAgree()))
	if testsNeeded == 0 || smaller != nil && q.shouldShrinkFirst(testsNeeded) {
		return smaller
	}
	return q.mostTelling()
}

// shouldShrinkFirst prefers a smaller input, which is of use whatever becomes of
// the suspects. A long input's part is a poor guess while those are many.
func (q *failedQuiz) shouldShrinkFirst(testsNeeded int) bool {
	if len(q.smallest) > richSize {
		return len(q.suspects) <= leadingSuspects || q.roundsLeft == 1
	}
	return len(q.smallest) > tinySize && q.roundsLeft > testsNeeded
}

// dependsOnCards reports whether another input might show more than the smallest
// failure does. A prompt or a forgotten freopen is the same on every input.
func (q *failedQuiz) dependsOnCards() bool {
	o, hasNumber := observe(q.failure)
	hasCrashed := q.failure.Evident.Has(puzzle.CrashCode)
	switch {
	case q.failure.OnlySpacing:
		return false
	case hasNumber:
		return o.isWrong() || hasCrashed && len(q.smallest) > richSize
	case hasCrashed:
		return true
	}
	hasPassed := slices.ContainsFunc(q.rounds, func(r puzzle.Round) bool { return r.Passed })
	isWordy := q.failure.Evident.Has(puzzle.ExtraTextCode)
	return hasPassed || !q.failure.IsSilent() && !isWordy
}

func (q *failedQuiz) countRichWrong() (count int) {
	for _, o := range q.wrong {
		count += oneIf(len(o.input) >= richSize)
	}
	return count
}

func (q *failedQuiz) hasRichWrongWithRepeats() bool {
	return slices.ContainsFunc(q.wrong, func(o observation) bool { return len(o.input) >= richSize && hasRepeats(o.input) })
}

// testsMissing returns how many more wrong numbers the suspects must reproduce to be sure.
func (q *failedQuiz) testsMissing() int {
	missing := minRichWrong + q.suspects[0].mistakeCount() - q.countRichWrong()
	return max(missing, oneIf(!q.hasRichWrongWithRepeats()))
}

// suspectsAgree reports whether none of the varied inputs could tell the suspects apart.
func (q *failedQuiz) suspectsAgree() bool {
	for _, in := range variedInputs() {
		first := q.suspects[0].run(in)
		if slices.ContainsFunc(q.suspects[1:], func(p program) bool { return p.run(in) != first }) {
			return false
		}
	}
	return true
}

// mostTelling returns the new input on which the fewest pairs of suspects agree.
// Among equals it takes the one on which the likeliest suspect is most wrong,
// as another program will hardly give that number by chance.
func (q *failedQuiz) mostTelling() (best input) {
	isOfWantedKind := q.wantedKind()
	var leastPairs, greatestError int
	for _, in := range variedInputs() {
		if puzzle.FirstUnasked(q.rounds, in) == nil || !isOfWantedKind(in) {
			continue
		}
		pairs, alike := 0, map[int]int{}
		for _, p := range q.suspects {
			number := p.run(in)
			pairs += alike[number]
			alike[number]++
		}
		excess := q.suspects[0].run(in) - rightAnswer(in)
		size := max(excess, -excess)
		if best == nil || cmp.Or(cmp.Compare(pairs, leastPairs), cmp.Compare(greatestError, size)) < 0 {
			best, leastPairs, greatestError = in, pairs, size
		}
	}
	return best
}

// wantedKind says which inputs the next test may have. A suspect must hold with
// repeats, and one with two mistakes also without, where one of them may vanish.
func (q *failedQuiz) wantedKind() func(input) bool {
	lacksRepeats := func(o observation) bool { return !hasRepeats(o.input) }
	switch {
	case !q.hasRichWrongWithRepeats():
		return hasRepeats
	case q.suspects[0].mistakeCount() > 1 && !slices.ContainsFunc(q.observations, lacksRepeats):
		return func(in input) bool { return !hasRepeats(in) }
	}
	return func(input) bool { return true }
}

// bestPart returns the new part of the smallest failure, of at least minSize
// cards, that saves the most cards on average over some wrong programs.
func (q *failedQuiz) bestPart(programs []program, minSize int) input {
	candidates := partsOf(q.smallest)
	for _, p := range programs[:min(len(programs), maxTailored)] {
		candidates = append(candidates, shrinkFor(p, q.smallest))
	}
	var best input
	bestSaving := -1
	for _, part := range candidates {
		if len(part) < minSize || !q.isWorthAsking(part) {
			continue
		}
		saving := 0
		for _, p := range programs {
			saving += oneIf(p.failsOn(part)) * (len(q.smallest) - len(part))
		}
		if saving > bestSaving {
			best, bestSaving = part, saving
		}
	}
	if bestSaving == 0 && len(q.suspects) > 0 {
		return nil
	}
	return best
}

// isWorthAsking reports whether a part is new and smaller than the smallest failure.
func (q *failedQuiz) isWorthAsking(part input) bool {
	isSmaller := len(part) > 0 && len(part) < len(q.smallest)
	return isSmaller && puzzle.FirstUnasked(q.rounds, part) != nil
}

// similarPrograms stand in for a program that matches no hypothesis. They fail
// in the same rounds as it does, though with other numbers.
func (q *failedQuiz) similarPrograms() (similar []program) {
	for _, p := range hypotheses() {
		if !slices.ContainsFunc(q.rounds, func(round puzzle.Round) bool { return !errsAlike(p, round) }) {
			similar = append(similar, p)
		}
	}
	return similar
}

// errsAlike reports whether a program is right, too high or too low as a round was.
func errsAlike(p program, round puzzle.Round) bool {
	o, hasNumber := observe(round)
	if !hasNumber {
		return p.failsOn(o.input)
	}
	right := rightAnswer(o.input)
	return cmp.Compare(p.run(o.input), right) == cmp.Compare(o.number, right)
}
