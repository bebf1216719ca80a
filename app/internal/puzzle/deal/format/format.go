// Package format says how the deal puzzles sort and print a hand.
package format

import (
	"encoding/binary"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
)

// Suits is the order of the suits in a hand.
const Suits = "CDSH"

var (
	// Order sorts a hand.
	Order = cards.BySuit(Suits, cards.RankLetters)
	// Seats is the order in which the hands are printed.
	Seats     = [cards.NumSeats]cards.Seat{cards.South, cards.West, cards.North, cards.East}
	seatNames = [cards.NumSeats]i18n.Text{
		cards.North: {EN: "North", ZH: "北 North"},
		cards.East:  {EN: "East", ZH: "东 East"},
		cards.South: {EN: "South", ZH: "南 South"},
		cards.West:  {EN: "West", ZH: "西 West"},
	}
)

// SeatName returns the name of a seat. In Chinese it includes the English
// word, which is what the judges print.
func SeatName(seat cards.Seat) i18n.Text { return seatNames[seat] }

// Hand returns a seat's cards, sorted.
func Hand(deal *cards.Deal, seat cards.Seat) (hand cards.Hand) {
	Order.SortHand(&hand, deal, seat)
	return hand
}

// A Style is one judge's way to print deals.
type Style struct {
	ID    string
	Title i18n.Text
	// StrictJudge is set if the judge forgives nothing but CRLF.
	StrictJudge              bool
	Boxed                    bool // cards in boxes, not in a list
	BlankBetween, BlankAtEnd int  // blank lines
}

// Styles lists the style of each deal puzzle.
var Styles = []*Style{
	{ID: "bridge", Title: i18n.Text{EN: "Bridge Hands", ZH: "打牌"}, Boxed: true, BlankBetween: 1, BlankAtEnd: 1},
	{ID: "poj1786", Title: i18n.Text{EN: "POJ 1786", ZH: "POJ 1786"}, Boxed: true, BlankBetween: 1},
	{ID: "uva555", Title: i18n.Text{EN: "UVa 555", ZH: "UVa 555"}, StrictJudge: true},
}

// The parts of a printed hand.
const (
	Border    = "+---+---+---+---+---+---+---+---+---+---+---+---+---+"
	RankRow   = "|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|"
	SuitRow   = "| . | . | . | . | . | . | . | . | . | . | . | . | . |"
	emptyBox  = Border + "\n" + RankRow + "\n" + SuitRow + "\n" + RankRow + "\n" + Border + "\n"
	rowLength = len(Border) + 1
	CellWidth = len("|. .")

	// A listed hand's title is as wide as each of its cards.
	ListStep = len("C3 ")

	// A boxed hand's lines are its title, a border, these three, and a border.
	UpperRankLine, SuitLine, LowerRankLine = 2, 3, 4
	BoxedLines                             = 6
)

var (
	BoxTitles  = [cards.NumSeats]string{"North player:", "East player:", "South player:", "West player:"}
	ListTitles = [cards.NumSeats]string{"N: ", "E: ", "S: ", "W: "}
)

func Titles(boxed bool) *[cards.NumSeats]string {
	if boxed {
		return &BoxTitles
	}
	return &ListTitles
}

func (style *Style) appendHand(dst []byte, seat cards.Seat, hand *cards.Hand) []byte {
	dst = append(dst, Titles(style.Boxed)[seat]...)
	if style.Boxed {
		return appendBox(append(dst, '\n'), hand)
	}
	for _, card := range hand {
		dst = append(card.AppendTo(dst), ' ')
	}
	dst[len(dst)-1] = '\n'
	return dst
}

// boxCells holds what each card puts in a row of ranks, and in the row of suits.
var boxCells = func() (table [256]struct{ rank, suit uint32 }) {
	for _, card := range Order.Deck() {
		suit, rank := card.Letters()
		table[card].rank = binary.LittleEndian.Uint32([]byte{'|', rank, ' ', rank})
		table[card].suit = binary.LittleEndian.Uint32([]byte{'|', ' ', suit, ' '})
	}
	return table
}()

// appendBox copies an empty box and fills it in, a whole cell at a time.
func appendBox(dst []byte, hand *cards.Hand) []byte {
	dst = append(dst, emptyBox...)
	box := (*[len(emptyBox)]byte)(dst[len(dst)-len(emptyBox):])
	for i := range hand {
		at, cells := rowLength+i*CellWidth, &boxCells[hand[i]]
		binary.LittleEndian.PutUint32(box[at:at+CellWidth], cells.rank)
		binary.LittleEndian.PutUint32(box[at+rowLength:at+rowLength+CellWidth], cells.suit)
		binary.LittleEndian.PutUint32(box[at+2*rowLength:at+2*rowLength+CellWidth], cells.rank)
	}
	return dst
}

// AppendDeal appends a deal's whole output.
func (style *Style) AppendDeal(dst []byte, deal *cards.Deal, isLast bool) []byte {
	var hands [cards.NumSeats]cards.Hand
	for seat := range hands {
		Order.SortHand(&hands[seat], deal, cards.Seat(seat))
	}
	for _, seat := range Seats {
		dst = style.appendHand(dst, seat, &hands[seat])
	}
	blank := style.BlankBetween
	if isLast {
		blank = style.BlankAtEnd
	}
	for range blank {
		dst = append(dst, '\n')
	}
	return dst
}
