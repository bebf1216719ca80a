package deal

import (
	"bytes"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

var (
	afterDeal = i18n.Text{EN: "after deal {0}", ZH: "第 {0} 组之后"}
	atSeat    = i18n.Text{EN: "deal {0}, {1}", ZH: "第 {0} 组，{1}"}
	atCard    = i18n.Text{EN: "{0}, {1} card: expected {2}", ZH: "{0}，{1} 张：应为 {2}"}
	otherCard = i18n.Text{EN: "{0}, got {1}", ZH: "{0}，你的输出是 {1}"}
)

func (a *answer) Locate(index, line, column int, got puzzle.Surroundings) puzzle.Place {
	var card int
	var suit, rank byte
	hand := line
	if a.style.Boxed {
		hand = line / format.BoxedLines
		card, suit, rank = locateInBox(line%format.BoxedLines, column, got)
	} else {
		card, suit, rank = locateInList(column, got)
	}
	if hand >= cards.NumSeats {
		return puzzle.Place{Where: afterDeal.With(index + 1)}
	}
	seat := format.Seats[hand]
	place := puzzle.Place{Where: atSeat.With(index+1, format.SeatName(seat)), Group: seat.String()}
	if card < 1 || card > cards.HandSize || got.Line == nil {
		return place
	}
	expected := format.Hand(&a.deals[index], seat)[card-1]
	place.Where, place.Spot, place.Expected = atCard.With(place.Where, i18n.Ordinal(card), expected.Symbol()), card, expected.String()
	if other, ok := cards.Parse(suit, rank); ok && other != expected {
		place.Where, place.Got = otherCard.With(place.Where, other.Symbol()), other.String()
	}
	return place
}

// locateInList returns the number of the card at a column, or 0, and the
// letters that were printed for it.
func locateInList(column int, got puzzle.Surroundings) (card int, suit, rank byte) {
	if column%format.ListStep == format.ListStep-1 {
		return 0, 0, 0
	}
	start := got.Column - column%format.ListStep
	return column / format.ListStep, byteAt(got.Line, start), byteAt(got.Line, start+1)
}

// locateInBox is locateInList for a line of a box, which holds half of each card.
func locateInBox(row, column int, got puzzle.Surroundings) (card int, suit, rank byte) {
	if column%format.CellWidth == 0 || !format.IsRow(bytes.TrimSpace(got.Line)) {
		return 0, 0, 0
	}
	card = column/format.CellWidth + 1
	here, cell := byteAt(got.Line, got.Column), got.Column-column%format.CellWidth
	switch row {
	case format.UpperRankLine:
		return card, byteAt(got.After, cell+2), here
	case format.SuitLine:
		return card, here, byteAt(got.Before, cell+1)
	case format.LowerRankLine:
		return card, byteAt(got.Before, cell+2), here
	}
	return 0, 0, 0
}

func byteAt(text []byte, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}
