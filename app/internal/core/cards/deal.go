package cards

import "strings"

// The players at a table and the cards that each is dealt.
const (
	NumSeats = 4
	HandSize = DeckSize / NumSeats
)

const seatLetters = "NESW"

// A Seat is a place at the table.
type Seat uint8

// The seats, clockwise.
const (
	North Seat = iota
	East
	South
	West
)

// ParseSeat returns the seat with the given capital letter.
func ParseSeat(letter byte) (Seat, bool) {
	seat := strings.IndexByte(seatLetters, letter)
	if seat < 0 {
		return 0, false
	}
	return Seat(seat), true
}

// String returns N, E, S or W.
func (s Seat) String() string { return seatLetters[s : s+1] }

// Clockwise returns the seat that many steps on. Steps may be negative.
func (s Seat) Clockwise(steps int) Seat { return (s + Seat(steps)) % NumSeats }

// A Deal is a dealer and a deck in the order in which its cards go out.
type Deal struct {
	Dealer Seat
	Deck   [DeckSize]Card
}

// A Hand is the cards of one seat.
type Hand [HandSize]Card

// FirstCard returns where in the deck a seat's first card lies. Cards go out one
// at a time, clockwise, the first to the seat after the dealer.
func (d *Deal) FirstCard(seat Seat) int { return int((seat - d.Dealer.Clockwise(1)) % NumSeats) }

// Hand returns the cards that a seat receives, unsorted: every fourth of the deck.
func (d *Deal) Hand(seat Seat) (hand Hand) {
	first := d.FirstCard(seat)
	for i := range hand {
		hand[i] = d.Deck[first+i*NumSeats]
	}
	return hand
}
