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
	// MayLeave, if set, can refuse an answer from another family than that of
	// the preferred puzzle. The text is then read as that puzzle's.
	MayLeave func(catalog.Reading) bool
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
	reread := func(p *puzzle.Puzzle) catalog.Reading {
		r.Options.Puzzle = p
		reading, _ := r.Catalog.ReadWithProgress(d.Raw, r.Options, progress)
		return reading
	}
	if detected.Ambiguous && r.Chosen != nil {
		settled := reread(r.Chosen)
		if settled.Solution != nil {
			detected, readAs = settled, r.Chosen
		}
	}
	leaves := detected.Solution != nil && detected.Puzzle.Family != r.Options.Preferred.Family
	if leaves && r.MayLeave != nil && !r.MayLeave(detected) {
		return reread(r.Options.Preferred), nil
	}
	return detected, readAs
}

// Glance reads no more of a document than a box could hold. That is quick, and
// enough to tell which puzzle it is for: it returns the preferred one if it cannot.
func (r Reader) Glance(d Document) (catalog.Reading, *puzzle.Puzzle) {
	if d.Origin == Generated {
		return catalog.Reading{}, r.Catalog.ByID(d.Recipe.Puzzle)
	}
	reading, _ := r.Read(Document{Raw: d.Raw[:min(len(d.Raw), MaxBoxSize)]}, nil)
	if len(reading.Inputs) == 0 || reading.Ambiguous {
		return reading, r.Options.Preferred
	}
	return reading, reading.Puzzle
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
