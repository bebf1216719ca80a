// Package cards holds the values that every puzzle shares: cards, seats and
// deals, and the counting that both sorts a hand and finds what a deck lacks.
package cards

import "encoding/binary"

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

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % NumSuits) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c / NumSuits) }

// String returns the card as the puzzles write it, such as "S5".
func (c Card) String() string { return string(c.AppendTo(nil)) }

// AppendTo appends the card's two letters to dst.
func (c Card) AppendTo(dst []byte) []byte {
	suit, rank := c.Letters()
	return append(dst, suit, rank)
}

// Letters returns the letters of the card's suit and rank.
func (c Card) Letters() (suit, rank byte) { return cardLetters[c][0], cardLetters[c][1] }

// A place for every byte spares the hottest loops their bounds checks.
var cardLetters = func() (table [256][2]byte) {
	for c := range Card(DeckSize) {
		table[c] = [2]byte{c.Suit().Letter(), c.Rank().Letter()}
	}
	return table
}()

// Symbol returns the card as people write it, such as "♠5".
func (c Card) Symbol() string { return c.Suit().Symbol() + string(c.Rank().Letter()) }

// A card is the sum of what its two letters are worth. Any other letter is
// worth a whole deck, so one comparison checks both.
var suitWorth, rankWorth = worth(SuitLetters, 1), worth(RankLetters, NumSuits)

func worth(letters string, step int) (table [256]Card) {
	for i := range table {
		table[i] = DeckSize
	}
	for i := range len(letters) {
		table[letters[i]] = Card(i * step)
	}
	return table
}

// Parse returns the card with the given upper-case letters.
func Parse(suit, rank byte) (Card, bool) {
	c := suitWorth[suit] + rankWorth[rank]
	return c, c < DeckSize
}

// byLetters leads from two letters, read as one number, to their card plus one, or to 0.
var byLetters [1 << 16]Card

func init() {
	for c := range Card(DeckSize) {
		byLetters[binary.LittleEndian.Uint16(cardLetters[c][:])] = c + 1
	}
}

// ParseRun fills half a deck with the cards whose letters follow one another in text,
// and returns their set. If any is no card, that has a member beyond [FullDeck].
func ParseRun(run *[DeckSize / 2]Card, text *[DeckSize]byte) (set Set) {
	for i := range run {
		card := byLetters[binary.LittleEndian.Uint16(text[2*i:2*i+2])] - 1
		run[i] = card
		set |= 1 << (card % 64)
	}
	return set
}
