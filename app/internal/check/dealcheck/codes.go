package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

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

var inWrongDeals = i18n.Text{EN: "In the deals that go wrong: {0}", ZH: "在出错的那些组里：{0}"}

// forSomeDealers takes causes that were found in the wrong deals alone, of a
// program that is right on others. It drops those that claim to hold whoever
// deals, and has the rest say which deals they speak of.
func forSomeDealers(causes []finding.Cause) []finding.Cause {
	var kept []finding.Cause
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
