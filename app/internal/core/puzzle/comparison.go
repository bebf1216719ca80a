package puzzle

// A ComparedGroup is a group of a board, and what was printed for it.
type ComparedGroup struct {
	// Faults has one for each of the group's spots.
	Faults  []Fault
	Printed []PrintedCard
}

// A PrintedCard is a card as it was printed, which need not be a real one.
type PrintedCard struct {
	Suit, Rank string
	Fault      Fault
}

// A Fault says what is wrong with a card of an output.
type Fault uint8

// The faults. Only a printed card is Foreign, and only a board's is Missing.
const (
	NoFault Fault = iota
	Misplaced
	Foreign
	Missing
)
