package poker

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const (
	mostRounds = 6
	// A cause must foretell wrong numbers, and not just fit one.
	leastRounds = 3
)

var quiz = &puzzle.Quiz{Next: nextRound, Untested: func(puzzle.Input) i18n.Phrase {
	return i18n.Text{EN: "But one right number proves little.", ZH: "不过只答对一个数，还说明不了程序是对的。"}
}}

// questions returns the inputs of a quiz. Those that a right program gets come first.
func questions() (all []input, forRight int) {
	random := rand.New(rand.NewPCG(2, 0))
	all = []input{listOf("H7 C2 H7 SK C2 H7 DT SK SA SJ SQ"), samples[4].Input.(input), drawWithRepeats(random, cards.DeckSize), listOf("SA")}
	forRight = len(all)
	for size := 2; size <= cards.DeckSize; size++ {
		all = append(all, drawWithRepeats(random, size))
	}
	return all, forRight
}

// nextRound keeps the wrong programs that give every answer so far, and asks what tells most of them apart.
func nextRound(rounds []puzzle.Round) (puzzle.Input, puzzle.Findings) {
	unasked, forRight := questions()
	q, wrong := new(inquiry), 0
	for _, round := range rounds {
		number, err := strconv.Atoi(round.Printed)
		if round.Passed {
			number = newAnswer(round.Input.(input)).missing()
		} else if wrong++; err != nil {
			return nil, round.Findings
		}
		q.answers = append(q.answers, reply{round.Input.(input), number})
	}
	if wrong == 0 && len(rounds) < forRight {
		return unasked[len(rounds)], puzzle.Findings{}
	} else if wrong == 0 {
		return nil, puzzle.Findings{}
	}

	suspects := q.suspects()
	findings := puzzle.Findings{Weak: wrong < leastRounds, NextStep: traceByHand}
	for _, p := range suspects {
		findings.Causes = append(findings.Causes, p.cause())
	}
	if len(suspects) == 0 && len(rounds) >= leastRounds {
		return nil, puzzle.Findings{Facts: q.facts(), NextStep: traceByHand}
	} else if len(rounds) == mostRounds || len(suspects) == 1 && !findings.Weak {
		return nil, findings
	}
	unasked = slices.DeleteFunc(unasked, func(in input) bool {
		return slices.ContainsFunc(q.answers, func(r reply) bool { return slices.Equal(r.input, in) })
	})
	return slices.MaxFunc(unasked, func(a, b input) int { return worth(a, suspects) - worth(b, suspects) }), puzzle.Findings{}
}

// suspects returns the usual programs, and the one with a plain offset, that give every answer.
func (q *inquiry) suspects() (found []program) {
	first := q.answers[0]
	candidates := []program{{offset: first.number - newAnswer(first.input).missing()}}
	for _, usual := range usualPrograms() {
		candidates = append(candidates, usual.program)
	}
	for _, p := range candidates {
		if q.fits(&p) && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	return found
}

// worth counts the different answers of the suspects to an input, and after that the wrong ones.
func worth(in input, suspects []program) int {
	answers, right, wrong := map[int]bool{}, newAnswer(in).missing(), 0
	for _, p := range suspects {
		if answers[p.answer(in)] = true; p.answer(in) != right {
			wrong++
		}
	}
	return len(answers)*(len(suspects)+1) + wrong
}
