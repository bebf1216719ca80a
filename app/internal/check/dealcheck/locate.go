package dealcheck

import (
	"bytes"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

var (
	afterDeal = i18n.Text{EN: "after deal {0}", ZH: "第 {0} 组之后"}
	atSeat    = i18n.Text{EN: "deal {0}, {1}", ZH: "第 {0} 组，{1}"}
	atCard    = i18n.Text{EN: "{0}, {1} card: expected {2}", ZH: "{0}，{1} 张应为 {2}"}
	otherCard = i18n.Text{EN: "{0}, got {1}", ZH: "{0}，你的输出是 {1}"}
)

// A wrongCard is the first card of a hand that was printed wrong.
type wrongCard struct {
	// number counts from 1. It is 0 if the difference is in no card.
	number int
	// suit and rank are what was printed for it.
	suit, rank []byte
	shift      *finding.Shift
}

// locate says in which hand and at which card an output for a deal first differs.
func locate(style *format.Style, deal *cards.Deal, m finding.Mismatch) finding.Place {
	position := m.Line
	if style.Boxed {
		position /= format.BoxedLines
	}
	if position >= cards.NumSeats {
		return finding.Place{Where: afterDeal.With(m.Case + 1)}
	}
	seat := format.Seats[position]
	hand := format.Hand(deal, seat)
	place := finding.Place{Where: atSeat.With(m.Case+1, format.SeatName(seat)), Group: seat.String()}

	var wrong wrongCard
	if style.Boxed {
		wrong = locateInBox(m.Line%format.BoxedLines, &hand, m.Got)
	} else if len(m.Got) > 0 {
		wrong = locateInList(m)
	}
	if wrong.number == 0 {
		return place
	}
	expected := hand[wrong.number-1]
	place.Spot, place.Expected, place.Shift = wrong.number, expected.String(), wrong.shift
	place.Where = atCard.With(place.Where, i18n.Ordinal(wrong.number), expected.Symbol())
	if len(wrong.suit) == 1 && len(wrong.rank) == 1 {
		if other, ok := cards.Parse(wrong.suit[0], wrong.rank[0]); ok && other != expected {
			place.Where, place.Got = otherCard.With(place.Where, other.Symbol()), other.String()
		}
	}
	return place
}

func locateInList(m finding.Mismatch) wrongCard {
	number, within := m.Column/format.ListStep, m.Column%format.ListStep
	isAfterCard := within == format.ListStep-1
	if isAfterCard || number > cards.HandSize || m.GotColumn < within {
		return wrongCard{}
	}
	rest := bytes.TrimRight(m.Got[0][m.GotColumn-within:], "\r\n")
	word, _, _ := bytes.Cut(rest, []byte(" "))
	suitLength := min(1, len(word))
	return wrongCard{number: number, suit: word[:suitLength], rank: word[suitLength:]}
}

// locateInBox takes the printed lines from the first wrong one on, which is the
// given line of the box. A row holds half of each card, so the first wrong card
// may show only in the row below.
func locateInBox(firstLine int, hand *cards.Hand, lines [][]byte) wrongCard {
	var rows [][]field
	for down, line := range lines {
		isRowsPlace := firstLine+down >= format.UpperRankLine && firstLine+down <= format.LowerRankLine
		if !isRowsPlace || !isRow(line) {
			break
		}
		rows = append(rows, splitRow(bytes.TrimRight(line, "\r\n")))
	}
	for i, card := range hand {
		// What the rows above have shown of the card was right.
		letters := card.AppendTo(nil)
		wrong := wrongCard{number: i + 1, suit: letters[:1], rank: letters[1:]}
		for down, fields := range rows {
			part, column := &wrong.rank, i*format.CellWidth+len("|")
			if firstLine+down == format.SuitLine {
				part, column = &wrong.suit, i*format.CellWidth+len("| ")
			}
			word, start := wordAt(lines[down], fields, i)
			if bytes.Equal(word, *part) {
				continue
			}
			*part = word
			if wrong.shift == nil {
				wrong.shift = &finding.Shift{Lines: down, Column: column, GotColumn: start}
			}
		}
		if wrong.shift != nil {
			return wrong
		}
	}
	return wrongCard{}
}

// wordAt returns the word in a field of a row and where it starts, or the end of a row that is too short.
func wordAt(row []byte, fields []field, index int) (word []byte, start int) {
	if index >= len(fields) {
		return nil, len(bytes.TrimRight(row, "\r\n"))
	}
	f := fields[index]
	return f.word, f.start + bytes.Index(row[f.start:], f.word)
}
