package poker

import (
	"cmp"
	"strings"
	"sync"
)

// A usualProgram is a wrong solution that students often write.
type usualProgram struct {
	program
	// weight is about how many in a hundred wrong solutions are this one. The
	// weights are a language model's estimates, not counts.
	weight float64
}

var usualPrograms = sync.OnceValue(func() (all []usualProgram) {
	add := func(weight float64, p program) { all = append(all, usualProgram{p, weight}) }
	for i, weight := range []float64{12, 5, 4, 3, 4} {
		add(weight, program{copies: copyRules[i]})
	}
	add(6, program{printsHeld: true})
	add(0.5, program{printsHeld: true, copies: everyCopy})

	add(3, ignoringSuits())
	add(0.5, ignoringRanks())
	add(1.5, keyedBy(func(suit, rank byte) int { return int(suit) + int(rank) }))
	add(2, keyedBy(func(suit, rank byte) int {
		return strings.IndexByte(suitLetters, suit)*10 + strings.IndexByte(rankLetters, rank)
	}))
	for _, pair := range []string{"TJ", "JQ", "QK", "KA", "AT", "DC", "CH", "HS", "DH", "CS", "DS"} {
		add(0.25, merging(pair[0], pair[1]))
	}

	for _, letter := range []byte(rankLetters + suitLetters) {
		weight, ignored := cmp.Or(map[byte]float64{'T': 2, 'A': 1, 'K': 1}[letter], 0.1), withLetter(letter)
		add(weight, program{ignored: ignored})
		add(weight/2, program{ignored: ignored, offset: -sizeOf(ignored)})
	}
	add(2, program{positions: allButLast})
	add(1, program{positions: allButFirst})
	add(0.5, program{positions: onlyOne})
	for _, offset := range []int{1, -1, 2, 4, -4} {
		add(1, program{offset: offset})
	}
	return all
})
