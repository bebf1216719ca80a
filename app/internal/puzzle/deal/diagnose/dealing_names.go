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

// firstSeat takes the steps clockwise from the dealer to the seat that gets the first card.
func firstSeat(steps int) puzzle.Mistake {
	return puzzle.Mistake{
		Code: firstSeatCode,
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
		Code: dealerIgnoredCode,
		What: i18n.Text{EN: "The first card goes to {0}, whoever deals.", ZH: "不管谁发牌，第一张都发给了{0}。"}.With(format.SeatName(first)),
		Fix:  i18n.Text{EN: "Start each deal from the dealer that the input names.", ZH: "每一组都要从输入给出的发牌员开始算。"},
	}
}

func direction(what i18n.Text) puzzle.Mistake {
	return puzzle.Mistake{Code: directionCode, What: what, Fix: dealClockwise}
}

func otherDealing(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: dealingCode, What: what, Fix: dealInTurn}
}

var (
	lineNotContinued = i18n.Text{EN: "The second line of cards does not go on where the first left off.", ZH: "第二行的牌没有接着第一行继续发。"}
	lineRestarted    = i18n.Text{EN: "The dealing starts again on the second line of cards.", ZH: "读到第二行牌时，又从第一家重新开始发了。"}
	severalInARow    = i18n.Text{EN: "Each seat gets {0} cards in a row.", ZH: "每一家连续拿了 {0} 张牌。"}

	backwards       = direction(i18n.Text{EN: "The cards are dealt counter-clockwise.", ZH: "牌是按逆时针发的。"})
	turnsBack       = direction(i18n.Text{EN: "After the first card, dealing goes counter-clockwise.", ZH: "第一张牌之后是按逆时针发的。"})
	handsMirrored   = direction(i18n.Text{EN: "East and West have each other's hands.", ZH: "东、西两家的手牌对调了。"})
	dealersMirrored = direction(i18n.Text{EN: "As dealers, East and West are swapped.", ZH: "读发牌员时把 E 和 W 弄反了。"})
)

// dealingCauses names a dealing. Several names may fit the dealers that the input has.
// A right dealing has one empty cause, and one that chance may explain has none.
func (e *evidence) dealingCauses(d *dealing) []puzzle.Cause {
	switch {
	case e.isGrouped(d, inTurnsOf(1)):
		return e.roundCauses(firstRounds(d, 1))
	case e.isGrouped(d, lineByLine):
		what := lineNotContinued
		if e.isGrouped(d, restartingEachLine) {
			what = lineRestarted
		}
		return puzzle.With(e.roundCauses(firstRounds(d, 1)), otherDealing(what))[:1]
	}
	for length := 2; length <= cards.HandSize; length++ {
		if !e.isGrouped(d, inTurnsOf(length)) {
			continue
		}
		cause := puzzle.Cause{otherDealing(severalInARow.With(length))}
		if also := e.roundCauses(firstRounds(d, length)); len(also) == 1 && !also[0].Has(dealingCode) {
			cause = append(cause, also[0]...)
		}
		return []puzzle.Cause{cause}
	}
	return []puzzle.Cause{{e.firstWrongPlace(d)}}
}

// firstWrongPlace describes a dealing that has no name by the first card that goes astray.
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

// rounds holds, for each dealer, the seats that get the first four turns.
type rounds [cards.NumSeats]seats

func firstRounds(d *dealing, turnLength int) (r rounds) {
	for dealer := range r {
		for turn := range r[dealer] {
			r[dealer][turn] = d[dealer][turn*turnLength]
		}
	}
	return r
}

// repeated returns the dealing that goes round as in r, card by card.
func (r rounds) repeated() *dealing {
	d := new(dealing)
	for dealer := range d {
		for place := range d[dealer] {
			d[dealer][place] = r[dealer][place%cards.NumSeats]
		}
	}
	return d
}

// A namedDealing is a wrong way to deal card by card, and the mistakes that give it.
type namedDealing struct {
	start startRule
	step  int
	cause puzzle.Cause
}

