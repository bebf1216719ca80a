package diagnose

import (
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// The codes of the deal puzzles' mistakes.
const (
	suitOrderCode     puzzle.Code = "suit-order"
	rankOrderCode     puzzle.Code = "rank-order"
	partlySortedCode  puzzle.Code = "partly-sorted"
	firstSeatCode     puzzle.Code = "first-seat"
	directionCode     puzzle.Code = "direction"
	dealerIgnoredCode puzzle.Code = "dealer-ignored"
	dealingCode       puzzle.Code = "dealing"
	cardLostCode      puzzle.Code = "card-lost"
	cardChangedCode   puzzle.Code = "card-changed"
	seatOrderCode     puzzle.Code = "seat-order"
	notClearedCode    puzzle.Code = "not-cleared"
	stopsEarlyCode    puzzle.Code = "stops-early"
	runsOnCode        puzzle.Code = "runs-on"
	separatorCode     puzzle.Code = "separator"
	labelCode         puzzle.Code = "label"
	borderCode        puzzle.Code = "border"
	rowCode           puzzle.Code = "row"
	otherFormatCode   puzzle.Code = "other-format"
)

var inWrongDeals = i18n.Text{EN: "In the deals that go wrong: {0}", ZH: "在出错的那些组里：{0}"}

// ForSomeDealers takes causes that were found in the wrong deals alone, of a
// program that is right on others. It drops those that claim to hold whoever
// deals, and has the rest say which deals they speak of.
func ForSomeDealers(causes []puzzle.Cause) []puzzle.Cause {
	var kept []puzzle.Cause
	for _, cause := range causes {
		if cause.Has(dealerIgnoredCode) {
			continue
		}
		cause = slices.Clone(cause)
		for i, mistake := range cause {
			cause[i].What = inWrongDeals.With(mistake.What)
		}
		kept = append(kept, cause)
	}
	return kept
}
