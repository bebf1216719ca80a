package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

var (
	dealClockwise = i18n.Text{EN: "Deal clockwise: N, E, S, W.", ZH: "应按顺时针发牌：北 N、东 E、南 S、西 W。"}
	dealInTurn    = i18n.Text{
		EN: "Deal all 52 cards one at a time, N, E, S, W, starting after the dealer.",
		ZH: "52 张牌应一张一张地按 N、E、S、W 轮流发，从发牌员的下一位开始。",
	}
)

func firstSeat(steps int) puzzle.Mistake {
	return puzzle.Mistake{
		Code: "first-seat",
		What: [cards.NumSeats]i18n.Text{
			0: {EN: "The first card goes to the dealer.", ZH: "第一张牌发给了发牌员自己。"},
			2: {EN: "The first card goes to the seat opposite the dealer.", ZH: "第一张牌发给了发牌员的对家。"},
			3: {EN: "The first card goes to the seat before the dealer.", ZH: "第一张牌发给了发牌员的上一位。"},
		}[steps],
		Fix: i18n.Text{EN: "Give the first card to the seat after the dealer, clockwise.", ZH: "第一张牌应发给发牌员顺时针方向的下一位。"},
	}
}

func dealerIgnored(first cards.Seat) puzzle.Mistake {
	return puzzle.Mistake{
		Code: "dealer-ignored",
		What: i18n.Text{EN: "The first card goes to {0}, whoever deals.", ZH: "不管谁发牌，第一张都发给了{0}。"}.With(format.SeatName(first)),
		Fix:  i18n.Text{EN: "Start each deal from the dealer that the input names.", ZH: "每一组都要从输入给出的发牌员开始算。"},
	}
}

func direction(what i18n.Text) puzzle.Mistake {
	return puzzle.Mistake{Code: "direction", What: what, Fix: dealClockwise}
}

func otherDealing(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: "dealing", What: what, Fix: dealInTurn}
}

// dealingCauses names a dealing. Several names may fit the dealers that the input has.
// A right dealing has one empty cause, and one that chance may explain has none.
func (e *evidence) dealingCauses(d *dealing) []puzzle.Cause {
	if e.dealAlike(d, &rightDealing) {
		return []puzzle.Cause{nil}
	}
	// round returns, for each dealer, the seats of the first four turns.
	round := func(turnLength int) (r rounds) {
		for dealer := range r {
			for turn := range r[dealer] {
				r[dealer][turn] = d[dealer][turn*turnLength]
			}
		}
		return r
	}
	switch {
	case e.isGrouped(d, inRows(1)):
		return e.roundCauses(round(1))
	case e.isGrouped(d, lineByLine):
		what := i18n.Text{EN: "The second line of cards does not go on where the first left off.", ZH: "第二行的牌没有接着第一行继续发。"}
		if e.isGrouped(d, func(place int) int { return place % lineLength % cards.NumSeats }) {
			what = i18n.Text{EN: "The dealing starts again on the second line of cards.", ZH: "读到第二行牌时，又从第一家重新开始发了。"}
		}
		return puzzle.With(e.roundCauses(round(1)), otherDealing(what))[:1]
	}
	for length := 2; length <= cards.HandSize; length++ {
		if e.isGrouped(d, inRows(length)) {
			inRow := otherDealing(i18n.Text{EN: "Each seat gets {0} cards in a row.", ZH: "每一家连续拿了 {0} 张牌。"}.With(length))
			if also := e.roundCauses(round(length)); len(also) == 1 && !also[0].Has("dealing") {
				return []puzzle.Cause{append(puzzle.Cause{inRow}, also[0]...)}
			}
			return []puzzle.Cause{{inRow}}
		}
	}
	return []puzzle.Cause{{e.firstWrongPlace(d)}}
}

func (e *evidence) isGrouped(d *dealing, group grouping) bool {
	for _, dealer := range e.dealers {
		var owners [cards.DeckSize]habit[cards.Seat]
		for place, seat := range d[dealer] {
			if owners[group(place)].observe(seat); owners[group(place)].differs {
				return false
			}
		}
	}
	return true
}

func (e *evidence) firstWrongPlace(d *dealing) puzzle.Mistake {
	var dealers i18n.List[cards.Seat]
	for _, dealer := range e.dealers {
		if d[dealer] != rightDealing[dealer] {
			dealers = append(dealers, dealer)
		}
	}
	dealer, place := dealers[0], 0
	for d[dealer][place] == rightDealing[dealer][place] {
		place++
	}
	what := i18n.Text{EN: "With dealer {0}, the {1} card goes to {2}, not to {3}.", ZH: "发牌员是 {0} 时，{1} 张牌发给了{2}，而它应该发给{3}。"}.
		With(dealer, i18n.Ordinal(place+1), format.SeatName(d[dealer][place]), format.SeatName(rightDealing[dealer][place]))
	if len(dealers) < len(e.dealers) {
		what = i18n.Text{EN: "The dealing is wrong only with dealer {0}. {1}", ZH: "只有发牌员是 {0} 时才发错。{1}"}.With(dealers, what)
	}
	return otherDealing(what)
}

// rounds holds, for each dealer, the seats that get the first four cards.
type rounds [cards.NumSeats]seats

