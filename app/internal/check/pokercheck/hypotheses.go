package pokercheck

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/poker"
)

// Every diagnosis of this puzzle, from one output, in the quiz or by probing,
// takes the programs that this file lists and keeps those that print what the
// student's program has printed.

// An observation is what a student's program printed for an input.
type observation struct {
	input  input
	number int
}

func (o observation) isWrong() bool { return o.number != rightAnswer(o.input) }

// isConstant reports whether a program has printed one number for several inputs.
// Many mistakes would do that, so it points to none.
func isConstant(observations []observation) bool {
	const enough = 3
	differs := func(o observation) bool { return o.number != observations[0].number }
	return len(observations) >= enough && !slices.ContainsFunc(observations, differs)
}

// matching returns the programs that reproduce every observation, in their order.
func matching(programs []program, observations []observation) []program {
	return filter(programs, func(p program) bool {
		return !slices.ContainsFunc(observations, func(o observation) bool { return p.run(o.input) != o.number })
	})
}

func filter[S ~[]T, T any](all S, keep func(T) bool) (kept S) {
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// suspects returns the programs with the fewest mistakes that reproduce the
// observations, likeliest first. With more than two mistakes nearly anything would fit.
func suspects(observations []observation) []program {
	withOffset := func(p program) program {
		p.offset = observations[0].number - p.run(observations[0].input)
		return p
	}
	common, others := hypotheses()[:commonCount], hypotheses()[commonCount:]
	candidates := slices.Concat(common, []program{withOffset(program{})}, others)
	for _, first := range common {
		candidates = append(candidates, withOffset(first))
		for _, second := range secondMistakes {
			candidates = append(candidates, combine(first, second))
		}
	}
	found := matching(candidates, observations)
	for _, count := range []int{1, 2} {
		simplest := filter(found, func(p program) bool { return p.mistakeCount() == count })
		if len(simplest) > 0 {
			return simplest
		}
	}
	return nil
}

// combine returns a program with the mistakes of both. At a step where both go
// wrong it is like the first.
func combine(first, second program) program {
	first.positions = cmp.Or(first.positions, second.positions)
	first.counting = cmp.Or(first.counting, second.counting)
	first.printsHeld = first.printsHeld || second.printsHeld
	return first
}

// secondMistakes are those that are looked for beside another.
var secondMistakes = []program{
	{counting: everyCopy}, {counting: adjacentOnly}, {counting: everyPair}, {counting: oneCopyOff}, {counting: onlySingles},
	{printsHeld: true}, {positions: allButLast}, {positions: allButFirst},
}

// commonCount is how many of the first hypotheses are common mistakes.
const commonCount = 11

// hypotheses lists the programs with one mistake, likeliest first. The order is
// a language model's estimate, and no count.
var hypotheses = sync.OnceValue(func() []program {
	common := [commonCount]program{
		{counting: everyCopy},
		{printsHeld: true},
		{counting: adjacentOnly},
		{counting: everyPair},
		{counting: onlySingles},
		{counting: oneCopyOff},
		confusing(poker.Suits),
		{counting: untilFirstRepeat},
		{counting: lineEndsAsLetters},
		numberedBy(func(suit, rank byte) int { return int(suit) + int(rank) }),
		bySuitTimes(10, poker.Suits, poker.Ranks),
	}
	rare := []program{
		{positions: allButLast}, {positions: allButFirst}, {counting: emptyFirstLine},
		{counting: removedInLoop}, {counting: onlyOdd}, {counting: everyPairTwice},
		{counting: suitOrRankSeen}, {counting: suitAndRankSeen},
	}
	return slices.Concat(common[:], rare, ignoringPrograms(), confusingPrograms(), misnumberingPrograms(), truncatingPrograms())
})

// rankGroups are the ranks that programs treat alike: a loop's bound or a
// missing case catches all of a group.
var rankGroups = []string{"JQK", "TJQK", "ATJQK", "AJQK", "23456789"}

func ignoringPrograms() (all []program) {
	var sets []cards.Set
	for _, letters := range slices.Concat(rankGroups, strings.Split(poker.Ranks+poker.Suits, ""), []string{"AK", "AT", "QK"}) {
		sets = append(sets, cardsWith(letters))
	}
	// A bound that is off by one loses the first or the last card, in whichever order they are numbered.
	for _, card := range poker.BySuit.Deck() {
		if cardsWith("A2K").Has(card) {
			sets = append(sets, setOf(input{card}))
		}
	}
	for _, set := range sets {
		all = append(all, program{ignored: set}, program{ignored: set, skipped: true})
	}
	return all
}

func confusingPrograms() (all []program) {
	// With = for ==, one case of an if takes all the ranks that come after it.
	for _, letters := range slices.Concat(rankGroups, []string{poker.Ranks, "23456789K", "23456789QK", "23456789A", "CHS", "DCH"}) {
		all = append(all, confusing(letters))
	}
	for _, letters := range []string{poker.Ranks, poker.Suits} {
		for j := range len(letters) {
			for i := range j {
				all = append(all, confusing(letters[i:i+1]+letters[j:j+1]))
			}
		}
	}
	return all
}

var usualSuitOrders = []string{poker.Suits, "CDHS", "CDSH", "SHDC", "SHCD", "HDCS"}

// misnumberingPrograms number a card by a formula that gives some the same number.
func misnumberingPrograms() []program {
	all := []program{numberedBy(func(suit, rank byte) int { return int(suit) * int(rank) })}
	for _, suits := range usualSuitOrders {
		for _, ranks := range []string{poker.Ranks, cards.RankLetters} {
			for factor := 1; factor < cards.NumRanks; factor++ {
				all = append(all, bySuitTimes(factor, suits, ranks))
			}
		}
		all = append(all, numberedBy(func(suit, rank byte) int {
			return (1 + strings.IndexByte(suits, suit)) * (1 + strings.IndexByte(poker.Ranks, rank))
		}))
	}
	return all
}

// bySuitTimes numbers a card as suit × factor + rank, by their places in the given orders.
func bySuitTimes(factor int, suits, ranks string) program {
	return numberedBy(func(suit, rank byte) int {
		return strings.IndexByte(suits, suit)*factor + strings.IndexByte(ranks, rank)
	})
}

func truncatingPrograms() (all []program) {
	// A program that counts fewer cards than this can hardly be told from one that prints a constant.
	const fewestRead = 4
	for count := fewestRead; count < cards.DeckSize; count++ {
		all = append(all, program{positions: onlyFirst(count)})
	}
	return all
}
