package catalog

import (
	"bytes"

	"cardtable/app/internal/core/text"
)

// readExact is the tuned path of [Catalog.Read], for a text that is one input in
// the judge's exact format. There is nothing to search for, repair or say in that.
func (c Catalog) readExact(raw []byte, options Options) (_ Reading, ok bool) {
	p := c.presumedPuzzle(options)
	if p.ReadExact == nil || len(raw) > text.MaxSize {
		return Reading{}, false
	}
	in := p.ReadExact(raw)
	if in == nil {
		return Reading{}, false
	}
	end := positionAfter(bytes.TrimSuffix(raw, []byte("\n")))
	whole := text.Range{From: text.Position{Line: 1, Column: 1}, To: end}
	return Reading{Puzzle: p, Solution: p.Solve(in), Whole: true, Inputs: []text.Range{whole}, Choice: 1}, true
}
