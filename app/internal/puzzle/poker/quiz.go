package poker

import (
	"slices"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const (
	maxRounds = 6
	// An input of richSize cards or more is rich: a wrong number for it is evidence
	// for a cause. On fewer cards, many programs give the same number by chance.
	richSize = 12
	// minRichWrong is how many such numbers a suspect must reproduce to be named
	// as possible. To be sure it takes one more for each of its mistakes.
	minRichWrong = 2
)

var quiz = &puzzle.Quiz{MaxRounds: maxRounds, Next: nextRound, Untested: untested}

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
	rounds     []puzzle.Round
	roundsLeft int
	// failure is the failed round with the smallest input, and smallest that input.
	failure  puzzle.Round
	smallest input
	// observations are the rounds that gave a number, and wrong those of them with a wrong one.
	observations, wrong []observation
	// suspects are the programs that reproduce the observations, likeliest first.
	suspects []program
}

// nextRound asks for the opening inputs until one fails. From then on it makes
// the failing input small, tells the suspects apart, and tests the last of them.
func nextRound(rounds []puzzle.Round) (puzzle.Input, puzzle.Findings) {
	// What a program does beyond the statement's 52 cards says little about it.
	valid := slices.DeleteFunc(slices.Clone(rounds), func(r puzzle.Round) bool { return r.Input.Size() > cards.DeckSize })
	next := puzzle.FirstUnasked(rounds, openingInputs()...)
	var findings puzzle.Findings
	if index := puzzle.SmallestFailure(rounds); index >= 0 {
		findings = rounds[index].Findings
		if puzzle.SmallestFailure(valid) >= 0 {
			q := newFailedQuiz(valid, rounds[index], maxRounds-len(rounds))
			next, findings = q.nextInput(), q.findings()
		}
		findings.MoreHelp = puzzle.DropTheSource
	}
	if next == nil || len(rounds) >= maxRounds {
		return nil, findings
	}
	return next, findings
}

func newFailedQuiz(rounds []puzzle.Round, failure puzzle.Round, roundsLeft int) *failedQuiz {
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
func observe(round puzzle.Round) (observation, bool) {
	in := round.Input.(input)
	if round.Passed {
		return observation{in, rightAnswer(in)}, true
	}
	number, err := strconv.Atoi(round.Printed)
	return observation{in, number}, err == nil
}

// findings are those of the smallest failure, with the causes that all rounds support.
func (q *failedQuiz) findings() puzzle.Findings {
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
	f.Causes = puzzle.With(causes, f.Evident...)
	f.Weak, f.Partial, f.NextStep = causes != nil && !isSure, causes == nil, traceByHand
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
	if len(q.smallest) <= richSize || len(sizes) < severalRounds {
		return nil
	}
	return []i18n.Phrase{rightWhenShorter.With(len(sizes), slices.Max(sizes))}
}

// causes names the suspects, if they are few and have reproduced enough wrong numbers.
func (q *failedQuiz) causes() (_ []puzzle.Cause, isSure bool) {
	if len(q.suspects) == 0 || q.countRichWrong() < minRichWrong {
		return nil, false
	}
	causes := causesOf(q.suspects, q.smallest)
	isTested := q.testsMissing() == 0
	hasTwoMistakes := q.suspects[0].mistakeCount() > 1
	isGuess := hasTwoMistakes && !isTested || q.lacksProof()
	if len(causes) > maxCauses || isGuess {
		return nil, false
	}
	return causes, len(causes) == 1 && isTested
}

// lacksProof reports whether the suspects blame a formula for a card's number
// without an input of just two cards that it takes for one. Among so many
// formulas, one often gives a few numbers by chance.
func (q *failedQuiz) lacksProof() bool {
	numbering := q.suspects[0].numbering
	if numbering == nil || numbering.onlyConfusesLetters() {
		return false
	}
	return len(q.smallest) > 2 || !program{numbering: numbering}.failsOn(q.smallest)
}
