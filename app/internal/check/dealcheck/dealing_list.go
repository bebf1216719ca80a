package dealcheck

import (
	"slices"
	"strings"
	"sync"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

var (
	firstSeats = [cards.NumSeats]i18n.Text{ // by their steps clockwise from the dealer
		0: {EN: "The first card goes to the dealer.", ZH: "第一张牌发给了发牌员自己。"},
		2: {EN: "The first card goes to the seat opposite the dealer.", ZH: "第一张牌发给了发牌员的对家。"},
		3: {EN: "The first card goes to the seat before the dealer.", ZH: "第一张牌发给了发牌员的上一位。"},
	}
	startAfterDealer = i18n.Text{EN: "Give the first card to the seat after the dealer, clockwise.", ZH: "第一张牌应发给发牌员顺时针方向的下一位。"}
	fixedStart       = i18n.Text{EN: "The first card goes to {0}, whoever deals.", ZH: "不管谁发牌，第一张都发给了{0}。"}
	startFromDealer  = i18n.Text{EN: "Start each deal from the dealer that the input names.", ZH: "每一组的第一张牌，都要发给这一组发牌员的下一位。"}

	backwards       = i18n.Text{EN: "The cards are dealt counter-clockwise.", ZH: "牌是按逆时针发的。"}
	turnsBack       = i18n.Text{EN: "After the first card, dealing goes counter-clockwise.", ZH: "第一张牌之后是按逆时针发的。"}
	handsMirrored   = i18n.Text{EN: "East and West have each other's hands.", ZH: "东、西两家的手牌对调了。"}
	dealersMirrored = i18n.Text{EN: "As dealers, East and West are swapped.", ZH: "读发牌员时把 E 和 W 弄反了。"}
	dealClockwise   = i18n.Text{EN: "Deal clockwise: N, E, S, W.", ZH: "应按顺时针发牌：北 N、东 E、南 S、西 W。"}

	otherCircle      = i18n.Text{EN: "The cards go round the seats in the order {0}.", ZH: "牌是按 {0} 的顺序轮流发的。"}
	lineNotContinued = i18n.Text{EN: "The second line of cards does not go on where the first left off.", ZH: "第二行的牌没有接着第一行继续发。"}
	lineRestarted    = i18n.Text{EN: "The dealing starts again on the second line of cards.", ZH: "读到第二行牌时，又从第一家重新开始发了。"}
	oneDealerWrong   = i18n.Text{EN: "With dealer {0}, the first card goes to {1}, not to {2}.", ZH: "发牌员是 {0} 时，第一张牌发给了{1}，而它应该发给{2}。"}
	severalInARow    = i18n.Text{EN: "Each seat gets {0} cards in a row.", ZH: "每一家连续拿了 {0} 张牌。"}
	dealInTurn       = i18n.Text{
		EN: "Deal all 52 cards one at a time, N, E, S, W, starting after the dealer.",
		ZH: "52 张牌应一张一张地按 N、E、S、W 轮流发，从发牌员的下一位开始。",
	}

	underOtherTitles = i18n.Text{EN: "The titles are S W N E, but the hands under them are those of {0}.", ZH: "标题 S W N E 下面依次是 {0} 的手牌。"}
)

func direction(what i18n.Phrase) finding.Cause {
	return finding.Cause{{Code: directionCode, What: what, Fix: dealClockwise}}
}

func otherDealing(what i18n.Phrase) finding.Cause {
	return finding.Cause{{Code: dealingCode, What: what, Fix: dealInTurn}}
}

// dealings lists every dealing that is looked for, starting with the right one. Of those
// that cost the same, the likelier comes first.
var dealings = sync.OnceValue(func() (all []*dealing) {
	add := func(pace pace, round round) {
		d := &dealing{mistakes: slices.Concat(pace.mistakes, round.mistakes), isCardByCard: pace.mistakes == nil}
		for dealer := range cards.Seat(cards.NumSeats) {
			for place := range cards.DeckSize {
				d.seats[dealer][place] = round.seat(dealer, pace.turn(place))
			}
		}
		d.cost = costOfMistake * len(d.mistakes)
		if round.isUnusual || len(d.mistakes) > 1 || d.mistakes.Has(dealingCode) {
			d.cost = costOfUnusualDealing
		}
		all = append(all, d)
	}
	for _, pace := range paces() {
		for _, order := range permutations("ESW") {
			for _, round := range roundsInCircle(seatsOf("N" + order)) {
				add(pace, round)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *dealing) int { return len(a.mistakes) - len(b.mistakes) })
	for _, round := range otherRounds() {
		add(paces()[0], round)
	}
	return all
})

// A pace says at which turn each place in the deck is dealt.
type pace struct {
	turn     func(place int) int
	mistakes finding.Cause
}

func paces() []pace {
	skipAfterLine := func(turns int) func(int) int {
		return func(place int) int { return place + place/cardsPerLine*turns }
	}
	all := []pace{
		{skipAfterLine(0), nil},
		{skipAfterLine(1), otherDealing(lineNotContinued)},
		{skipAfterLine(2), otherDealing(lineRestarted)},
		{skipAfterLine(3), otherDealing(lineNotContinued)},
	}
	for _, length := range []int{2, 3, 4, cards.HandSize, cardsPerLine} {
		all = append(all, pace{func(place int) int { return place / length }, otherDealing(severalInARow.With(length))})
	}
	return all
}

// A round says which seat has each turn.
type round struct {
	seat      func(dealer cards.Seat, turn int) cards.Seat
	mistakes  finding.Cause
	isUnusual bool
}

func rightSeat(dealer cards.Seat, turn int) cards.Seat { return dealer.Clockwise(1 + turn) }

// mirrored swaps East and West.
func mirrored(seat cards.Seat) cards.Seat { return cards.North.Clockwise(-int(seat)) }

func otherRounds() []round {
	all := []round{
		{seat: func(d cards.Seat, turn int) cards.Seat { return rightSeat(d, -turn) }, mistakes: direction(turnsBack)},
		{seat: func(d cards.Seat, turn int) cards.Seat { return mirrored(rightSeat(d, turn)) }, mistakes: direction(handsMirrored)},
		{seat: func(d cards.Seat, turn int) cards.Seat { return rightSeat(mirrored(d), turn) }, mistakes: direction(dealersMirrored)},
	}
	for dealer := range cards.Seat(cards.NumSeats) {
		for steps := 1; steps < cards.NumSeats; steps++ {
			all = append(all, startingWrongFor(dealer, steps))
		}
	}
	// Hands that are printed in another order, under the right titles, look like a wrong dealing.
	for _, order := range permutations("SWNE")[1:] {
		owners := seatsOf(order)
		seat := func(d cards.Seat, turn int) cards.Seat {
			return format.Seats[slices.Index(owners[:], rightSeat(d, turn))]
		}
		all = append(all, round{seat, finding.Cause{seatOrder(underOtherTitles.With(spaced(order)))}, order != "NESW"})
	}
	return all
}

// startingWrongFor returns the round that starts some seats too far on, but only for one dealer.
func startingWrongFor(dealer cards.Seat, steps int) round {
	seat := func(d cards.Seat, turn int) cards.Seat {
		if d == dealer {
			turn += steps
		}
		return rightSeat(d, turn)
	}
	what := oneDealerWrong.With(dealer, format.SeatName(seat(dealer, 0)), format.SeatName(rightSeat(dealer, 0)))
	return round{seat: seat, mistakes: otherDealing(what)}
}

// roundsInCircle returns the rounds of a program that takes the seats to sit
// clockwise in the given order, with each seat that it may start at.
func roundsInCircle(circle seats) (all []round) {
	// Elsewhere than in the right circle, "opposite" and "before" would be ambiguous.
	starts := []int{1, 0}
	var mistakes finding.Cause
	switch circle {
	case seatsOf("NESW"):
		starts = append(starts, 2, 3)
	case seatsOf("NWSE"):
		starts, mistakes = append(starts, 2), direction(backwards)
	default:
		mistakes = otherDealing(otherCircle.With(spaced(lettersOf(circle))))
	}
	add := func(first func(dealer cards.Seat) int, more ...finding.Mistake) {
		seat := func(d cards.Seat, turn int) cards.Seat { return circle[(first(d)+turn)%cards.NumSeats] }
		all = append(all, round{seat: seat, mistakes: slices.Concat(mistakes, more)})
	}
	for _, steps := range starts {
		first := func(dealer cards.Seat) int { return slices.Index(circle[:], dealer) + steps }
		if steps == 1 {
			add(first)
		} else {
			add(first, finding.Mistake{Code: firstSeatCode, What: firstSeats[steps], Fix: startAfterDealer})
		}
	}
	for i, seat := range circle {
		ignoresDealer := finding.Mistake{Code: dealerIgnoredCode, What: fixedStart.With(format.SeatName(seat)), Fix: startFromDealer}
		add(func(cards.Seat) int { return i }, ignoresDealer)
	}
	return all
}

func seatsOf(letters string) (order seats) {
	for i := range order {
		order[i], _ = cards.ParseSeat(letters[i])
	}
	return order
}

func lettersOf(order seats) (letters string) {
	for _, seat := range order {
		letters += seat.String()
	}
	return letters
}

// spaced returns "N E S W" for "NESW".
func spaced(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }

// permutations returns every order of the letters, starting with the given one.
func permutations(letters string) (all []string) {
	if len(letters) <= 1 {
		return []string{letters}
	}
	for i := range len(letters) {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}
