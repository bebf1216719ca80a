package format

import "cardtable/app/internal/core/cards"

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

// appendBoxesFast appends what appendBoxes does, in a third of the time, which
// saves solve a quarter of its work. It copies empty boxes, and fills them in a
// whole cell at a time.
func appendBoxesFast(dst []byte, hand *cards.Hand) []byte {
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
