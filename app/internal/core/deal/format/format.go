// Package format sorts and prints the hands of a deal as each judge wants them.
package format

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"slices"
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
func Hand(deal *cards.Deal, seat cards.Seat) (hand cards.Hand) {
	Order.SortHand(&hand, deal, seat)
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
			dst = appendBoxesFast(append(dst, '\n'), &hand)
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

// appendBoxes says plainly what [appendBoxesFast] prints. A test holds the two together.
func appendBoxes(dst []byte, hand *cards.Hand) []byte {
	dst = append(dst, Border+"\n"...)
	dst = appendRanks(dst, hand)
	dst = appendSuits(dst, hand)
	dst = appendRanks(dst, hand)
	return append(dst, Border+"\n"...)
}

func appendRanks(dst []byte, hand *cards.Hand) []byte {
	for _, card := range hand {
		_, rank := card.Letters()
		dst = append(dst, '|', rank, ' ', rank)
	}
	return append(dst, "|\n"...)
}

func appendSuits(dst []byte, hand *cards.Hand) []byte {
	for _, card := range hand {
		suit, _ := card.Letters()
		dst = append(dst, '|', ' ', suit, ' ')
	}
	return append(dst, "|\n"...)
}
