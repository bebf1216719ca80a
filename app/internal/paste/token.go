package paste

import "cardtable/app/internal/cards"

// A Kind sorts tokens.
type Kind uint8

// The kinds of token.
const (
	End      Kind = iota // the end of the text
	Card                 // a card
	Reversed             // a card with its rank first
	LoneSuit             // a suit with no rank
	LoneRank             // T, J, Q, K or A with no suit
	Garbled              // anything else that is nearly a card
	Seat                 // N, E, S or W, or a seat's name
	Number               // digits
	Hash                 // #
	Word                 // what can be no part of an input
)

// A Heading is what a word may announce. Headings only help: an input is found
// without them.
type Heading uint8

// The headings.
const (
	NoHeading Heading = iota
	InputHeading
	OutputHeading
)

// A Token is one unit of a text.
type Token struct {
	Span
	gapStart int // the end of the token before

	Value   int32      // of a Number, at most [math.MaxInt32]
	Card    cards.Card // of a Card or Reversed token
	Seat    cards.Seat // of a Seat
	Heading Heading    // of a Word
	Kind    Kind

	StartsLine bool
	// AfterWord is set if a word or a # stands before the token on its line.
	AfterWord bool
	// Wordlike is set for the cards of a word such as "hack".
	Wordlike bool
	quirks   quirks
}

// Glued reports whether the token touches the one before it.
func (t *Token) Glued() bool { return t.gapStart == t.Start && !t.StartsLine && t.Kind != End }

// FillsPlace reports whether the token is a card, or was probably meant as one.
func (t *Token) FillsPlace() bool { return t.Kind >= Card && t.Kind <= Garbled }

// IsLowerCase reports whether a card or a seat has a small letter.
func (t *Token) IsLowerCase() bool { return t.quirks&quirkLowerCase != 0 }
