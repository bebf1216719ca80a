package deal

import (
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/diagnose"
)

// Locate implements [puzzle.Locator].
func (a *answer) Locate(m puzzle.Mismatch) puzzle.Place {
	return diagnose.Locate(a.style, &a.deals[m.Case], m)
}

// LooksLikeOutput implements [puzzle.Recognizer].
func (a *answer) LooksLikeOutput(text []byte) bool { return diagnose.HasHands(text) }
