// Package format sorts and prints the hands of a deal as each judge wants them.
package format

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

// Suits is the order of the suits in a hand.
const Suits = "CDSH"

var (
	// Order sorts a hand.
	Order = cards.BySuit(Suits, cards.RankLetters)
	// Seats is the order in which the hands are printed.
	Seats = [cards.NumSeats]cards.Seat{cards.South, cards.West, cards.North, cards.East}
)

// Hand returns a seat's cards, sorted.
func Hand(deal *cards.Deal, seat cards.Seat) cards.Hand {
	hand := deal.Hand(seat)
	Order.Sort(hand[:])
	return hand
}

// A Style is one judge's way to print deals.
type Style struct {
	ID    string
	Title i18n.Text
	// StrictJudge is set if the judge forgives nothing but CRLF.
	StrictJudge bool
	// Boxed is set if each card is drawn in a box. If not, a hand is a list on one line.
	Boxed bool
	// BlankBetween counts the blank lines between two deals, and BlankAtEnd those after the last.
	BlankBetween, BlankAtEnd int
}

// Styles lists the style of each deal puzzle.
var Styles = []*Style{
	{ID: "bridge", Title: i18n.Text{EN: "Bridge Hands", ZH: "打牌"}, Boxed: true, BlankBetween: 1, BlankAtEnd: 1},
	{ID: "poj1786", Title: i18n.Text{EN: "POJ 1786", ZH: "POJ 1786"}, Boxed: true, BlankBetween: 1},
	{ID: "uva555", Title: i18n.Text{EN: "UVa 555", ZH: "UVa 555"}, StrictJudge: true},
}

// StyleByID returns the style of a deal puzzle.
func StyleByID(id string) *Style {
	return Styles[slices.IndexFunc(Styles, func(style *Style) bool { return style.ID == id })]
}

// AppendDeal appends a deal's whole output to dst.
func (style *Style) AppendDeal(dst []byte, deal *cards.Deal, isLast bool) []byte {
	for _, seat := range Seats {
		hand := Hand(deal, seat)
		dst = append(dst, Titles(style.Boxed)[seat]...)
		if style.Boxed {
			dst = appendBoxes(append(dst, '\n'), &hand)
		} else {
			dst = appendList(dst, &hand)
		}
	}
	blankLines := style.BlankBetween
	if isLast {
		blankLines = style.BlankAtEnd
	}
	for range blankLines {
		dst = append(dst, '\n')
	}
	return dst
}

func appendList(dst []byte, hand *cards.Hand) []byte {
	for _, card := range hand {
		dst = card.AppendTo(append(dst, ' '))
	}
	return append(dst, '\n')
}

const (
	emptyRow   = "|   |   |   |   |   |   |   |   |   |   |   |   |   |\n"
	emptyBoxes = Border + "\n" + emptyRow + emptyRow + emptyRow + Border + "\n"
)

type cell = [CellWidth]byte

// cellsOf holds what each card puts in a row of ranks, and in the row of suits.
var cellsOf = func() (table [cards.DeckSize]struct{ rank, suit cell }) {
	for _, card := range Order.Deck() {
		suit, rank := card.Letters()
		table[card].rank, table[card].suit = cell{'|', rank, ' ', rank}, cell{'|', ' ', suit, ' '}
	}
	return table
}()

// appendBoxes copies empty boxes and fills them in, which takes a third of the
// time of appending each letter.
func appendBoxes(dst []byte, hand *cards.Hand) []byte {
	const rowLength = len(emptyRow)
	dst = append(dst, emptyBoxes...)
	boxes := (*[len(emptyBoxes)]byte)(dst[len(dst)-len(emptyBoxes):])
	for i := range hand {
		cells, start := &cellsOf[hand[i]], i*CellWidth
		*(*cell)(boxes[start+rowLength:]) = cells.rank
		*(*cell)(boxes[start+2*rowLength:]) = cells.suit
		*(*cell)(boxes[start+3*rowLength:]) = cells.rank
	}
	return dst
}
