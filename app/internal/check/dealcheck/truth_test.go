package dealcheck

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/textbook"
)

// This file damages the outputs of right and wrong programs in ways that it keeps
// track of, and holds every sentence of a report to what it knows to be so.

// A shownHand is what a program printed for one seat in one deal.
type shownHand struct {
	deal  int
	seat  string
	cards []string
}

var seatNames = map[string]string{"S": "South", "W": "West", "N": "North", "E": "East"}

func handsOf(program textbook.Deals, input string) (hands []shownHand) {
	program.Format = "uva555"
	for line := range strings.Lines(program.Run(input)) {
		hands = append(hands, shownHand{len(hands) / 4, line[:1], strings.Fields(line)[1:]})
	}
	return hands
}

func draw(hands []shownHand, id string) string {
	var out strings.Builder
	for i, h := range hands {
		if id == "uva555" {
			fmt.Fprintf(&out, "%s: %s\n", h.seat, strings.Join(h.cards, " "))
			continue
		}
		if i > 0 && h.deal != hands[i-1].deal {
			out.WriteString("\n")
		}
		border, ranks, suits := "+", "|", "|"
		for _, card := range h.cards {
			border, ranks, suits = border+"---+", ranks+card[1:]+" "+card[1:]+"|", suits+" "+card[:1]+" |"
		}
		fmt.Fprintf(&out, "%s player:\n%s\n%s\n%s\n%[3]s\n%[2]s\n", seatNames[h.seat], border, ranks, suits)
	}
	return out.String()
}

// randomProgram has up to two mistakes, whose codes it returns.
func randomProgram(random *rand.Rand) (program textbook.Deals, codes []string) {
	sorting := []struct {
		code    string
		program textbook.Deals
	}{
		{}, {},
		{"suit-order", textbook.Deals{Suits: "CDHS"}},
		{"rank-order", textbook.Deals{Ranks: "A23456789TJQK"}},
		{"rank-order", textbook.Deals{Unsorted: true}},
		{"partly-sorted", textbook.Deals{SkipSort: "E"}},
	}[random.IntN(6)]
	program, codes = sorting.program, []string{sorting.code}
	switch random.IntN(8) {
	case 0:
		program.Skip, codes = 3, append(codes, "first-seat")
	case 1:
		program.Dealer, codes = "N", append(codes, "dealer-ignored")
	case 2:
		program.Print, codes = "NESW", append(codes, "seat-order")
	case 3:
		program.Spelling, codes = []string{"T", "10"}, append(codes, "card-changed")
	}
	return program, codes
}

// damage returns the hands after one accident, or none.
func damage(random *rand.Rand, hands []shownHand) []shownHand {
	i := random.IntN(len(hands))
	h := &hands[i]
	spot := random.IntN(len(h.cards) - 1)
	switch random.IntN(9) {
	case 0:
		return hands[1:]
	case 1:
		return slices.Delete(hands, i, i+1)
	case 2:
		// The later deals move up, as a judge sees them.
		hands = slices.Delete(hands, 4, 8)
		for i := range hands {
			hands[i].deal = i / 4
		}
	case 3:
		return hands[:i+1]
	case 4:
		hands[i], hands[i^1] = hands[i^1], hands[i]
	case 5:
		h.cards = slices.Delete(h.cards, spot, spot+1)
	case 6:
		h.cards[spot] = hands[i^1].cards[spot]
	case 7:
		h.cards[spot], h.cards[spot+1] = h.cards[spot+1], h.cards[spot]
	}
	return hands
}

// A truth is what was printed, and what should have been.
type truth struct{ printed, right []shownHand }

func cardsAt(hands []shownHand, deal int, seat string) []string {
	for _, h := range hands {
		if h.deal == deal && h.seat == seat[:1] {
			return h.cards
		}
	}
	return nil
}

