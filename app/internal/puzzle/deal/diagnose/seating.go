package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
	"cardtable/app/internal/text"
)

type seats = [cards.NumSeats]cards.Seat

// A seating says which seat each printed hand is meant for.
type seating struct {
	// order is that of the hands, for a deal with dealer North if it turns with the dealer.
	order seats
	turns bool
	// swapsTitles is set if each hand is taken to stand under another seat's title.
	swapsTitles bool
	// mistakes are those in the order and the titles. explained is false if the titles have others.
	mistakes  []puzzle.Mistake
	explained bool
}

func (s *seating) seatAt(position int, dealer cards.Seat) cards.Seat {
	if s.turns {
		return s.order[position].Clockwise(int(dealer))
	}
	return s.order[position]
}

// seatOf reads a title however it is spelt.
func seatOf(title string) (cards.Seat, bool) {
	title = strings.ToUpper(strings.TrimSpace(title))
	for seat, names := range [cards.NumSeats][]string{{"NORTH", "北"}, {"EAST", "东"}, {"SOUTH", "南"}, {"WEST", "西"}} {
		if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(title, name) }) {
			return cards.Seat(seat), true
		}
	}
	if title == "" {
		return 0, false
	}
	return cards.ParseSeat(title[0])
}

// seatings returns the ways to take the titles. Titles in another order mean
// that the hands are in that order, or else that the titles are wrong.
func (e *evidence) seatings() []*seating {
	byPosition := &seating{order: format.Seats}
	var all []*seating
	if order, ok := e.titledOrder(0); ok {
		turned := order
		for i := range turned {
			turned[i] = order[i].Clockwise(-int(e.deals[0].Dealer))
		}
		for _, s := range []*seating{{order: order}, {order: turned, turns: true}} {
			if !e.followsTitles(s) {
				continue
			}
			if s.turns || s.order != format.Seats {
				all = append(all, s)
			}
			break
		}
	}
	if byPosition.swapsTitles = len(all) > 0; byPosition.swapsTitles {
		// Titles that are both misspelt and swapped would be one guess too many.
		if e.examineTitles(all[0]); len(all[0].mistakes) > 1 {
			return all
		}
	}
	e.examineTitles(byPosition)
	return append(all, byPosition)
}

// titled returns the seat that a hand's title names.
func (e *evidence) titled(hand int) (cards.Seat, bool) {
	seat := e.titleSeats[e.hands[hand].title]
	return seat.value, seat.seen
}

// titledOrder returns the seats that a deal's titles name, if they name all four.
func (e *evidence) titledOrder(deal int) (order seats, ok bool) {
	var named [cards.NumSeats]bool
	for i := range order {
		if order[i], ok = e.titled(deal*cards.NumSeats + i); !ok || named[order[i]] {
			return order, false
		}
		named[order[i]] = true
	}
	return order, true
}

func (e *evidence) followsTitles(s *seating) bool {
	for deal := range e.deals {
		order, ok := e.titledOrder(deal)
		for i, seat := range order {
			if !ok || seat != s.seatAt(i, e.deals[deal].Dealer) {
				return false
			}
		}
	}
	return true
}

func (e *evidence) examineTitles(s *seating) {
	if s.order != format.Seats || s.turns {
		what := i18n.Text{EN: "The hands are printed in the order {0}.", ZH: "四家按 {0} 的顺序输出了。"}
		if s.turns {
			what = i18n.Text{EN: "The order of the hands follows the dealer: {0} when North deals.", ZH: "四家的输出顺序跟着发牌员变化：N 发牌时是 {0}。"}
		}
		s.mistakes = append(s.mistakes, seatOrder(what.With(spaced(s.order))))
	}
	var titles [cards.NumSeats]habit[uint8]
	for i := range len(e.deals) * cards.NumSeats {
		titles[s.seatAt(i%cards.NumSeats, e.deals[i/cards.NumSeats].Dealer)].observe(e.hands[i].title)
	}
	s.explained = !slices.ContainsFunc(titles[:], func(h habit[uint8]) bool { return h.differs })
	for _, seat := range format.Seats {
		printed, right := e.titles[titles[seat].value], strings.TrimSpace(format.Titles(e.boxed)[seat])
		if s.explained && printed != right {
			s.mistakes = append(s.mistakes, wrongTitle(seat, printed, right))
			return
		}
	}
}

func seatOrder(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: "seat-order", What: what, Fix: i18n.Text{
		EN: "Always print South, West, North, East, each with its own title.",
		ZH: "不论谁发牌，都按 South、West、North、East 的顺序输出，标题和手牌要对应。",
	}}
}

func wrongTitle(seat cards.Seat, printed, right string) puzzle.Mistake {
	what := i18n.Text{EN: "{0}'s title is printed as {1}.", ZH: "{0} 的标题输出成了 {1}。"}
	switch {
	case printed == "":
		what = i18n.Text{EN: "{0}'s title is missing.", ZH: "{0} 的标题没有输出。"}
	case strings.Replace(printed, "：", ":", 1) == right:
		what = i18n.Text{EN: "{0}'s title is printed as {1}, with a Chinese colon.", ZH: "{0} 的标题输出成了 {1}，用的是中文冒号。"}
	}
	return puzzle.Mistake{
		Code: "label",
		What: what.With(format.SeatName(seat), text.Quote([]byte(printed))),
		Fix:  i18n.Text{EN: "Print exactly {0}.", ZH: "应原样输出 {0}。"}.With(text.Quote([]byte(right))),
	}
}

// spaced returns "N E S W" for those seats.
func spaced(order seats) string { return strings.Trim(fmt.Sprint(order), "[]") }