// roundCauses names the order in which the seats get their turns. It tries one
// usual mistake first, then an odd order of seats, and then two mistakes.
func (e *evidence) roundCauses(r rounds) []puzzle.Cause {
	d := r.repeated()
	fits := func(start startRule, step int) bool {
		other := roundRobin(start, step)
		return e.dealAlike(d, &other)
	}
	matching := func(dealings ...namedDealing) (causes []puzzle.Cause) {
		for _, named := range dealings {
			if fits(named.start, named.step) {
				causes = append(causes, named.cause)
			}
		}
		return causes
	}
	if e.dealAlike(d, &rightDealing) {
		return []puzzle.Cause{nil}
	}
	first := r[e.dealers[0]][0]
	causes := matching(
		namedDealing{afterDealer(0), clockwise, puzzle.Cause{firstSeat(0)}},
		namedDealing{afterDealer(2), clockwise, puzzle.Cause{firstSeat(2)}},
		namedDealing{afterDealer(3), clockwise, puzzle.Cause{firstSeat(3)}},
		namedDealing{alwaysAt(first), clockwise, puzzle.Cause{dealerIgnored(first)}},
		namedDealing{afterDealer(-1), counterClockwise, puzzle.Cause{backwards}},
		namedDealing{afterDealer(1), counterClockwise, puzzle.Cause{turnsBack}},
		namedDealing{mirroredFrom(cards.West), counterClockwise, puzzle.Cause{handsMirrored}},
		namedDealing{mirroredFrom(cards.East), clockwise, puzzle.Cause{dealersMirrored}},
	)
	isUnnamed := len(causes) == 0
	// Hands that are stored and printed N E S W, under the right titles, look like a start two seats late.
	misplaced, areMisplaced := e.handsUnderOtherTitles(r)
	if areMisplaced && (isUnnamed || fits(afterDealer(3), clockwise)) {
		causes = append(causes, puzzle.Cause{misplaced})
	}
	// With one dealer, any order of seats also looks like misplaced hands.
	if isUnnamed && (!areMisplaced || len(e.dealers) == 1) {
		causes = append(e.otherCircle(r), causes...)
	}
	if len(causes) == 0 {
		causes = matching(
			namedDealing{afterDealer(0), counterClockwise, puzzle.Cause{backwards, firstSeat(0)}},
			namedDealing{afterDealer(2), counterClockwise, puzzle.Cause{backwards, firstSeat(2)}},
			namedDealing{alwaysAt(first), counterClockwise, puzzle.Cause{backwards, dealerIgnored(first)}},
		)
	}
	if len(causes) == 0 && e.isBeyondChance(r) {
		return []puzzle.Cause{{e.firstWrongPlace(d)}}
	}
	return causes
}

// mirroredFrom starts at a seat if North deals, and moves back as the dealer moves on.
func mirroredFrom(seat cards.Seat) startRule {
	return func(dealer cards.Seat) cards.Seat { return seat.Clockwise(-int(dealer)) }
}

// handsUnderOtherTitles finds whole hands that are always printed for one other seat.
func (e *evidence) handsUnderOtherTitles(r rounds) (puzzle.Mistake, bool) {
	var shown [cards.NumSeats]uniform[cards.Seat]
	for _, dealer := range e.dealers {
		for turn, seat := range r[dealer] {
			shown[seat].observe(rightDealing[dealer][turn])
		}
	}
	var order seats
	for i, seat := range format.Seats {
		if !shown[seat].seen || shown[seat].differs {
			return puzzle.Mistake{}, false
		}
		order[i] = shown[seat].value
	}
	what := i18n.Text{EN: "Under the titles S W N E stand the hands of {0}.", ZH: "标题 S W N E 下面依次是 {0} 的手牌。"}
	return seatOrder(what.With(spaced(order))), true
}

// otherCircle finds seats that are numbered in another order, such as N S E W.
func (e *evidence) otherCircle(r rounds) []puzzle.Cause {
	startingAt := func(round seats, seat cards.Seat) (circle seats) {
		start := max(0, slices.Index(round[:], seat))
		return seats(slices.Concat(round[start:], round[:start]))
	}
	circle := startingAt(r[e.dealers[0]], cards.North)
	isTrueCircle := circle[0].StepsTo(circle[2]) == 2 && circle[1].StepsTo(circle[3]) == 2
	isLeftOut := func(seat cards.Seat) bool { return !slices.Contains(circle[:], seat) }
	if isTrueCircle || slices.ContainsFunc(format.Seats[:], isLeftOut) {
		return nil
	}
	var steps uniform[int]
	var first uniform[cards.Seat]
	for _, dealer := range e.dealers {
		if startingAt(r[dealer], cards.North) != circle {
			return nil
		}
		fromDealer := startingAt(circle, dealer)
		steps.observe(slices.Index(fromDealer[:], r[dealer][0]))
		first.observe(r[dealer][0])
	}
	what := i18n.Text{EN: "The cards go round the seats in the order {0}.", ZH: "牌是按 {0} 的顺序轮流发的。"}
	cause := puzzle.Cause{otherDealing(what.With(spaced(circle)))}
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
