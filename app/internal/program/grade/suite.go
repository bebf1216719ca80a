package grade

import (
	"strconv"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/stress"
)

// A Suite is the tests that a class is scored on.
type Suite struct {
	Puzzle *puzzle.Puzzle
	Tests  []Test
	// Seed is that of a pack. DataName is set instead for a coach's data, and names its folder.
	Seed     uint64
	DataName string
	// Warnings say what is doubtful about the data.
	Warnings []i18n.Phrase
}

// A Test is one input, and the answer that earns its points.
type Test struct {
	Name string
	stress.Case
	// disputed is set if the answer is not Cardtable's own. The solution then has no input.
	disputed bool
	// irregular is set if the input is not in the judge's exact format.
	irregular bool
}

// PackSuite returns the tests of the pack with the given seed.
func PackSuite(p *puzzle.Puzzle, seed uint64) *Suite {
	suite := &Suite{Puzzle: p, Seed: seed}
	for number := 1; number <= puzzle.PackSize; number++ {
		suite.Tests = append(suite.Tests, Test{Name: strconv.Itoa(number), Case: stress.NewCase(p, p.PackTest(seed, number))})
	}
	return suite
}
