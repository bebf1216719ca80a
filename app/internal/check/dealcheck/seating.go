package dealcheck

import (
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

type seats = [cards.NumSeats]cards.Seat

// A seating says which seat each printed hand is meant for.
type seating struct {
	// order is that of the hands. If followsDealer is set it is that for the
	// dealer North, and turns round the table with the dealer.
	order         seats
	followsDealer bool
	// swapsTitles is set if each hand is taken to stand under another seat's title.
	swapsTitles bool
	// mistakes are those in the order and the titles. isExplained is set if they are all.
	mistakes    finding.Cause
	isExplained bool
}

func (s *seating) isRight() bool { return s.order == format.Seats && !s.followsDealer }

func (s *seating) seatAt(position int, dealer cards.Seat) cards.Seat {
	if s.followsDealer {
		return s.order[position].Clockwise(int(dealer))
	}
	return s.order[position]
}

// seatWords are the words by which a title names each seat.
var seatWords = [cards.NumSeats][]string{
	cards.North: {"NORTH", "北"},
	cards.East:  {"EAST", "东"},
	cards.South: {"SOUTH", "南"},
	cards.West:  {"WEST", "西"},
}

// seatOf reads a title however it is spelt: by a seat's name in it, or by its first
// letter if that stands alone or the title speaks of a player.
func seatOf(title string) (cards.Seat, bool) {
	title = strings.ToUpper(strings.TrimSpace(title))
	for seat, words := range seatWords {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(title, word) }) {
			return cards.Seat(seat), true
		}
	}
	startsWithWord := len(title) > 1 && isAlphanumeric(title[1])
	if title == "" || startsWithWord && !strings.Contains(title, "PLAY") {
		return 0, false
	}
	return cards.ParseSeat(title[0])
}

// readSeatings returns the ways to take the titles. Titles in another order mean
// that the hands are in that order, or else that the titles are wrong.
func (e *evidence) readSeatings() []*seating {
	byPosition := &seating{order: format.Seats}
	e.examineTitles(byPosition)
	byTitles := e.seatingByTitles()
	if byTitles == nil && e.hasReorderedDeal() {
		return nil // the order changes by no rule, so that a hand's position says nothing
	}
	if byTitles == nil || byTitles.isRight() {
		return []*seating{byPosition}
	}
	e.examineTitles(byTitles)
	// Titles that are both misspelt and swapped would be one guess too many.
	if byTitles.mistakes.Has(labelCode) {
		return []*seating{byTitles}
	}
	byPosition.swapsTitles = true
	return []*seating{byTitles, byPosition}
}

// hasReorderedDeal reports whether the titles of any deal name the four seats in another order.
func (e *evidence) hasReorderedDeal() bool {
	for deal := range e.deals {
		if order, ok := e.titledOrder(deal); ok && order != format.Seats {
			return true
		}
	}
	return false
}

// seatingByTitles returns the seating that the titles of every deal follow, or nil.
func (e *evidence) seatingByTitles() *seating {
	order, ok := e.titledOrder(0)
	if !ok {
		return nil
	}
	var forNorth seats
	for position, seat := range order {
		forNorth[position] = seat.Clockwise(-int(e.deals[0].Dealer))
	}
	for _, s := range []*seating{{order: order}, {order: forNorth, followsDealer: true}} {
		if e.followsTitles(s) {
			return s
		}
	}
	return nil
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

// examineTitles fills in the mistakes of a seating.
func (e *evidence) examineTitles(s *seating) {
	if !s.isRight() {
		what := i18n.Text{EN: "The hands are printed in the order {0}.", ZH: "程序输出四家的顺序是 {0}。"}
		if s.followsDealer {
			what = i18n.Text{EN: "The order of the hands follows the dealer: {0} when North deals.", ZH: "四家的输出顺序跟着发牌员变化：N 发牌时是 {0}。"}
		}
		s.mistakes = append(s.mistakes, seatOrder(what.With(spaced(lettersOf(s.order)))))
	}
	var titles [cards.NumSeats]uniform[uint8]
	for i := range len(e.deals) * cards.NumSeats {
		titles[s.seatAt(i%cards.NumSeats, e.deals[i/cards.NumSeats].Dealer)].observe(e.hands[i].title)
	}
	s.isExplained = !slices.ContainsFunc(titles[:], func(h uniform[uint8]) bool { return h.differs })
	for _, seat := range format.Seats {
		printed, right := e.titles[titles[seat].value].text, format.Titles(e.boxed)[seat]
		if s.isExplained && printed != right {
			s.mistakes = append(s.mistakes, wrongTitle(seat, printed, right))
			return
		}
	}
}

func seatOrder(what i18n.Phrase) finding.Mistake {
	return finding.Mistake{Code: seatOrderCode, What: what, Fix: i18n.Text{
		EN: "Always print South, West, North, East, each with its own title.",
		ZH: "不论谁发牌，都按 South、West、North、East 的顺序输出，标题和手牌要对应。",
	}}
}

func wrongTitle(seat cards.Seat, printed, right string) finding.Mistake {
	what := i18n.Text{EN: "{0}'s title is printed as {1}.", ZH: "{0} 的标题输出成了 {1}。"}
	switch {
	case printed == "":
		what = i18n.Text{EN: "{0}'s title is missing.", ZH: "{0} 的标题没有输出。"}
	case strings.Replace(printed, "：", ":", 1) == right:
		what = i18n.Text{EN: "{0}'s title is printed as {1}, with a Chinese colon.", ZH: "{0} 的标题输出成了 {1}，用的是中文冒号。"}
	}
	return finding.Mistake{
		Code: labelCode,
		What: what.With(format.SeatName(seat), text.Quote([]byte(printed))),
		Fix:  i18n.Text{EN: "Print exactly {0}.", ZH: "应原样输出 {0}。"}.With(text.Quote([]byte(right))),
	}
}
