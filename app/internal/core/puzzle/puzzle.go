// Package puzzle says what every puzzle provides: how its input is read and
// generated, what its judge expects, and what the table shows. The puzzles
// themselves are the packages deal and poker.
package puzzle

import (
	"math/rand/v2"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/scan"
)

// A Puzzle is one judge's problem.
type Puzzle struct {
	ID    string
	Title i18n.Text
	// Family is set by [NewFamily].
	*Family
	// StrictJudge is set if the judge forgives nothing but CRLF.
	StrictJudge bool
	// Prints is the kind of token that the scanner makes of the puzzle's output,
	// if it knows that by its shape.
	Prints scan.Kind
	// Answer answers an input that the puzzle's family has read or made.
	Answer func(Input) Answer
	// Aliases are what else people call the puzzle in a file's name, in lower case.
	Aliases []string
}

// A Family is what puzzles with the same input have in common.
type Family struct {
	Name i18n.Text
	// Rules says in a few sentences what the puzzles ask.
	Rules i18n.Text
	// Formats says how the outputs of the puzzles differ. It is empty for a family of one.
	Formats i18n.Text
	// Stem names files: poker.in in a contest, poker1.in in a pack.
	Stem string
	// Puzzles is set by [NewFamily]. Detection takes the first.
	Puzzles []*Puzzle
	// Samples starts with the statement's own. Together they expose every
	// mistake that an input can expose.
	Samples []Sample
	// Amount says an input's size, such as "4 deals".
	Amount i18n.Text
	// CaseName is what one case is called, such as "deal". It is empty if an
	// input is always one case.
	CaseName i18n.Text
	// DefaultSize and MaxSize are for generated input.
	DefaultSize, MaxSize int

	// Read reads the family's input.
	Read Parser
	// Random makes an input of the given size. Its error is that of the progress.
	Random func(random *rand.Rand, size int, progress progress.Func) (Input, error)
	// Test makes one test of a pack, numbered from 1 to [PackSize].
	Test func(random *rand.Rand, number int) Input
}

// NewFamily joins a family and its puzzles.
func NewFamily(family Family, puzzles ...*Puzzle) *Family {
	family.Puzzles = puzzles
	for _, p := range puzzles {
		p.Family = &family
	}
	return &family
}

// A Sample is a named input.
type Sample struct {
	Name  i18n.Text
	Input Input
}
