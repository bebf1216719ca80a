package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// A dealSolver is a solution as students write them, right or wrong. It
// decides which cards are printed for which seat, but not how they look.
type dealSolver struct {
	dealer func(given cards.Seat) cards.Seat
	// The first card goes firstSeat steps from the dealer and each further card
	// one more. With counterClockwise, steps after the first card go the other
	// way, and with mirrored, so do those before it.
	firstSeat                  int
	counterClockwise, mirrored bool

	suits, ranks string
	sorting      sorting

	// The seats are printed in this order, turned with the dealer if so said.
	printed       [cards.NumSeats]cards.Seat
	followsDealer bool

	leftovers leftovers

	order *cards.Order
	hands [cards.NumSeats][]cards.Card
}

type sorting uint8

const (
	suitThenRank sorting = iota
	rankThenSuit
	suitOnly
	unsorted
)

// leftovers says what becomes of a hand's cards in the next deal.
type leftovers struct {
	kept    bool
	asSet   bool // the hand is a table of flags, so a card shows once
	lowest  bool // the lowest thirteen are printed
	earlier bool // the thirteen that came first are printed
}

var rightDealSolver = dealSolver{
	dealer:    func(given cards.Seat) cards.Seat { return given },
	firstSeat: 1,
	suits:     format.Suits,
	ranks:     cards.RankLetters,
	printed:   format.Seats,
}

// seats returns a deal's seats in the order of printing.
func (s *dealSolver) seats(deal *cards.Deal) [cards.NumSeats]cards.Seat {
	seats := s.printed
	if s.followsDealer {
		for i := range seats {
			seats[i] = seats[i].Clockwise(int(deal.Dealer))
		}
	}
	return seats
}

// play deals a seat its cards, and returns the hand that is printed. Going seat
// by seat lets most wrong solvers be ruled out after thirteen cards.
func (s *dealSolver) play(deal *cards.Deal, seat cards.Seat) []cards.Card {
	first := s.dealer(deal.Dealer).Clockwise(s.firstSeat)
	if s.mirrored {
		first = s.dealer(deal.Dealer).Clockwise(-s.firstSeat)
	}
	turn := first.StepsTo(seat)
	if s.counterClockwise {
		turn = seat.StepsTo(first)
	}
	pile := deal.Pile(turn)
	s.hands[seat] = s.pickUp(s.hands[seat], pile[:])
	return s.hands[seat]
}

func (s *dealSolver) pickUp(hand, pile []cards.Card) []cards.Card {
	if !s.leftovers.kept {
		hand = hand[:0]
	}
	if hand = append(hand, pile...); s.leftovers.earlier {
		hand = hand[:cards.HandSize]
	}
	s.sort(hand)
	if s.leftovers.asSet {
		hand = slices.Compact(hand)
	}
	if s.leftovers.lowest {
		hand = hand[:min(len(hand), cards.HandSize)]
	}
	return hand
}

func (s *dealSolver) sort(hand []cards.Card) {
	switch s.sorting {
	case unsorted:
	case suitOnly:
		place := func(c cards.Card) int { return strings.IndexByte(s.suits, c.Suit().Letter()) }
		slices.SortStableFunc(hand, func(a, b cards.Card) int { return cmp.Compare(place(a), place(b)) })
	default:
		if s.order == nil {
			s.order = s.makeOrder()
		}
		s.order.Sort(hand)
	}
}

func (s *dealSolver) makeOrder() *cards.Order {
	switch {
	case s.sorting == rankThenSuit:
		return cards.ByRank(s.suits, s.ranks)
	case s.suits == format.Suits && s.ranks == cards.RankLetters:
		return format.Order
	}
	return cards.BySuit(s.suits, s.ranks)
}
