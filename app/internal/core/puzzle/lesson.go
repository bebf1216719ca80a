package puzzle

import "cardtable/app/internal/core/i18n"

// A Teacher is an [Answer] that can show how it comes about.
type Teacher interface {
	// LastStep returns the step at which a case is done. At step 0 no card has moved.
	LastStep(index int) int
	// Step returns a case as it stands after so many steps.
	Step(index, step int) Scene
	// Trace shows where a card of the board came from, and where it goes.
	Trace(index int, at Position) Scene
}

// A Position is a spot of a board: indexes into its groups, and into that group's spots.
type Position struct{ Group, Spot int }

// A Scene is a board, and what is being said about it.
type Scene struct {
	Board    Board
	Sentence i18n.Phrase
	// Queue is the case's cards in the order of the input. The first Gone have
	// left it, and those at the places in Lit are spoken of.
	Queue []Spot
	Gone  int
	Lit   []int
	// Focus is the spots that are spoken of, and Moves how they got there in this step.
	Focus []Position
	Moves []Move
	// Output is what is spoken of in the case's output, in order.
	Output []ByteRange
	// Compared is what another program printed for each group, or nil.
	Compared []ComparedGroup
}

// A Move brings a card to a spot, from the queue or from another spot of its group.
type Move struct {
	FromQueue bool
	From      int
	To        Position
}

// A ByteRange is the bytes from From up to To.
type ByteRange struct{ From, To int }

// An Editor is an [Answer] whose input can be changed on the table. Each method
// returns a new input, and leaves the other cases as they are.
type Editor interface {
	// Editing returns a case as it is shown for editing, with a sentence on how.
	Editing(index int) Scene
	// Pick acts on the spots that were chosen. It returns nil if it needs a further one.
	Pick(index int, chosen []Position) Input
	// PickQueued acts on a place in the queue, or returns nil.
	PickQueued(index, place int) Input
	// Tools returns the other changes that apply to a case.
	Tools(index int) []Tool
}

// A Tool is a change at the press of a button.
type Tool struct {
	ID    string
	Label i18n.Phrase
	// Choice, if not nil, names what the tool is one choice of. Chosen is set if it is so already.
	Choice i18n.Phrase
	Chosen bool
	// Apply also returns the case to show next.
	Apply func() (_ Input, index int)
}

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
