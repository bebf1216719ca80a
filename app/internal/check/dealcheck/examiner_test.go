package dealcheck

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/textbook"
)

var bridge, uva555 = format.Styles[0], format.Styles[2]

// randomDeals returns deals with each dealer in turn, and their text.
func randomDeals(seed uint64, count int) (deals []cards.Deal, input string) {
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range count {
		deal := cards.Deal{Dealer: cards.Seat(i % cards.NumSeats), Deck: format.Order.Deck()}
		random.Shuffle(cards.DeckSize, func(i, j int) { deal.Deck[i], deal.Deck[j] = deal.Deck[j], deal.Deck[i] })
		var deck []byte
		for _, card := range deal.Deck {
			deck = card.AppendTo(deck)
		}
		deals = append(deals, deal)
		input += fmt.Sprintf("%v\n%s\n%s\n", deal.Dealer, deck[:52], deck[52:])
	}
	return deals, input + "#\n"
}

func sorted(codes []string) string { return strings.Join(slices.Sorted(slices.Values(codes)), " ") }

// codes returns each cause as its sorted codes.
func codes(f finding.Findings) (all []string) {
	for _, cause := range f.Causes {
		all = append(all, sorted(cause.Codes()))
	}
	return all
}

// A dealingRule is a wrong way to deal, or the right one if it has no code.
type dealingRule struct {
	code  string
	rules textbook.Deals
}

var dealingRules = []dealingRule{
	{},
	{"first-seat", textbook.Deals{Skip: 1}}, {"first-seat", textbook.Deals{Skip: 2}}, {"first-seat", textbook.Deals{Skip: 3}},
	{"dealer-ignored", textbook.Deals{Dealer: "N"}}, {"dealer-ignored", textbook.Deals{Dealer: "E"}},
	{"dealer-ignored", textbook.Deals{Dealer: "S"}}, {"dealer-ignored", textbook.Deals{Dealer: "W"}},
	{"direction", textbook.Deals{Seats: "NWSE"}},
	{"dealing", textbook.Deals{Seats: "NSEW"}}, {"dealing", textbook.Deals{Seats: "NSWE"}},
	{"dealing", textbook.Deals{Seats: "NEWS"}}, {"dealing", textbook.Deals{Seats: "NWES"}},
	{"dealing", textbook.Deals{InRow: 13}},
}

func (r dealingRule) applyTo(program textbook.Deals, codes []string) (textbook.Deals, string) {
	program.Skip, program.Dealer, program.Seats, program.InRow = r.rules.Skip, r.rules.Dealer, r.rules.Seats, r.rules.InRow
	return program, sorted(append(strings.Fields(r.code), codes...))
}

// drawProgram builds a program that deals rightly from random rules, and returns the codes of its mistakes.
func drawProgram(t *rapid.T, style *format.Style) (program textbook.Deals, codes []string) {
	program.Format = style.ID
	otherOrder := func(letters string) string {
		isOther := func(order []byte) bool { return string(order) != letters }
		return string(rapid.Permutation([]byte(letters)).Filter(isOther).Draw(t, letters))
	}
	has := func(code string) bool {
		drawn := rapid.Bool().Draw(t, code)
		if drawn {
			codes = append(codes, code)
		}
		return drawn
	}
	if has("suit-order") {
		program.Suits = otherOrder("CDSH")
	}
	if has("rank-order") {
		program.Ranks = otherOrder("23456789TJQKA")
	}
	if has("seat-order") {
		program.Print = otherOrder("SWNE")
	}
	if has("card-changed") {
		program.Spelling = rapid.SampledFrom([][]string{{"T", "10"}, {"A", "1"}, {"J", "X"}, {"C", "c"}, {"K", "Q", "Q", "K"}}).Draw(t, "letters")
	}
	if has("label") {
		program.Title = strings.ToLower
	}
	if has("stops-early") {
		program.MaxDeals = 12
	}
	program.NoLastBar = style.Boxed && has("row")
	return program, codes
}

// withTitlesOnly returns the program that prints the titles in the same order, but its hands in the right one.
func withTitlesOnly(program textbook.Deals, codes []string, style *format.Style) (textbook.Deals, []string) {
	titles, order := format.Titles(style.Boxed), program.Print
	program.Print = ""
	program.Title = func(right string) string {
		seat, _ := cards.ParseSeat(order[strings.IndexByte("SWNE", right[0])])
		return titles[seat]
	}
	return program, append(slices.DeleteFunc(slices.Clone(codes), func(code string) bool { return code == "seat-order" }), "label")
}

func TestRandomRulesAreFoundAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style := rapid.SampledFrom(format.Styles).Draw(t, "style")
		deals, input := randomDeals(rapid.Uint64().Draw(t, "seed"), 24)
		base, baseCodes := drawProgram(t, style)
		program, own := rapid.SampledFrom(dealingRules).Draw(t, "dealing").applyTo(base, baseCodes)
		output := program.Run(input)

		// Another program that prints the very same bytes is as true an answer.
		want := []string{own}
		if base.Print != "" && base.Title == nil {
			for _, rule := range dealingRules {
				if twin, codes := rule.applyTo(withTitlesOnly(base, baseCodes, style)); twin.Run(input) == output {
					want = append(want, codes)
				}
			}
		}
		findings := examine(style, deals, []byte(output))
		got := codes(findings)
		if got == nil {
			got = []string{""}
		}
		if findings.Certainty == finding.Partial || !slices.ContainsFunc(want, func(cause string) bool { return slices.Contains(got, cause) }) {
			t.Fatalf("causes %q (partial: %v), want one of %q among them", got, findings.Certainty == finding.Partial, want)
		}
	})
}

