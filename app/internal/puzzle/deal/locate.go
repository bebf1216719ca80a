package deal

import (
	"bytes"
	"slices"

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

func (a *answer) Locate(m puzzle.Mismatch) puzzle.Place {
	position := m.Line
	if a.style.Boxed {
		position /= format.BoxedLines
	}
	if position >= cards.NumSeats {
		return puzzle.Place{Where: afterDeal.With(m.Case + 1)}
	}
	seat := format.Seats[position]
	place := puzzle.Place{Where: atSeat.With(m.Case+1, format.SeatName(seat)), Group: seat.String()}
	if len(m.Got) == 0 {
		return place
	}
	hand := format.Hand(&a.deals[m.Case], seat)
	var suit, rank []byte
	if a.style.Boxed {
		place.Spot, suit, rank, place.Shift = locateInBox(m.Line%format.BoxedLines, &hand, m.Got)
	} else {
		place.Spot, suit, rank = locateInList(m)
	}
	if place.Spot == 0 {
		return place
	}
	expected := hand[place.Spot-1]
	place.Where, place.Expected = atCard.With(place.Where, i18n.Ordinal(place.Spot), expected.Symbol()), expected.String()
	if len(suit) == 1 && len(rank) == 1 {
		if other, ok := cards.Parse(suit[0], rank[0]); ok && other != expected {
			place.Where, place.Got = otherCard.With(place.Where, other.Symbol()), other.String()
		}
	}
	return place
}

// locateInList returns the number of the card at the mismatch, or 0, and what was printed for it.
func locateInList(m puzzle.Mismatch) (spot int, suit, rank []byte) {
	spot, within := m.Column/format.ListStep, m.Column%format.ListStep
	if within == format.ListStep-1 || spot > cards.HandSize || m.GotColumn < within {
		return 0, nil, nil
	}
	word, _, _ := bytes.Cut(bytes.TrimRight(m.Got[0][m.GotColumn-within:], "\r\n"), []byte(" "))
	return spot, word[:min(1, len(word))], word[min(1, len(word)):]
}

// locateInBox is locateInList for a box. A row holds half of each card, so the
// first wrong card may show only in the row below.
func locateInBox(row int, hand *cards.Hand, got [][]byte) (spot int, suit, rank []byte, _ *puzzle.Shift) {
	var rows [][]format.Cell
	for i, line := range got {
		if row+i < format.UpperRankLine || row+i > format.LowerRankLine || !format.IsRow(line) {
			break
		}
		rows = append(rows, slices.Collect(format.Cells(bytes.TrimRight(line, "\r\n"))))
	}
	for i, card := range hand {
		// What the rows above have shown of the card was right.
		words, offsets := [...][]byte{{card.Rank().Letter()}, {card.Suit().Letter()}, {card.Rank().Letter()}}, [...]int{1, 2, 1}
		var shift *puzzle.Shift
		for down, cells := range slices.Backward(rows) {
			at := row + down - format.UpperRankLine
			printed := format.Cell{Start: len(bytes.TrimRight(got[down], "\r\n"))}
			if i < len(cells) {
				printed = cells[i]
				printed.Start += bytes.Index(got[down][printed.Start:], printed.Word)
			}
			if !bytes.Equal(printed.Word, words[at]) {
				words[at%2], shift = printed.Word, &puzzle.Shift{Lines: down, Column: i*format.CellWidth + offsets[at], GotColumn: printed.Start}
			}
		}
		if shift != nil {
			return i + 1, words[1], words[0], shift
		}
	}
	return 0, nil, nil, nil
}
