// Package textbook holds solutions as students write them, right and wrong.
// It is for tests, and shares no code with the product, so that neither a
// solver nor a diagnosis is tested against itself.
package textbook

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
)

// Deals is a solution to a deal puzzle. Each field but Format that is set is a bug.
type Deals struct {
	Format string // the puzzle's ID

	Suits, Ranks string // orders
	Unsorted     bool
	Seats        string // clockwise, as the program believes
	Skip         int    // seats by which the first card misses
	Dealer       string // used instead of the input's
	Print        string // the order of the hands
	FromDealer   bool   // printing starts after the dealer
	NoClear      bool
	Only13       bool // with NoClear
	MaxDeals     int
	RepeatLast   bool
	Title        func(right string) string
	Border       string
	Separator    *string
	Prompt       string

	InRow     int      // cards that a seat gets at a time
	Restart   bool     // the second line is dealt as the first was
	Lose      string   // the places in the deck, from 'A', that are not dealt
	SortFirst int      // only so many cards of each hand are sorted
	SkipSort  string   // the seats that are not sorted
	Spelling  []string // pairs: a letter, and what is printed for it
	SuitCell  string   // a format
	NoLastBar bool
}

const endOfInput = "#"

// Run returns what the program prints for a clean input.
func (d Deals) Run(input string) string {
	words := strings.Fields(input)
	hands := map[byte][]string{}
	var deals []string
	for ; words[0] != endOfInput && (d.MaxDeals == 0 || len(deals) < d.MaxDeals); words = words[3:] {
		if !d.NoClear {
			clear(hands)
		}
		dealer := cmp.Or(d.Dealer, words[0])
		d.deal(hands, dealer, words[1]+words[2])
		deals = append(deals, d.Prompt+d.print(hands, dealer))
	}
	if d.RepeatLast {
		deals = append(deals, deals[len(deals)-1])
	}
	between, end := "\n", ""
	if d.Format == listID {
		between = ""
	}
	if d.Format == bridgeID && len(deals) > 0 {
		end = "\n"
	}
	if d.Separator != nil {
		between, end = *d.Separator, *d.Separator
	}
	return strings.Join(deals, between) + end
}

func (d Deals) deal(hands map[byte][]string, dealer, deck string) {
	seats := cmp.Or(d.Seats, "NESW")
	turn := strings.Index(seats, dealer) + 1 + d.Skip
	for place := range 52 {
		steps := place / max(d.InRow, 1)
		if d.Restart {
			steps = place % 26
		}
		if seat := seats[(turn+steps)%4]; !strings.ContainsRune(d.Lose, rune('A'+place)) {
			hands[seat] = append(hands[seat], deck[2*place:][:2])
		}
	}
	if d.Unsorted {
		return
	}
	suits, ranks := cmp.Or(d.Suits, "CDSH"), cmp.Or(d.Ranks, "23456789TJQKA")
	for seat, hand := range hands {
		if strings.IndexByte(d.SkipSort, seat) >= 0 {
			continue
		}
		if d.SortFirst > 0 {
			hand = hand[:d.SortFirst]
		}
		sort.Slice(hand, func(i, j int) bool {
			if hand[i][0] != hand[j][0] {
				return strings.IndexByte(suits, hand[i][0]) < strings.IndexByte(suits, hand[j][0])
			}
			return strings.IndexByte(ranks, hand[i][1]) < strings.IndexByte(ranks, hand[j][1])
		})
	}
}

func (d Deals) print(hands map[byte][]string, dealer string) string {
	order := cmp.Or(d.Print, "SWNE")
	if d.FromDealer {
		order = "NESWNESW"[strings.Index("NESW", dealer)+1:][:4]
	}
	names := map[byte]string{'N': "North", 'E': "East", 'S': "South", 'W': "West"}
	spell := strings.NewReplacer(d.Spelling...).Replace
	var out strings.Builder
	for _, seat := range []byte(order) {
		hand := slices.Clone(hands[seat])
		if d.Only13 {
			hand = hand[:13]
		}
		title := names[seat] + " player:"
		if d.Format == listID {
			title = string(seat) + ":"
		}
		if d.Title != nil {
			title = d.Title(title)
		}
		if d.Format == listID {
			fmt.Fprintln(&out, title, spell(strings.Join(hand, " ")))
			continue
		}
		border, ranks, suits := "+", "|", "|"
		for _, card := range hand {
			border += "---+"
			ranks += spell(card[1:]) + " " + spell(card[1:]) + "|"
			suits += fmt.Sprintf(cmp.Or(d.SuitCell, " %s |"), spell(card[:1]))
		}
		if d.NoLastBar {
			suits = strings.TrimSuffix(suits, "|")
		}
		border = cmp.Or(d.Border, border)
		fmt.Fprintln(&out, strings.Join([]string{title, border, ranks, suits, ranks, border}, "\n"))
	}
	return out.String()
}
