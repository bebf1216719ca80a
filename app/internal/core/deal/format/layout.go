package format

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

const (
	// Border stands above and below the boxes of a hand.
	Border = "+---+---+---+---+---+---+---+---+---+---+---+---+---+"
	// CellWidth is the width of a card in a row of boxes.
	CellWidth = len("|7 7")
	// ListStep is the width of a card in a list, and of the list's title.
	ListStep = len("C7 ")
)

// The lines of a boxed hand are its title, a border, three rows and a border.
const (
	UpperRankLine = 2
	SuitLine      = 3
	LowerRankLine = 4
	BoxedLines    = 6
)

var (
	boxTitles  = [cards.NumSeats]string{cards.North: "North player:", cards.East: "East player:", cards.South: "South player:", cards.West: "West player:"}
	listTitles = [cards.NumSeats]string{cards.North: "N:", cards.East: "E:", cards.South: "S:", cards.West: "W:"}

	seatNames = [cards.NumSeats]i18n.Text{
		cards.North: {EN: "North", ZH: "北 North"},
		cards.East:  {EN: "East", ZH: "东 East"},
		cards.South: {EN: "South", ZH: "南 South"},
		cards.West:  {EN: "West", ZH: "西 West"},
	}
)

// Titles returns the title of each seat's hand, in boxes or in a list.
func Titles(boxed bool) *[cards.NumSeats]string {
	if boxed {
		return &boxTitles
	}
	return &listTitles
}

// SeatName returns the name of a seat. In Chinese it includes the English
// word, which is what the judges print.
func SeatName(seat cards.Seat) i18n.Text { return seatNames[seat] }
