// Package catalog lists the puzzles, and finds out which of them a text is for.
package catalog

import (
	"cardtable/app/internal/core/deal"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

// A Catalog is a list of families. They are offered each run of cards in this
// order, so a family that takes any list of cards, as poker does, comes last.
type Catalog []*puzzle.Family

// All holds every puzzle that Cardtable knows.
var All = Catalog{deal.Family, poker.Family}

// Puzzles returns the puzzles of all families.
func (c Catalog) Puzzles() (all []*puzzle.Puzzle) {
	for _, family := range c {
		all = append(all, family.Puzzles...)
	}
	return all
}

// Default returns the puzzle to show when nothing says otherwise.
func (c Catalog) Default() *puzzle.Puzzle { return c[0].Puzzles[0] }

// ByID returns the puzzle with the given ID, or nil.
func (c Catalog) ByID(id string) *puzzle.Puzzle {
	for _, p := range c.Puzzles() {
		if p.ID == id {
			return p
		}
	}
	return nil
}