func TestMistakesWithTheSameOutputAreAllListed(t *testing.T) {
	deals, input := randomDeals(1, 1)
	output := textbook.Deals{Format: "bridge", Dealer: "W"}.Run(input)
	if got, want := codes(examine(bridge, deals, []byte(output))), []string{"first-seat", "dealer-ignored"}; !slices.Equal(got, want) {
		t.Errorf("causes %q, want %q", got, want)
	}
}

func TestOneBrokenDealDoesNotHideTheOrderOfTheOthers(t *testing.T) {
	deals, input := randomDeals(1, 4)
	lines := strings.SplitAfter(textbook.Deals{Format: "uva555", Ranks: "23456789AJKQT"}.Run(input), "\n")
	lines[4] = lines[4][:3] + "??" + lines[4][5:]
	findings := examine(uva555, deals, []byte(strings.Join(lines, "")))
	if got := codes(findings); !slices.Equal(got, []string{"rank-order"}) || findings.Certainty != finding.Partial {
		t.Errorf("causes %q, partial: %v", got, findings.Certainty == finding.Partial)
	}
}

func TestFactsWithoutACause(t *testing.T) {
	deals, input := randomDeals(1, 4)
	list, boxes := textbook.Right("uva555")(input), textbook.Right("bridge")(input)
	lines := strings.SplitAfter(list, "\n")
	_, boxesButFirstLine, _ := strings.Cut(boxes, "\n")
	for _, tc := range []struct {
		style  *format.Style
		output string
		want   []i18n.Phrase
	}{
		{uva555, "hello\n", []i18n.Phrase{noHands}},
		{bridge, boxesButFirstLine, []i18n.Phrase{allCardsRight}},
		{uva555, list[len(lines[0]):], []i18n.Phrase{dealsDiffer.With(1, 4), handCount.With(15, 16)}},
		{uva555, lines[1] + lines[0] + strings.Join(lines[2:], ""), []i18n.Phrase{dealsDiffer.With(1, 4), handsReordered.With(1)}},
		{
			uva555, strings.Join(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.HasPrefix(line, "E") }), ""),
			[]i18n.Phrase{dealsDiffer.With(4, 4), handCount.With(12, 16)},
		},
	} {
		findings := examine(tc.style, deals, []byte(tc.output))
		if !reflect.DeepEqual(findings.Facts, tc.want) || findings.Causes != nil || findings.NextStep == nil {
			t.Errorf("%.50q: causes %q\nfacts %v\n want %v", tc.output, codes(findings), findings.Facts, tc.want)
		}
	}
}

func TestNothingFollowsFromWhatACutOutputLacks(t *testing.T) {
	deals, input := randomDeals(1, 4)
	right := strings.SplitAfter(textbook.Right("bridge")(input), "\n")
	for name, lines := range map[string][]string{
		"pieces of an endless row": slices.Concat(right[:2], slices.Repeat([]string{strings.Repeat("|7 7", 99) + "\n"}, 60)),
		"one row over and over":    slices.Concat(right[:2], slices.Repeat(right[2:3], 60)),
		"two deals":                right[:50],
	} {
		findings, err := readWhole(bridge, deals, []byte(strings.Join(lines, ""))).Findings(true, nil)
		if err != nil || findings.Causes != nil || findings.Facts != nil {
			t.Errorf("%s: causes %q, facts %v, %v", name, codes(findings), findings.Facts, err)
		}
	}
}

func TestACardUnderAnotherSeatIsNotLost(t *testing.T) {
	deals, input := randomDeals(1, 4)
	acesMoveOn := strings.NewReplacer("CA", "DA", "DA", "SA", "SA", "HA", "HA", "CA").Replace(rightProgram(input))
	lines := strings.SplitAfter(acesMoveOn, "\n")
	for count := 1; count <= len(deals); count++ {
		findings := examine(uva555, deals[:count], []byte(strings.Join(lines[:4*count], "")))
		if slices.ContainsFunc(findings.Causes, func(c finding.Cause) bool { return c.Has(cardLostCode) }) {
			t.Errorf("%d deals: causes %q", count, codes(findings))
		}
	}
}

func TestOnlyAnOutputThatRunsOnReadsPastTheInput(t *testing.T) {
	deals, input := randomDeals(1, 4)
	for _, program := range textbook.WrongDeals("bridge") {
		got := examine(bridge, deals, []byte(program.Run(input))).ReadsPastInput
		if got != slices.Contains(program.Codes, "runs-on") {
			t.Errorf("%s: %v", program.Name, got)
		}
	}
	both := textbook.Deals{Format: "bridge", RepeatLast: true, Suits: "CDHS"}
	if !examine(bridge, deals, []byte(both.Run(input))).ReadsPastInput {
		t.Error("a second mistake hides it")
	}
}
