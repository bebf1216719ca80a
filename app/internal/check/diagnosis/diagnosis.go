// Package diagnosis is the table of the puzzles whose wrong programs can be explained.
package diagnosis

import (
	"cardtable/app/internal/check/dealcheck"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/pokercheck"
	"cardtable/app/internal/core/deal"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

var byFamily = map[*puzzle.Family]finding.Diagnosis{
	deal.Family:  dealcheck.Diagnosis,
	poker.Family: pokercheck.Diagnosis,
}

// Of returns a family's diagnosis. One that is not listed has the zero value, and gets only verdicts.
func Of(family *puzzle.Family) finding.Diagnosis { return byFamily[family] }
