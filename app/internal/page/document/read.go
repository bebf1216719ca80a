package document

import (
	"fmt"
	"hash/crc32"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

// A Reader reads documents as a puzzle's input. It holds no state of the page,
// so it can run in the background.
type Reader struct {
	Catalog catalog.Catalog
	Options catalog.Options
	// Chosen settles whose input a text is, if it could be either puzzle's.
	Chosen *puzzle.Puzzle
}

// Read also returns the chosen puzzle, if it was needed. It reports no error, as
// only a job that was cancelled has one, and the result of that is not used.
func (r Reader) Read(d Document, progress progress.Func) (_ catalog.Reading, readAs *puzzle.Puzzle) {
	if d.IsOnlyARecipe() {
		reading := catalog.Reading{Puzzle: r.Catalog.ByID(d.Recipe.Puzzle)}
		if in, err := reading.Puzzle.GenerateWithProgress(d.Recipe.Seed, d.Recipe.Size, progress); err == nil {
			reading.Solution = reading.Puzzle.Solve(in)
		}
		return reading, nil
	}
	detected, _ := r.Catalog.ReadWithProgress(d.Raw, r.Options, progress)
	if detected.Ambiguous && r.Chosen != nil {
		r.Options.Puzzle = r.Chosen
		if settled, _ := r.Catalog.ReadWithProgress(d.Raw, r.Options, progress); settled.Solution != nil {
			return settled, r.Chosen
		}
	}
	return detected, nil
}

// Digest tells inputs apart by what a program would be given, however they are typed.
func Digest(s *puzzle.Solution, progress progress.Func) string {
	if s == nil {
		return ""
	}
	hash := crc32.NewIEEE()
	_ = s.WriteInput(progress.Writer(hash, 0)) // fails only if the job was cancelled
	return fmt.Sprintf("%d-%08x", s.Size(), hash.Sum32())
}