func (e *evidence) roundCauses(r rounds) (causes []puzzle.Cause) {
	fits := func(first func(dealer cards.Seat) cards.Seat, step int) bool {
		d := roundRobin(first, step)
		return !slices.ContainsFunc(e.dealers, func(dealer cards.Seat) bool { return seats(d[dealer][:]) != r[dealer] })
	}
	add := func(fits bool, mistakes ...puzzle.Mistake) {
		if fits {
			causes = append(causes, mistakes)
		}
	}
	after := func(steps int) func(cards.Seat) cards.Seat {
		return func(dealer cards.Seat) cards.Seat { return dealer.Clockwise(steps) }
	}
	if fits(after(1), 1) {
		return []puzzle.Cause{nil}
	}
	first := r[e.dealers[0]][0]
	always := func(cards.Seat) cards.Seat { return first }
	backwards := direction(i18n.Text{EN: "The cards are dealt counter-clockwise.", ZH: "牌是按逆时针发的。"})
	for _, steps := range []int{0, 2, 3} {
		add(fits(after(steps), 1), firstSeat(steps))
	}
	add(fits(always, 1), dealerIgnored(first))
	add(fits(after(-1), -1), backwards)
	add(fits(after(1), -1), direction(i18n.Text{EN: "After the first card, dealing goes counter-clockwise.", ZH: "第一张牌之后是按逆时针发的。"}))
	add(fits(func(dealer cards.Seat) cards.Seat { return cards.West.Clockwise(-int(dealer)) }, -1),
		direction(i18n.Text{EN: "East and West have each other's hands.", ZH: "东、西两家的手牌对调了。"}))
	add(fits(func(dealer cards.Seat) cards.Seat { return cards.East.Clockwise(-int(dealer)) }, 1),
		direction(i18n.Text{EN: "As dealers, East and West are swapped.", ZH: "读发牌员时把 E 和 W 弄反了。"}))
	// Hands stored N E S W and printed so under the right titles look like this too.
	if mistake, ok := e.handsUnderOtherTitles(r); ok && (len(causes) == 0 || fits(after(3), 1)) {
		add(true, mistake)
	}
	if len(causes) == 0 || len(e.dealers) == 1 && causes[0][0].Code == "seat-order" {
		causes = append(e.otherCircle(r), causes...)
	}
	if len(causes) == 0 {
		add(fits(after(0), -1), backwards, firstSeat(0))
		add(fits(after(2), -1), backwards, firstSeat(2))
		add(fits(always, -1), backwards, dealerIgnored(first))
	}
	if len(causes) == 0 && e.isBeyondChance(r) {
		var d dealing
		for dealer := range d {
			for place := range d[dealer] {
				d[dealer][place] = r[dealer][place%cards.NumSeats]
			}
		}
		add(true, e.firstWrongPlace(&d))
	}
	return causes
}

// handsUnderOtherTitles finds whole hands that are always printed for one other seat.
func (e *evidence) handsUnderOtherTitles(r rounds) (puzzle.Mistake, bool) {
	var shown [cards.NumSeats]habit[cards.Seat]
	for _, dealer := range e.dealers {
		for turn, seat := range r[dealer] {
			shown[seat].observe(rightDealing[dealer][turn])
		}
	}
	var order seats
	for i, seat := range format.Seats {
		if order[i] = shown[seat].value; !shown[seat].seen || shown[seat].differs {
			return puzzle.Mistake{}, false
		}
	}
	return seatOrder(i18n.Text{EN: "Under the titles S W N E stand the hands of {0}.", ZH: "标题 S W N E 下面依次是 {0} 的手牌。"}.With(spaced(order))), true
}

// otherCircle finds seats that are numbered in another order, such as N S E W.
func (e *evidence) otherCircle(r rounds) []puzzle.Cause {
	startingAt := func(round seats, seat cards.Seat) (circle seats) {
		start := max(0, slices.Index(round[:], seat))
		return seats(slices.Concat(round[start:], round[:start]))
	}
	circle := startingAt(r[e.dealers[0]], cards.North)
	isTrueCircle := circle[0].StepsTo(circle[2]) == 2 && circle[1].StepsTo(circle[3]) == 2
	if isTrueCircle || slices.ContainsFunc(format.Seats[:], func(seat cards.Seat) bool { return !slices.Contains(circle[:], seat) }) {
		return nil
	}
	var steps habit[int]
	var first habit[cards.Seat]
	for _, dealer := range e.dealers {
		if startingAt(r[dealer], cards.North) != circle {
			return nil
		}
		fromDealer := startingAt(circle, dealer)
		steps.observe(slices.Index(fromDealer[:], r[dealer][0]))
		first.observe(r[dealer][0])
	}
	cause := puzzle.Cause{otherDealing(i18n.Text{EN: "The cards go round the seats in the order {0}.", ZH: "牌是按 {0} 的顺序轮流发的。"}.With(spaced(circle)))}
	if !steps.differs && steps.value == 0 {
		cause = append(cause, firstSeat(0))
	} else if steps.differs && !first.differs {
		cause = append(cause, dealerIgnored(first.value))
	}
	return []puzzle.Cause{cause}
}

// isBeyondChance tells a rule from two hands that changed places once: the
// cards still go round the table, or more than one deal shows it.
func (e *evidence) isBeyondChance(r rounds) bool {
	wrong, goRound := 0, true
	for _, index := range e.sample {
		dealer := e.deals[index].Dealer
		if round := r[dealer]; round != seats(rightDealing[dealer][:]) {
			wrong++
			goRound = goRound && round == seats{round[0], round[0].Clockwise(1), round[0].Clockwise(2), round[0].Clockwise(3)}
		}
	}
	return goRound || wrong > 1
}
