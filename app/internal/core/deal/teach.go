package deal

import (
	"bytes"
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// After the 52 cards, each hand is sorted, and then each is printed.
const (
	lastDealt   = cards.DeckSize
	lastSorted  = lastDealt + cards.NumSeats
	lastPrinted = lastSorted + cards.NumSeats
)

var (
	beforeDealing = i18n.Text{EN: "The dealer is {0}. Cards go out one at a time, clockwise.", ZH: "发牌员是{0}。牌要一张一张地按顺时针发。"}
	firstDealt    = i18n.Text{EN: "The first card, {0}, goes to {1}, who sits next clockwise from the dealer.", ZH: "第 1 张 {0} 发给{1}，也就是发牌员顺时针方向的下一位。"}
	nextDealt     = i18n.Text{EN: "The {0} card, {1}, goes to {2}, who sits next clockwise from {3}.", ZH: "{0} 张 {1} 发给{2}，也就是{3} 的下一位。"}
	handSorted    = i18n.Text{EN: "{0} sorts by suit, ♣ ♦ ♠ ♥, and within a suit from 2 up to A.", ZH: "{0} 理牌：先按花色 ♣ ♦ ♠ ♥ 排，同一花色从 2 到 A。"}
	handPrinted   = i18n.Text{EN: "{0} is printed {1}: the order is always South, West, North, East.", ZH: "{1} 个输出{0}：不管谁发牌，顺序总是南、西、北、东。"}
	traced        = i18n.Text{
		EN: "{0} is the {1} card of the deal. The dealer is {2}, so {3} gets cards {4}, {5}, {6} and so on. Sorted, it is the hand's {7}.",
		ZH: "{0} 是这一组的{1} 张牌。发牌员是{2}，所以{3} 拿到第 {4}、{5}、{6}……张。排序后它是这一家的{7} 张。",
	}
)

// sortedPlaces returns where in the deck each card of a sorted hand lies.
func sortedPlaces(deal *cards.Deal, seat cards.Seat) (places []int) {
	for place := deal.FirstCard(seat); place < cards.DeckSize; place += cards.NumSeats {
		places = append(places, place)
	}
	hand := format.Hand(deal, seat)
	slices.SortStableFunc(places, func(a, b int) int {
		return slices.Index(hand[:], deal.Deck[a]) - slices.Index(hand[:], deal.Deck[b])
	})
	return places
}

func (a *answer) scene(index int) puzzle.Scene {
	return puzzle.Scene{Board: a.Board(index), Queue: suitNames.Spots(a.deals[index].Deck[:], format.Order.Count())}
}

func (a *answer) LastStep(int) int { return lastPrinted }

func (a *answer) Step(index, step int) puzzle.Scene {
	deal, scene := &a.deals[index], a.scene(index)
	scene.Gone = min(step, lastDealt)
	dealt := format.Order.Count(deal.Deck[:scene.Gone]...)
	for i, seat := range format.Seats {
		if step <= lastDealt+i { // the hand is not sorted yet
			hand := deal.Hand(seat)
			received := (scene.Gone - deal.FirstCard(seat) + cards.NumSeats - 1) / cards.NumSeats
			group := &scene.Board.Groups[seat]
			group.Spots, group.Unsorted = suitNames.Spots(hand[:received], dealt), true
		}
	}
	switch {
	case step == 0:
		scene.Sentence = beforeDealing.With(format.SeatName(deal.Dealer))
	case step <= lastDealt:
		showDealing(&scene, deal, step-1)
	case step <= lastSorted:
		showSorting(&scene, deal, format.Seats[step-lastDealt-1])
	default:
		a.showPrinting(&scene, index, step-lastSorted-1)
	}
	return scene
}

// showDealing shows the card at a place in the deck going to its seat.
func showDealing(scene *puzzle.Scene, deal *cards.Deal, place int) {
	seat, card := deal.Dealer.Clockwise(place+1), deal.Deck[place].Symbol()
	at := puzzle.Position{Group: int(seat), Spot: place / cards.NumSeats}
	scene.Lit, scene.Focus = []int{place}, []puzzle.Position{at}
	scene.Moves = []puzzle.Move{{FromQueue: true, From: place, To: at}}
	name, previous := format.SeatName(seat), format.SeatName(seat.Clockwise(-1))
	if place == 0 {
		scene.Sentence = firstDealt.With(card, name)
	} else {
		scene.Sentence = nextDealt.With(i18n.Ordinal(place+1), card, name, previous)
	}
}

func showSorting(scene *puzzle.Scene, deal *cards.Deal, seat cards.Seat) {
	scene.Sentence = handSorted.With(format.SeatName(seat))
	for spot, place := range sortedPlaces(deal, seat) {
		to := puzzle.Position{Group: int(seat), Spot: spot}
		scene.Moves = append(scene.Moves, puzzle.Move{From: place / cards.NumSeats, To: to})
	}
}

// showPrinting shows the hand that is printed after so many others.
func (a *answer) showPrinting(scene *puzzle.Scene, index, printed int) {
	seat := format.Seats[printed]
	scene.Sentence = handPrinted.With(format.SeatName(seat), i18n.Ordinal(printed+1))
	for spot := range cards.HandSize {
		scene.Focus = append(scene.Focus, puzzle.Position{Group: int(seat), Spot: spot})
	}
	lines := a.linesOf(index, seat)
	scene.Output = []puzzle.ByteRange{{From: lines[0].From, To: lines[len(lines)-1].To}}
}

func (a *answer) Trace(index int, at puzzle.Position) puzzle.Scene {
	deal, seat, scene := &a.deals[index], cards.Seat(at.Group), a.scene(index)
	place, first := sortedPlaces(deal, seat)[at.Spot], 1+deal.FirstCard(seat)
	scene.Lit, scene.Focus = []int{place}, []puzzle.Position{at}
	scene.Sentence = traced.With(
		deal.Deck[place].Symbol(), i18n.Ordinal(place+1),
		format.SeatName(deal.Dealer), format.SeatName(seat),
		first, first+cards.NumSeats, first+2*cards.NumSeats,
		i18n.Ordinal(at.Spot+1),
	)
	lines, start, width := a.linesOf(index, seat), (1+at.Spot)*format.ListStep, format.ListStep-1
	if a.style.Boxed {
		lines, start, width = lines[format.UpperRankLine:format.LowerRankLine+1], 1+at.Spot*format.CellWidth, format.CellWidth-1
	}
	for _, line := range lines {
		scene.Output = append(scene.Output, puzzle.ByteRange{From: line.From + start, To: line.From + start + width})
	}
	return scene
}

// linesOf returns the lines that a seat has in a deal's output.
func (a *answer) linesOf(index int, seat cards.Seat) (lines []puzzle.ByteRange) {
	offset := 0
	for line := range bytes.Lines(bytes.TrimRight(a.AppendOutput(nil, index), "\n")) {
		lines = append(lines, puzzle.ByteRange{From: offset, To: offset + len(bytes.TrimSuffix(line, []byte("\n")))})
		offset += len(line)
	}
	count := len(lines) / cards.NumSeats
	return lines[slices.Index(format.Seats[:], seat)*count:][:count]
}
