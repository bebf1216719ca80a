// Package cards is the core that every puzzle shares: cards, the dealing of a
// deck to four seats, and the counting that both sorts a hand and finds what a
// deck lacks.
package cards

import "strings"

// The sizes of a deck and its parts.
const (
	NumSuits = 4
	NumRanks = 13
	DeckSize = NumSuits * NumRanks
)

// The letters of the suits and ranks, indexed by their values. They imply no
// order: each puzzle has an [Order] of its own.
const (
	SuitLetters = "CDHS"
	RankLetters = "23456789TJQKA"
)

// A Suit is one of the four suits.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Letter returns C, D, H or S.
func (s Suit) Letter() byte { return SuitLetters[s] }

// Symbol returns ♣, ♦, ♥ or ♠.
func (s Suit) Symbol() string { return [...]string{"♣", "♦", "♥", "♠"}[s] }

// A Rank is one of the thirteen ranks, as an index into [RankLetters].
type Rank uint8

// Letter returns one of [RankLetters].
func (r Rank) Letter() byte { return RankLetters[r] }

// A Card is one of the 52 cards, numbered from 0.
type Card uint8

// New returns the card of a suit and a rank.
func New(suit Suit, rank Rank) Card { return Card(rank)*NumSuits + Card(suit) }

// Parse returns the card with the given capital letters.
func Parse(suitLetter, rankLetter byte) (Card, bool) {
	suit := strings.IndexByte(SuitLetters, suitLetter)
	rank := strings.IndexByte(RankLetters, rankLetter)
	if suit < 0 || rank < 0 {
		return 0, false
	}
	return New(Suit(suit), Rank(rank)), true
}

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % NumSuits) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c / NumSuits) }

// Letters returns the letters of the card's suit and rank.
func (c Card) Letters() (suit, rank byte) { return c.Suit().Letter(), c.Rank().Letter() }

// AppendTo appends the card's two letters to dst.
func (c Card) AppendTo(dst []byte) []byte {
	return append(dst, c.Suit().Letter(), c.Rank().Letter())
}

// String returns the card as the puzzles write it, such as "S5".
func (c Card) String() string { return string(c.AppendTo(nil)) }

// Symbol returns the card as people write it, such as "♠5".
func (c Card) Symbol() string { return c.Suit().Symbol() + string(c.Rank().Letter()) }

// A Set is some of the 52 cards, one bit for each. The zero Set is empty.
type Set uint64

// FullDeck is the set of all cards.
const FullDeck Set = 1<<DeckSize - 1

// Add puts c in the set.
func (s *Set) Add(c Card) { *s |= 1 << c }

// Has reports whether c is in the set.
func (s Set) Has(c Card) bool { return s&(1<<c) != 0 }
