package puzzle

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

// A Board is what the table shows for one case. It is plain data, so what
// draws it needs to know no rules.
type Board struct {
	Layout Layout
	Groups []Group
	// Summary is the sum that gives Answer, for a puzzle whose answer is a number.
	Summary i18n.Message
	Answer  string
}

// A Layout says where a board's groups lie.
type Layout uint8

// The layouts.
const (
	Seated Layout = iota // each group at its seat
	Rows                 // one group below another
)

// A Group is a hand, or a row of the deck.
type Group struct {
	// ID is the letter of the group's seat, or else any name of its own.
	ID   string
	Name i18n.Phrase
	// Badge stands beside the name, as "Dealer" does. It may be nil.
	Badge i18n.Phrase
	Spots []Spot
	// Unsorted is set for a hand that still lies as it was dealt.
	Unsorted bool
}

// A Spot is a place for a card.
type Spot struct {
	Card cards.Card
	// Name is the card in words, for those who cannot see it.
	Name i18n.Message
	// Copies is how often the case has the card. At 0 the spot is empty.
	Copies int
}

var (
	courtNames = map[byte]i18n.Text{
		'T': {EN: "10", ZH: "10"},
		'J': {EN: "jack", ZH: "J"},
		'Q': {EN: "queen", ZH: "Q"},
		'K': {EN: "king", ZH: "K"},
		'A': {EN: "ace", ZH: "A"},
	}
	cardName = i18n.Text{EN: "{1} of {0}", ZH: "{0} {1}"}
)

// SuitNames holds the words that one statement uses for the suits.
type SuitNames [cards.NumSuits]i18n.Text

// SuitNamesWith returns the usual names, and a statement's own for clubs.
func SuitNamesWith(clubs i18n.Text) *SuitNames {
	return &SuitNames{
		cards.Clubs:    clubs,
		cards.Diamonds: {EN: "diamonds", ZH: "方片"},
		cards.Hearts:   {EN: "hearts", ZH: "红桃"},
		cards.Spades:   {EN: "spades", ZH: "黑桃"},
	}
}

// Spots lays out the given cards with their counts in tally.
func (names *SuitNames) Spots(row []cards.Card, tally *cards.Tally) []Spot {
	spots := make([]Spot, len(row))
	for i, card := range row {
		var rank any = string(card.Rank().Letter())
		if name, ok := courtNames[card.Rank().Letter()]; ok {
			rank = name
		}
		spots[i] = Spot{card, cardName.With(names[card.Suit()], rank), tally.Copies(card)}
	}
	return spots
}
