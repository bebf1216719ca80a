package poker

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const (
	mostRounds = 6
	// A cause must foretell wrong numbers, and not just fit one.
	leastRounds = 3
	mostCauses  = 3
)

var quiz = &puzzle.Quiz{MaxRounds: mostRounds, Next: nextRound, Untested: func(puzzle.Input) i18n.Phrase {
	return i18n.Text{EN: "But one right number proves little.", ZH: "不过只答对一个数，还说明不了程序是对的。"}
}}

// forRight is what a program is asked for as long as it is right.
func forRight() []input {
	many := drawWithRepeats(rand.New(rand.NewPCG(2, 0)), cards.DeckSize)
	return []input{listOf("H7 C2 H7 SK C2 H7 DT SK SA SJ SQ"), samples[4].Input.(input), many, listOf("SA")}
}

// forWrong is what the further questions are chosen from.
var forWrong = sync.OnceValue(func() []input {
	all, random := forRight(), rand.New(rand.NewPCG(3, 0))
	for size := 2; size <= cards.DeckSize; size++ {
		// With each rank in few or many suits, the size of the error points to a rank.
		var uneven input
		for _, rank := range []byte(rankLetters) {
			for _, suit := range []byte(suitLetters[:random.IntN(cards.NumSuits+1)]) {
				card, _ := cards.Parse(suit, rank)
				uneven = append(uneven, card)
			}
		}
		all = append(all, drawWithRepeats(random, size), uneven)
	}
	return all
})

// nextRound keeps the wrong programs that give every answer so far, and asks what tells most of them apart.
func nextRound(rounds []puzzle.Round) (puzzle.Input, puzzle.Findings) {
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
	if wrong == 0 && len(rounds) < len(forRight()) {
		return forRight()[len(rounds)], puzzle.Findings{}
	} else if wrong == 0 {
		return nil, puzzle.Findings{}
	}

	suspects, before := q.suspects(), inquiry{answers: q.answers[:len(rounds)-1]}
	isSure := len(suspects) == 1 && wrong >= leastRounds
	findings := puzzle.Findings{NextStep: traceByHand}
	switch {
	case len(suspects) == 0 && len(rounds) >= leastRounds, len(rounds) == mostRounds && len(suspects) > mostCauses:
		findings.Facts, findings.Partial = q.facts(), true
	// While rounds are left, the last suspect has to foretell one more answer.
	case len(rounds) == mostRounds, isSure && len(before.suspects()) == 1:
		for _, p := range suspects {
			findings.Causes, findings.Weak = append(findings.Causes, p.cause()), !isSure
		}
	default:
		return q.mostTelling(suspects), puzzle.Findings{}
	}
	findings.Causes = puzzle.With(findings.Causes, besideTheNumber(rounds)...)
	return nil, findings
}

// besideTheNumber returns the mistakes that any round showed, whatever its number.
func besideTheNumber(rounds []puzzle.Round) (seen puzzle.Cause) {
	for _, round := range rounds {
		for _, mistake := range slices.Concat(round.Causes...) {
			if code := mistake.Code; (code == puzzle.CrashCode || code == puzzle.ExtraText.Code) && !seen.Has(code) {
				seen = append(seen, mistake)
			}
		}
	}
	return seen
}

// suspects returns the programs that give every answer, the usual ones first. The
// rare ones must be ruled out too, or a usual one would be blamed in their place.
func (q *inquiry) suspects() (found []program) {
	first := q.answers[0]
	candidates := []program{{offset: first.number - newAnswer(first.input).missing()}}
	for _, usual := range usualPrograms() {
		candidates = append(candidates, usual.program)
	}
	for _, p := range append(candidates, rarePrograms()...) {
		if q.fits(&p) && !slices.Contains(found, p) {
			found = append(found, p)
		}
	}
	return found
}

// rarePrograms has the other single mistakes that probing can find.
var rarePrograms = sync.OnceValue(func() (all []program) {
	for _, rule := range positionRules() {
		all = append(all, program{positions: rule})
	}
	for _, letters := range []string{rankLetters, suitLetters} {
		for i := range letters {
			for j := range i {
				all = append(all, merging(letters[j], letters[i]))
			}
		}
	}
	return all
})

// mostTelling returns the new input on which the fewest pairs of suspects agree,
// and of those the one that the fewest get right.
func (q *inquiry) mostTelling(suspects []program) (best input) {
	least := math.MaxInt
	for _, in := range forWrong() {
		sharing, pairs := map[int]int{}, 0
		for _, p := range suspects {
			answer := p.answer(in)
			pairs += sharing[answer]
			sharing[answer]++
		}
		doubt := pairs*(len(suspects)+1) + sharing[newAnswer(in).missing()]
		if doubt < least && !slices.ContainsFunc(q.answers, func(r reply) bool { return slices.Equal(r.input, in) }) {
			best, least = in, doubt
		}
	}
	return best
}