func sameCards(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// without takes one copy of each of the others away.
func without(cards, others []string) []string {
	cards = slices.Clone(cards)
	for _, other := range others {
		if i := slices.Index(cards, other); i >= 0 {
			cards = slices.Delete(cards, i, i+1)
		}
	}
	return cards
}

// wrongDeals returns the numbers, from 1, of the deals that are not printed as they should be.
func (tr truth) wrongDeals() (wrong []int) {
	for deal := range len(tr.right) / 4 {
		printed := slices.DeleteFunc(slices.Clone(tr.printed), func(h shownHand) bool { return h.deal != deal })
		if fmt.Sprint(printed) != fmt.Sprint(tr.right[4*deal:][:4]) {
			wrong = append(wrong, deal+1)
		}
	}
	return wrong
}

func (tr truth) hasRightHands(deal int) bool {
	return !slices.ContainsFunc(tr.right[4*deal:][:4], func(h shownHand) bool { return !slices.Equal(h.cards, cardsAt(tr.printed, deal, h.seat)) })
}

// facts returns all that is true of the output.
func (tr truth) facts() []i18n.Phrase {
	wrong, deals := tr.wrongDeals(), len(tr.right)/4
	facts := []i18n.Phrase{dealsDiffer.With(len(wrong), deals), handCount.With(len(tr.printed), len(tr.right))}
	if tr.hasRightHands(wrong[0] - 1) {
		facts = append(facts, handsReordered.With(wrong[0]))
	}
	for _, h := range tr.right[4*(wrong[0]-1):][:4] {
		if cardsAt(tr.printed, h.deal, h.seat) != nil {
			facts = append(facts, tr.claimsOn(h)...)
		}
	}
	return facts
}

// claimsOn returns all that is true of what was printed for a right hand.
func (tr truth) claimsOn(right shownHand) []i18n.Phrase {
	printed, number, name := cardsAt(tr.printed, right.deal, right.seat), right.deal+1, nameOf(right.seat)
	if sameCards(printed, right.cards) {
		return []i18n.Phrase{inOtherOrder.With(number, name)}
	}
	missing := without(right.cards, printed)
	claims := []i18n.Phrase{lacksMany.With(number, name, len(missing)), lacksThese.With(number, name, symbols(missing))}
	if len(printed) != 13 {
		claims = append(claims, wrongCount.With(number, name, len(printed)))
	}
	return claims
}

func nameOf(letter string) i18n.Text {
	seat, _ := cards.ParseSeat(letter[0])
	return format.SeatName(seat)
}

func symbols(names []string) (list i18n.List[string]) {
	for _, name := range names {
		card, _ := cards.Parse(name[0], name[1])
		list = append(list, card.Symbol())
	}
	return list
}

func TestWhatIsSaidOfDealsIsTrue(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		style := format.Styles[random.IntN(3)]
		deals, input := randomDeals(seed, 4+random.IntN(5))
		program, trueCodes := randomProgram(random)
		tr := truth{damage(random, handsOf(program, input)), handsOf(textbook.Deals{}, input)}
		if len(tr.printed)%4 == 0 && tr.printed[len(tr.printed)-1].deal == len(tr.printed)/4-1 && len(tr.printed) < len(tr.right) {
			trueCodes = append(trueCodes, "stops-early")
		}

		if tr.wrongDeals() == nil {
			continue
		}
		findings := examine(style, deals, []byte(draw(tr.printed, style.ID)))
		for _, fact := range findings.Facts {
			if !has(tr.facts(), fact) {
				t.Errorf("seed %d, %q: false fact: %s", seed, trueCodes, fact.In(i18n.English))
			}
		}
		isTrue := func(cause finding.Cause) bool { return len(without(cause.Codes(), trueCodes)) == 0 }
		if findings.Causes != nil && !slices.ContainsFunc(findings.Causes, isTrue) {
			t.Errorf("seed %d, %q: false causes %q", seed, trueCodes, codes(findings))
		}
		// With a hand left out, titles in another order do not show where a deal starts.
		if findings.Comparison != nil && (program.Print == "" || len(tr.printed)%4 == 0) {
			checkBeside(t, seed, findings.Comparison, tr)
		}
	}
}

// checkBeside checks that each hand is shown under its own seat and deal.
func checkBeside(t *testing.T, seed uint64, comparison finding.Comparison, tr truth) {
	for deal := range len(tr.right) / 4 {
		for i, group := range comparison.Beside(deal) {
			var shown []string
			for _, card := range group.Printed {
				shown = append(shown, card.Suit+card.Rank)
			}
			if seat := "NESW"[i:]; !slices.Equal(shown, cardsAt(tr.printed, deal, seat)) {
				t.Errorf("seed %d: deal %d shows %v for %.1s", seed, deal+1, shown, seat)
				return
			}
		}
	}
}
