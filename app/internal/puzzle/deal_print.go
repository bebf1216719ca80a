package puzzle

import "cardtable/app/internal/cards"

// A printStyle is one judge's way to print deals.
type printStyle struct {
	boxed                    bool // cards in boxes, not in a list
	blankBetween, blankAtEnd int  // blank lines
}

const (
	border    = "+---+---+---+---+---+---+---+---+---+---+---+---+---+"
	rankRow   = "|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|. .|"
	suitRow   = "| . | . | . | . | . | . | . | . | . | . | . | . | . |"
	emptyBox  = border + "\n" + rankRow + "\n" + suitRow + "\n" + rankRow + "\n" + border + "\n"
	rowLength = len(border) + 1
	cellWidth = len("|. .")

	// A listed hand's title is as wide as each of its cards.
	listStep = len("C3 ")

	// A boxed hand's lines are its title, a border, these three, and a border.
	upperRankLine, suitLine, lowerRankLine = 2, 3, 4
	boxedLines                             = 6
)

var (
	boxTitles  = [cards.NumSeats]string{"North player:", "East player:", "South player:", "West player:"}
	listTitles = [cards.NumSeats]string{"N: ", "E: ", "S: ", "W: "}
)

func seatTitles(boxed bool) *[cards.NumSeats]string {
	if boxed {
		return &boxTitles
	}
	return &listTitles
}

func (style *printStyle) appendHand(dst []byte, seat cards.Seat, hand *cards.Hand) []byte {
	dst = append(dst, seatTitles(style.boxed)[seat]...)
	if style.boxed {
		return appendBox(append(dst, '\n'), hand)
	}
	for _, card := range hand {
		dst = append(card.AppendTo(dst), ' ')
	}
	dst[len(dst)-1] = '\n'
	return dst
}

// appendBox copies an empty box and fills it in: most of the output is frame.
func appendBox(dst []byte, hand *cards.Hand) []byte {
	dst = append(dst, emptyBox...)
	box := (*[len(emptyBox)]byte)(dst[len(dst)-len(emptyBox):])
	for i, card := range hand {
		cell := rowLength + i*cellWidth
		suit, rank := card.Letters()
		box[cell+1], box[cell+3] = rank, rank
		box[cell+rowLength+2] = suit
		box[cell+2*rowLength+1], box[cell+2*rowLength+3] = rank, rank
	}
	return dst
}

func (style *printStyle) appendBlankLines(dst []byte, afterLastDeal bool) []byte {
	count := style.blankBetween
	if afterLastDeal {
		count = style.blankAtEnd
	}
	for range count {
		dst = append(dst, '\n')
	}
	return dst
}
