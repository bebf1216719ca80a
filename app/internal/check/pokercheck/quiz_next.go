package pokercheck

import (
	"cmp"
	"slices"

	"cardtable/app/internal/check/finding"
)

// This file chooses the next input of a quiz that a program has failed.

const (
	// boldestCut is by what factor one round may shorten an input that no suspect explains.
	boldestCut = 3
	// maxTailored is for how many programs the smallest input that they fail on is worked out.
	maxTailored = 3
)

// nextInput returns nil if no further round would help.
func (q *failedQuiz) nextInput() input {
	switch {
	case !q.dependsOnCards():
		return nil
	case len(q.suspects) == 0:
		similar := q.similarPrograms()
		return q.best(q.parts(similar, len(q.smallest)/boldestCut), func(in input) []int { return []int{q.saving(similar, in)} })
	case !q.isSmallestForSuspect() && q.roundsLeft == 1:
		return q.best(q.parts(q.suspects, 1), func(in input) []int { return []int{q.saving(q.suspects, in)} })
	case !q.isSmallestForSuspect():
		return q.best(append(q.parts(q.suspects, 1), variedInputs()...), q.worth)
	}
	if isOfKind := q.missingTest(); isOfKind != nil {
		return q.best(filter(variedInputs(), isOfKind), q.worth)
	}
	if card := q.unprovenCard(); card != nil {
		return finding.FirstUnasked(q.rounds, card)
	}
	if len(causesOf(q.suspects, q.smallest)) > 1 {
		return q.best(variedInputs(), q.worth)
	}
	return nil
}

// dependsOnCards reports whether another input might show more than the smallest
// failure does. A prompt or a forgotten freopen is the same on every input.
func (q *failedQuiz) dependsOnCards() bool {
	o, hasNumber := observe(q.failure)
	hasCrashed := q.failure.Evident.Has(finding.CrashCode)
	switch {
	case q.failure.OnlySpacing:
		return false
	case hasNumber:
		return o.isWrong() || hasCrashed && len(q.smallest) > longSize
	case hasCrashed:
		return true
	}
	hasPassed := slices.ContainsFunc(q.rounds, func(r finding.Round) bool { return r.Passed })
	isWordy := q.failure.Evident.Has(finding.ExtraTextCode)
	return hasPassed || !q.failure.IsSilent() && !isWordy
}

// best returns the first of the new candidates with the highest scores, or nil.
// A later score counts only where the earlier ones are equal.
func (q *failedQuiz) best(candidates []input, scoresOf func(input) []int) (best input) {
	var highest []int
	for _, in := range candidates {
		scores := scoresOf(in)
		if slices.Compare(scores, highest) > 0 && finding.FirstUnasked(q.rounds, in) != nil {
			best, highest = in, scores
		}
	}
	return best
}

// worth scores an input by how well it tells the suspects apart, then by how much
// smaller it makes the failure, and then by how wrong the likeliest suspect is on
// it, as another program will hardly give that number by chance.
func (q *failedQuiz) worth(in input) []int {
	pairsAlike, byNumber := 0, map[int]int{}
	for _, p := range q.suspects {
		number := p.run(in)
		pairsAlike += byNumber[number]
		byNumber[number]++
	}
	excess := q.suspects[0].run(in) - rightAnswer(in)
	return []int{-pairsAlike, q.saving(q.suspects, in), max(excess, -excess)}
}

// saving sums up, over some programs, by how many cards an input would shorten the failure.
func (q *failedQuiz) saving(programs []program, in input) (sum int) {
	for _, p := range programs {
		if len(in) < len(q.smallest) && p.failsOn(in) {
			sum += len(q.smallest) - len(in)
		}
	}
	return sum
}

// parts returns parts of the smallest failure, of at least minSize cards. Among
// them are the smallest on which the first few programs fail.
func (q *failedQuiz) parts(programs []program, minSize int) []input {
	parts := partsOf(q.smallest)
	for _, p := range programs[:min(len(programs), maxTailored)] {
		parts = append(parts, shrinkFor(p, q.smallest))
	}
	return filter(parts, func(part input) bool { return len(part) >= max(minSize, 1) && len(part) < len(q.smallest) })
}

// similarPrograms stand in for a program that matches no hypothesis. They fail
// in the same rounds as it does, though with other numbers.
func (q *failedQuiz) similarPrograms() []program {
	return filter(hypotheses(), func(p program) bool {
		return !slices.ContainsFunc(q.rounds, func(round finding.Round) bool { return !errsAlike(p, round) })
	})
}

// errsAlike reports whether a program is right, too high or too low as a round was.
func errsAlike(p program, round finding.Round) bool {
	o, hasNumber := observe(round)
	if !hasNumber {
		return p.failsOn(o.input)
	}
	right := rightAnswer(o.input)
	return cmp.Compare(p.run(o.input), right) == cmp.Compare(o.number, right)
}
