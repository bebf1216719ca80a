package puzzle

import (
	"bytes"

	"cardtable/app/internal/cards"
)

// Locate implements [Locator].
func (s *dealSolution) Locate(index, line, column int, got Surroundings) Place {
	var card int
	var suit, rank byte
	hand := line
	if s.puzzle.style.boxed {
		hand = line / boxedLines
		card, suit, rank = locateInBox(line%boxedLines, column, got)
	} else {
		card, suit, rank = locateInList(column, got)
	}
	if hand >= cards.NumSeats {
		return Place{}
	}
	place := Place{Seat: printOrder[hand], HasSeat: true}
	if card >= 1 && card <= cards.HandSize {
		place.Card, place.Expected = card, s.hand(index, place.Seat)[card-1]
		other, ok := cards.Parse(suit, rank)
		place.Got, place.HasGot = other, ok && other != place.Expected
	}
	return place
}

// locateInList returns the number of the card at a column, or 0, and the
// letters that were printed for it.
func locateInList(column int, got Surroundings) (card int, suit, rank byte) {
	if column%listStep == listStep-1 {
		return 0, 0, 0
	}
	start := got.Column - column%listStep
	return column / listStep, byteAt(got.Line, start), byteAt(got.Line, start+1)
}

// locateInBox is locateInList for a line of a box, which holds half of each card.
func locateInBox(row, column int, got Surroundings) (card int, suit, rank byte) {
	if column%cellWidth == 0 || !isRow(bytes.TrimSpace(got.Line)) {
		return 0, 0, 0
	}
	card = column/cellWidth + 1
	here, cell := byteAt(got.Line, got.Column), got.Column-column%cellWidth
	switch row {
	case upperRankLine:
		return card, byteAt(got.After, cell+2), here
	case suitLine:
		return card, here, byteAt(got.Before, cell+1)
	case lowerRankLine:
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
