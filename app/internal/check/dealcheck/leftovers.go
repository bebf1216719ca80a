package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

var (
	notCleared = finding.Mistake{
		Code: notClearedCode,
		What: i18n.Text{EN: "Hands keep cards from the deal before.", ZH: "手牌里还留着上一组的牌。"},
		Fix:  i18n.Text{EN: "Empty all four hands, and set their counters to 0, before each deal.", ZH: "每组开始前先清空四家的手牌，计数器也要归零。"},
	}
	// carriesOver is the mistake of a program that gets a deal wrong only after
	// another, where the output does not show what it has kept.
	carriesOver = finding.Mistake{
		Code: notClearedCode,
		What: i18n.Text{EN: "Something is left over from the deal before.", ZH: "上一组留下的东西影响了下一组。"},
		Fix:  i18n.Text{EN: "Empty all four hands, and set every counter anew, before each deal.", ZH: "每组开始前先清空四家的手牌，每个计数变量也要重新赋初值。"},
	}
)

// keepsLeftovers reports whether the first deal is whole, and the next two show
// old cards beside their own. It looks no further, as arrays soon overflow.
func (e *evidence) keepsLeftovers(p *program) bool {
	var everHeld [cards.NumSeats][]cell
	oldInSecondDeal := 0
	for i, h := range e.replay(p, []int{0, 1, 2}[:min(3, len(e.deals))]) {
		held := &everHeld[h.seat]
		for _, card := range h.dealt {
			*held = append(*held, p.spelling[card.Card])
		}
		switch i / cards.NumSeats {
		case 0:
			if !h.isWhole() {
				return false
			}
			*held = append(*held, h.cells...)
		case 1:
			oldInSecondDeal += h.foreign
		}
		wasNeverHeld := func(c cell) bool { return !slices.Contains(*held, c) }
		if len(h.cells) < cards.HandSize || slices.ContainsFunc(h.cells, wasNeverHeld) {
			return false
		}
	}
	return oldInSecondDeal >= cards.NumSeats
}

// mayBeCarriedOver reports whether an explanation has a wrong dealing that shows only after
// the first deal. A starting seat that is kept from the deal before can give the same hands.
func (e *evidence) mayBeCarriedOver(x *explanation) bool {
	first := e.deals[0].Dealer
	return x.dealing.mistakes != nil && x.dealing.seats[first] == dealings()[0].seats[first]
}
