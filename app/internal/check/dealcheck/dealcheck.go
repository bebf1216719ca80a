// Package dealcheck works back from the hands that a program printed to what it did.
//
// A transcript reads the output tolerantly, into hands and the way they are drawn.
// A comparison sets those hands against the right ones, which gives the facts.
// Causes are guessed from a sample of the deals, one step of a program at a time:
// which hand is whose (seating.go), how it deals (dealing.go), how it spells a card
// (spelling.go), what it loses (losses.go) and how it sorts (order.go). The
// simplest guesses that give the sample are then replayed on every deal (infer.go).
package dealcheck

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/deal"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

type input = deal.Input

var dealtBy = i18n.Text{EN: "dealt by {0}", ZH: "发牌员是 {0}"}

// Diagnosis is that of the deal puzzles.
var Diagnosis = finding.Diagnosis{
	Examine: func(s *puzzle.Solution) finding.Examiner {
		return newExaminer(format.StyleByID(s.Puzzle.ID), s.Input.(input))
	},
	Locate: func(s *puzzle.Solution, m finding.Mismatch) finding.Place {
		return locate(format.StyleByID(s.Puzzle.ID), &s.Input.(input)[m.Case], m)
	},
	Probe: func(s *puzzle.Solution, ask finding.Ask) finding.Findings {
		return probe(format.StyleByID(s.Puzzle.ID), s.Input.(input), ask)
	},
	LooksLikeOutput: hasHands,
	Traits:          func(in puzzle.Input) i18n.Phrase { return dealtBy.With(dealersOf(in.(input))) },
	Quiz:            quiz,
}

// The codes of the deal puzzles' mistakes.
const (
	suitOrderCode     finding.Code = "suit-order"
	rankOrderCode     finding.Code = "rank-order"
	partlySortedCode  finding.Code = "partly-sorted"
	firstSeatCode     finding.Code = "first-seat"
	directionCode     finding.Code = "direction"
	dealerIgnoredCode finding.Code = "dealer-ignored"
	dealingCode       finding.Code = "dealing"
	cardLostCode      finding.Code = "card-lost"
	cardChangedCode   finding.Code = "card-changed"
	seatOrderCode     finding.Code = "seat-order"
	notClearedCode    finding.Code = "not-cleared"
	stopsEarlyCode    finding.Code = "stops-early"
	runsOnCode        finding.Code = "runs-on"
	separatorCode     finding.Code = "separator"
	labelCode         finding.Code = "label"
	borderCode        finding.Code = "border"
	rowCode           finding.Code = "row"
	otherFormatCode   finding.Code = "other-format"
)
