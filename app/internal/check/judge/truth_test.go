package judge

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// This file damages the outputs of right and wrong programs in ways that it keeps
// track of, and holds every sentence of a report to what it knows to be so.

// A hand is what a program printed for one seat in one deal.
type hand struct {
	deal  int
	seat  string
	cards []string
}

var seatNames = map[string]string{"S": "South", "W": "West", "N": "North", "E": "East"}

func handsOf(program textbook.Deals, input string) (hands []hand) {
	program.Format = "uva555"
	for line := range strings.Lines(program.Run(input)) {
		hands = append(hands, hand{len(hands) / 4, line[:1], strings.Fields(line)[1:]})
	}
	return hands
}

func draw(hands []hand, id string) string {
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
func damage(random *rand.Rand, hands []hand) []hand {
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
type truth struct{ printed, right []hand }

func cardsAt(hands []hand, deal int, seat string) []string {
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
		printed := slices.DeleteFunc(slices.Clone(tr.printed), func(h hand) bool { return h.deal != deal })
		if fmt.Sprint(printed) != fmt.Sprint(tr.right[4*deal:][:4]) {
			wrong = append(wrong, deal+1)
		}
	}
	return wrong
}

func (tr truth) hasRightHands(deal int) bool {
	return !slices.ContainsFunc(tr.right[4*deal:][:4], func(h hand) bool { return !slices.Equal(h.cards, cardsAt(tr.printed, deal, h.seat)) })
}

var (
	symbols = strings.NewReplacer("♣", "C", "♦", "D", "♥", "H", "♠", "S", `"`, "", ",", "")
	onAHand = regexp.MustCompile(`^In deal (\d+), (\w+) (.*)\.$`)
)

// holds reports whether a fact is true. One that it does not know is not.
func (tr truth) holds(fact string) bool {
	wrong, deals := tr.wrongDeals(), len(tr.right)/4
	if match := onAHand.FindStringSubmatch(fact); match != nil {
		deal, _ := strconv.Atoi(match[1])
		return tr.holdsOfHand(deal-1, match[2], symbols.Replace(match[3]))
	}
	known := map[string]bool{
		"The cards are right in every deal.":                                                len(wrong) == 0,
		fmt.Sprintf("The hands differ in %d of %d deals.", len(wrong), deals):               true,
		fmt.Sprintf("It has %d hands, and should have %d.", len(tr.printed), len(tr.right)): true,
		fmt.Sprintf("It has 1 hand, and should have %d.", len(tr.right)):                    len(tr.printed) == 1,
	}
	if len(wrong) > 0 {
		known[fmt.Sprintf("The hands are right only up to deal %d.", wrong[0]-1)] = wrong[0]+len(wrong) == deals+1
		known[fmt.Sprintf("In deal %d each hand is right, but they come in another order.", wrong[0])] = tr.hasRightHands(wrong[0] - 1)
	}
	for _, h := range tr.right {
		known[fmt.Sprintf("No hand for %s was found in deal %d.", seatNames[h.seat], h.deal+1)] = cardsAt(tr.printed, h.deal, h.seat) == nil
	}
	return known[fact]
}

func (tr truth) holdsOfHand(deal int, seat, claim string) bool {
	printed, right := cardsAt(tr.printed, deal, seat), cardsAt(tr.right, deal, seat)
	missing, extra := without(right, printed), without(printed, right)
	known := map[string]bool{
		"has the right cards in another order":                                          sameCards(printed, right),
		"has none of its own cards":                                                     len(missing) == 13,
		fmt.Sprintf("has only %d of the 13 cards that it should have", 13-len(missing)): true,
		fmt.Sprintf("has 12 cards; %s is missing", strings.Join(missing, " ")):          len(printed) == 12,
	}
	for other, name := range seatNames {
		known["has the cards of "+name] = sameCards(printed, cardsAt(tr.right, deal, other))
	}
	if has, lacks, ok := strings.Cut(claim, " in place of "); ok {
		return sameCards(strings.Fields(has)[1:], extra) && sameCards(strings.Fields(lacks), missing)
	}
	return printed != nil && known[claim]
}

func TestWhatIsSaidOfDealsIsTrue(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := catalog.All.Default().Puzzles[random.IntN(3)]
		s := p.Solve(p.Generate(seed, 4+random.IntN(5)))
		input := puzzle.InputText(s)
		program, trueCodes := randomProgram(random)
		tr := truth{damage(random, handsOf(program, input)), handsOf(textbook.Deals{}, input)}
		if len(tr.printed)%4 == 0 && tr.printed[len(tr.printed)-1].deal == len(tr.printed)/4-1 && len(tr.printed) < len(tr.right) {
			trueCodes = append(trueCodes, "stops-early")
		}

		report := check(t, s, draw(tr.printed, p.ID))
		if report.Passed != (tr.wrongDeals() == nil) {
			t.Errorf("seed %d: %s", seed, report.Verdict)
		}
		for _, fact := range report.Facts {
			if !tr.holds(fact.In(i18n.English)) {
				t.Errorf("seed %d, %q: false fact: %s", seed, trueCodes, fact.In(i18n.English))
			}
		}
		isTrue := func(cause finding.Cause) bool { return len(without(cause.Codes(), trueCodes)) == 0 }
		if report.Causes != nil && !slices.ContainsFunc(report.Causes, isTrue) {
			t.Errorf("seed %d, %q: false cause: %s", seed, trueCodes, allSaid(report))
		}
		// With a hand left out, titles in another order do not show where a deal starts.
		if report.Comparison != nil && (program.Print == "" || len(tr.printed)%4 == 0) {
			checkBeside(t, seed, report.Comparison, tr)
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

func TestWhatIsSaidOfANumberIsTrue(t *testing.T) {
	poker := catalog.All.ByID("poker")
	programs := slices.Concat(textbook.WrongPoker, textbook.BeginnersPoker)
	for seed := range uint64(20) {
		s := poker.Solve(poker.Generate(seed, 1+int(seed*7%52)))
		input := puzzle.InputText(s)
		right, _ := strconv.Atoi(strings.TrimSpace(textbook.Poker(input)))
		for _, program := range programs {
			output := program.Run(input)
			printed, err := strconv.Atoi(strings.TrimSpace(output))
			if err != nil || printed == right {
				continue
			}
			want := fmt.Sprintf("%d is %d too high: the answer is %d.", printed, printed-right, right)
			if printed < right {
				want = fmt.Sprintf("%d is %d too low: the answer is %d.", printed, right-printed, right)
			}
			report := check(t, s, output)
			if len(report.Facts) != 1 || report.Facts[0].In(i18n.English) != want || report.IsSure() {
				t.Errorf("seed %d, %s (sure: %v): %s", seed, program.Name, report.IsSure(), allSaid(report))
			}
		}
	}
}

func TestMisplacedLineEndsAreBlamedOnNoCard(t *testing.T) {
	for _, p := range catalog.All.Default().Puzzles {
		for _, size := range []int{1, 4, 500} {
			s := p.Solve(p.Generate(1, size))
			right := textbook.Right(p.ID)(puzzle.InputText(s))
			// This is what puts does beside a cout that is not synchronised with it.
			output := strings.Repeat("\n", 4*size) + strings.ReplaceAll(right, "\n", "")
			report := check(t, s, output)
			blamesCards := report.WrongCases > 0 || report.Comparison != nil || len(without(codes(report), []string{"row"})) > 0
			if blamesCards || !strings.Contains(allSaid(report), "Every character is right") {
				t.Errorf("%s, %d deals: %s", p.ID, size, allSaid(report))
			}
		}
	}
}

func TestOneDamagedLineSpoilsOneDealAtMost(t *testing.T) {
	for id, linesPerDeal := range map[string]int{"poj1786": 25, "uva555": 4} {
		s, _, right := sample(id, 1)
		lines := slices.Collect(strings.Lines(right))
		for i, line := range lines {
			deal := i / linesPerDeal
			for _, damaged := range []string{"", line + line, line[:len(line)/2] + "\n", line[len(line)/2:], strings.TrimSuffix(line, "\n")} {
				report := check(t, s, strings.Join(slices.Concat(lines[:i], []string{damaged}, lines[i+1:]), ""))
				blamesAnother := report.Comparison != nil && report.Comparison.FirstWrong() != deal
				if report.WrongCases > 1 || blamesAnother {
					t.Errorf("%s, line %d as %q: %s", id, i+1, damaged, allSaid(report))
				}
			}
		}
	}
}
