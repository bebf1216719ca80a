package poker

import (
	"cmp"
	"slices"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const (
	maxRounds = 6
	// richSize is the size from which a wrong number counts as evidence for a
	// cause. On fewer cards, many programs give the same number by chance.
	richSize = 12
	// minRichWrong is how many such numbers a suspect must reproduce to be named
	// as possible. To be sure it takes one more for each of its mistakes.
	minRichWrong = 2
	// tinySize is so few cards that no round is spent on having fewer while a cause is open.
	tinySize = 3
	// leadingSuspects is how many of the likeliest suspects a smaller input is chosen for.
	leadingSuspects = 12
)

var quiz = &puzzle.Quiz{MaxRounds: maxRounds, Next: nextRound, Untested: untested}

func untested(puzzle.Input) i18n.Phrase {
	return i18n.Text{EN: "But one right number proves little.", ZH: "不过只答对一个数，还说明不了程序是对的。"}
}

var wrongElsewhere = i18n.Text{EN: "On another input, of {0} {0|card|cards}, its number was wrong.", ZH: "在另一份有 {0} 张牌的输入上，它输出的数不对。"}

// A failedQuiz is the rounds so far, of which at least one has failed.
type failedQuiz struct {
	rounds []puzzle.Round
	// failure is the failed round with the smallest input, and smallest that input.
	failure  puzzle.Round
	smallest input
	// observations are the rounds that gave a number, and wrong those of them with a wrong one.
	observations, wrong []observation
	suspects            []program
}

// nextRound asks for the opening inputs until one fails. From then on it makes
// the failing input small, tells the suspects apart, and tests the last of them.
func nextRound(rounds []puzzle.Round) (puzzle.Input, puzzle.Findings) {
	var next input
	var findings puzzle.Findings
	if index := puzzle.SmallestFailure(rounds); index < 0 {
		next = puzzle.FirstUnasked(rounds, openingInputs()...)
	} else {
		q := newFailedQuiz(rounds, rounds[index])
		next, findings = q.nextInput(), q.findings()
	}
	if next == nil || len(rounds) >= maxRounds {
		return nil, findings
	}
	return next, findings
}

func newFailedQuiz(rounds []puzzle.Round, failure puzzle.Round) *failedQuiz {
	q := &failedQuiz{rounds: rounds, failure: failure, smallest: failure.Input.(input)}
	for _, round := range rounds {
		if o, ok := observe(round); ok {
			q.observations = append(q.observations, o)
			if o.isWrong() {
				q.wrong = append(q.wrong, o)
			}
		}
	}
	_, hasNumber := observe(failure)
	if hasNumber && len(q.wrong) > 0 && !isConstant(q.observations) {
		q.suspects = suspects(q.observations)
	}
	return q
}

// observe returns the number that a round gave, if any.
func observe(round puzzle.Round) (observation, bool) {
	in := round.Input.(input)
	if round.Passed {
		return observation{in, rightAnswer(in)}, true
	}
	number, err := strconv.Atoi(round.Printed)
	return observation{in, number}, err == nil
}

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
	roundsLeft := maxRounds - len(q.rounds)
	if len(q.smallest) > richSize {
		return len(q.suspects) <= leadingSuspects || roundsLeft == 1
	}
	return len(q.smallest) > tinySize && roundsLeft > testsNeeded
}

// dependsOnCards reports whether another input might show more than the smallest
// failure does. A prompt or a forgotten freopen is the same on every input.
func (q *failedQuiz) dependsOnCards() bool {
	o, hasNumber := observe(q.failure)
	switch {
	case q.failure.OnlySpacing:
		return false
	case hasNumber:
		return o.isWrong() || len(q.smallest) > richSize && q.failure.Evident.Has(puzzle.CrashCode)
	}
	if q.failure.Evident.Has(puzzle.CrashCode) {
		return true
	}
	hasPassed := slices.ContainsFunc(q.rounds, func(r puzzle.Round) bool { return r.Passed })
	isSilent := len(q.failure.Causes) > 0 && q.failure.Causes[0].Has(puzzle.NoOutputCode)
	isWordy := q.failure.Evident.Has(puzzle.ExtraTextCode)
	return hasPassed || !isSilent && !isWordy
}

func (q *failedQuiz) countRichWrong() (count int) {
	for _, o := range q.wrong {
		count += oneIf(len(o.input) >= richSize && len(o.input) <= cards.DeckSize)
	}
	return count
}

// testsMissing returns how many more wrong numbers the suspects must reproduce to be sure.
func (q *failedQuiz) testsMissing() int {
	return max(0, minRichWrong+q.suspects[0].mistakeCount()-q.countRichWrong())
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
	// Of two mistakes, one may only seem to be there while every input has repeats.
	lacksRepeats := func(o observation) bool { return !hasRepeats(o.input) }
	avoidsRepeats := q.suspects[0].mistakeCount() > 1 && !slices.ContainsFunc(q.observations, lacksRepeats)
	var leastPairs, greatestError int
	for _, in := range variedInputs() {
		if puzzle.FirstUnasked(q.rounds, in) == nil || avoidsRepeats && hasRepeats(in) {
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

// boldestCut is by what factor one round may shorten an input that no suspect explains.
const boldestCut = 3

// bestPart returns the new part of the smallest failure, of at least minSize
// cards, that saves the most cards on average over some wrong programs.
func (q *failedQuiz) bestPart(programs []program, minSize int) input {
	candidates := partsOf(q.smallest)
	for _, p := range programs[:min(len(programs), maxCauses)] {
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

// isWorthAsking reports whether a part is new, valid and smaller than the smallest failure.
func (q *failedQuiz) isWorthAsking(part input) bool {
	isSmaller := len(part) > 0 && len(part) < len(q.smallest)
	return isSmaller && len(part) <= cards.DeckSize && puzzle.FirstUnasked(q.rounds, part) != nil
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

// findings are those of the smallest failure, with the causes that all rounds support.
func (q *failedQuiz) findings() puzzle.Findings {
	f := q.failure.Findings
	f.MoreHelp = puzzle.DropTheSource
	o, hasNumber := observe(q.failure)
	othersTellMore := len(q.rounds) > 1 && len(q.wrong) > 0
	if !hasNumber || !othersTellMore || f.OnlySpacing {
		return f
	}
	f.Facts = slices.Clone(f.Facts)
	if !o.isWrong() {
		f.Facts = append(f.Facts, wrongElsewhere.With(len(q.wrong[0].input)))
	}
	causes, isSure := q.causes()
	if causes == nil {
		f.Facts = append(f.Facts, factsOf(q.observations, q.smallest)...)
	}
	f.Causes = puzzle.With(causes, f.Evident...)
	f.Weak, f.Partial, f.NextStep = causes != nil && !isSure, causes == nil, traceByHand
	return f
}

// causes names the suspects, if they are few and have reproduced enough wrong numbers.
func (q *failedQuiz) causes() (_ []puzzle.Cause, isSure bool) {
	if len(q.suspects) == 0 || q.countRichWrong() < minRichWrong {
		return nil, false
	}
	causes := causesOf(q.suspects, q.smallest)
	isGuess := q.suspects[0].mistakeCount() > 1 && q.testsMissing() > 0
	if len(causes) > maxCauses || isGuess {
		return nil, false
	}
	return causes, len(causes) == 1 && q.testsMissing() == 0
}
