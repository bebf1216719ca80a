package pokercheck

import (
	"slices"
	"strconv"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

const (
	maxRounds = 6
	// A wrong number for an input of longSize cards or more is evidence for a
	// cause. On fewer cards, many programs give the same number by chance.
	longSize = 12
	// minLongFailures is how many such numbers a suspect must reproduce to be named
	// as possible. To be sure it takes one more for each of its mistakes.
	minLongFailures = 2
)

var quiz = &finding.Quiz{MaxRounds: maxRounds, Next: nextRound, Untested: untested}

func untested(puzzle.Input) i18n.Phrase {
	return i18n.Text{EN: "But one right number proves little.", ZH: "不过只答对一个数，还说明不了程序是对的。"}
}

var (
	wrongElsewhere   = i18n.Text{EN: "On another input, of {0} {0|card|cards}, its number was wrong.", ZH: "在另一份有 {0} 张牌的输入上，它输出的数不对。"}
	rightWhenShorter = i18n.Text{EN: "It was right on the {0} shorter inputs, of up to {1} cards.", ZH: "更短的 {0} 份输入（最多 {1} 张牌），它都答对了。"}
)

// A failedQuiz is the rounds so far, of which at least one has failed.
type failedQuiz struct {
	// rounds leaves out those of more than 52 cards.
	rounds     []finding.Round
	roundsLeft int
	// failure is the failed round with the smallest input, and smallest that input.
	failure  finding.Round
	smallest input
	// observations are the rounds that gave a number, and wrong those of them with a wrong one.
	observations, wrong []observation
	// suspects are the programs that reproduce the observations, likeliest first.
	suspects []program
}

// nextRound asks for the opening inputs until one fails. From then on it makes
// the failing input small, tells the suspects apart, and tests the last of them.
func nextRound(rounds []finding.Round) (puzzle.Input, finding.Findings) {
	// What a program does beyond the statement's 52 cards says little about it.
	valid := filter(rounds, func(r finding.Round) bool { return r.Input.Size() <= cards.DeckSize })
	next := finding.FirstUnasked(rounds, openingInputs()...)
	var findings finding.Findings
	if index := finding.SmallestFailure(rounds); index >= 0 {
		findings = rounds[index].Findings
		if finding.SmallestFailure(valid) >= 0 {
			q := newFailedQuiz(valid, rounds[index], maxRounds-len(rounds))
			next, findings = q.nextInput(), q.findings()
		}
		findings.MoreHelp = finding.DropTheSource
	}
	if next == nil || len(rounds) >= maxRounds {
		return nil, findings
	}
	return next, findings
}

func newFailedQuiz(rounds []finding.Round, failure finding.Round, roundsLeft int) *failedQuiz {
	q := &failedQuiz{rounds: rounds, roundsLeft: roundsLeft, failure: failure, smallest: failure.Input.(input)}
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
func observe(round finding.Round) (observation, bool) {
	in := round.Input.(input)
	if round.Passed {
		return observation{in, rightAnswer(in)}, true
	}
	number, err := strconv.Atoi(round.Printed)
	return observation{in, number}, err == nil
}

// findings are those of the smallest failure, with the causes that all rounds support.
func (q *failedQuiz) findings() finding.Findings {
	f := q.failure.Findings
	f.Facts = slices.Clone(f.Facts)
	o, hasNumber := observe(q.failure)
	othersTellMore := len(q.rounds) > 1 && len(q.wrong) > 0
	if !hasNumber || !othersTellMore || f.OnlySpacing {
		f.Facts = append(f.Facts, q.sizeFacts()...)
		return f
	}
	if !o.isWrong() {
		f.Facts = append(f.Facts, wrongElsewhere.With(len(q.wrong[0].input)))
	}
	causes, isSure := q.causes()
	if causes == nil {
		f.Facts = slices.Concat(f.Facts, factsOf(q.observations, q.smallest), q.sizeFacts())
	}
	f.Causes = finding.With(causes, f.Evident...)
	f.Certainty, f.NextStep = finding.Sure, traceByHand
	if causes == nil {
		f.Certainty = finding.Partial
	} else if !isSure {
		f.Certainty = finding.Possible
	}
	return f
}

// sizeFacts says so if several attempts to shorten a long input have all passed.
func (q *failedQuiz) sizeFacts() []i18n.Phrase {
	const severalRounds = 3
	var sizes []int
	for _, round := range q.rounds {
		if size := round.Input.Size(); size < len(q.smallest) {
			sizes = append(sizes, size)
		}
	}
	if len(q.smallest) <= longSize || len(sizes) < severalRounds {
		return nil
	}
	return []i18n.Phrase{rightWhenShorter.With(len(sizes), slices.Max(sizes))}
}

// causes names the suspects, if they are few and the rounds have tested them.
// Among so many hypotheses one often gives a few numbers by chance, so the
// likeliest must also have failed on the fewest cards that it needs.
func (q *failedQuiz) causes() (_ []finding.Cause, isSure bool) {
	if len(q.suspects) == 0 || !q.isSmallestForSuspect() {
		return nil, false
	}
	causes := causesOf(q.suspects, q.smallest)
	if len(causes) == 1 && q.missingTest() == nil && q.unprovenCard() == nil {
		return causes, true
	}
	suspect := q.suspects[0]
	isControlled := suspect.numbering == nil || !q.lacks(q.isControl, 1)
	isTested := isControlled && !q.lacks(q.isLongFailure, minLongFailures)
	if isTested && suspect.mistakeCount() == 1 && len(causes) <= maxCauses {
		return causes, false
	}
	return nil, false
}

// missingTest returns a kind of input that could still refute the likeliest
// suspect, or nil if it has been tried on each kind often enough.
func (q *failedQuiz) missingTest() func(input) bool {
	mistakes := q.suspects[0].mistakeCount()
	for _, test := range []struct {
		isOfKind func(input) bool
		needed   int
	}{
		{q.isControl, 1},
		{func(in input) bool { return q.isLongFailure(in) && hasRepeats(in) }, 1},
		// Of two mistakes, one may vanish without repeats.
		{func(in input) bool { return !hasRepeats(in) }, mistakes - 1},
		{q.isLongFailure, minLongFailures + mistakes},
	} {
		if q.lacks(test.isOfKind, test.needed) {
			return test.isOfKind
		}
	}
	return nil
}

// unprovenCard returns a card that the likeliest suspect is said to take for another,
// though no round has shown that it is counted at all. It returns nil if there is none.
func (q *failedQuiz) unprovenCard() input {
	suspect := q.suspects[0]
	if suspect.numbering == nil || len(q.smallest) != 2 {
		return nil
	}
	for _, card := range q.smallest {
		isCounted := func(o observation) bool { return !o.isWrong() && slices.Contains(o.input, card) }
		if alone := (input{card}); !slices.ContainsFunc(q.observations, isCounted) && !suspect.failsOn(alone) {
			return alone
		}
	}
	return nil
}

// lacks reports whether too few inputs of a kind have been tried, and there are such.
func (q *failedQuiz) lacks(isOfKind func(input) bool, needed int) bool {
	tried := filter(q.observations, func(o observation) bool { return isOfKind(o.input) })
	return len(tried) < needed && slices.ContainsFunc(variedInputs(), isOfKind)
}

func (q *failedQuiz) isSmallestForSuspect() bool {
	return len(shrinkFor(q.suspects[0], q.smallest)) == len(q.smallest)
}

func (q *failedQuiz) isLongFailure(in input) bool {
	return len(in) >= longSize && q.suspects[0].failsOn(in)
}

// isControl reports whether the likeliest suspect is right on an input on which
// other programs that give the smallest failure would be wrong. If SJ and SQ count as
// one, a right answer for HJ and DQ rules out that all jacks or all queens are ignored.
func (q *failedQuiz) isControl(in input) bool {
	suspect := q.suspects[0]
	// Among many repeats, two other mistakes might cancel out.
	if suspect.failsOn(in) || len(in)-countDifferent(in) > 1 {
		return false
	}
	// Two cards that count as one look just like one that is ignored, as its whole rank may be.
	lacksRank := func(card cards.Card) bool { return setOf(in)&cardsWith(string(card.Rank().Letter())) == 0 }
	return suspect.numbering == nil || !slices.ContainsFunc(q.smallest, lacksRank)
}
