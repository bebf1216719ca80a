package textbook

import (
	"fmt"
	"slices"
	"strings"
)

// Poker is the right solution to the poker puzzle.
func Poker(input string) string {
	return pokerBy(func(cards []string) int { return 52 - distinct(cards, itself) })(input)
}

// A WrongProgram is a solution with bugs, and their codes.
type WrongProgram struct {
	Name  string
	Codes []string
	Run   func(input string) string
}

// WrongPoker lists wrong solutions to the poker puzzle.
var WrongPoker = []WrongProgram{
	{"52 minus n", []string{"duplicates-counted"}, pokerBy(func(cards []string) int { return 52 - len(cards) })},
	{"unique without sort", []string{"adjacent-only"}, pokerBy(func(cards []string) int { return 52 - len(slices.Compact(cards)) })},
	{"equal pairs", []string{"triple-miscounted"}, pokerBy(func(cards []string) int {
		answer := 52 - len(cards)
		for i := range cards {
			for j := range i {
				if cards[i] == cards[j] {
					answer++
				}
			}
		}
		return answer
	})},
	{"second copies only", []string{"triple-miscounted"}, pokerBy(func(cards []string) int {
		answer, seen := 52-len(cards), map[string]int{}
		for _, card := range cards {
			seen[card]++
			if seen[card] == 2 {
				answer++
			}
		}
		return answer
	})},
	{"rank only", []string{"key-collision"}, pokerBy(func(cards []string) int { return 52 - distinct(cards, rankOnly) })},
	{"suit times ten", []string{"key-collision"}, pokerBy(func(cards []string) int {
		return 52 - distinct(cards, func(card string) any {
			return strings.IndexByte("SHDC", card[0])*10 + strings.IndexByte(" A23456789TJQK", card[1])
		})
	})},
	{"sum of characters", []string{"key-collision"}, pokerBy(func(cards []string) int {
		return 52 - distinct(cards, func(card string) any { return card[0] + card[1] })
	})},
	{"set size", []string{"held-not-missing"}, pokerBy(func(cards []string) int { return distinct(cards, itself) })},
	{"twice is missing", []string{"duplicate-dropped"}, pokerBy(func(cards []string) int {
		answer := 52
		for i, card := range cards {
			if slices.Index(cards, card) == i && !slices.Contains(cards[i+1:], card) {
				answer--
			}
		}
		return answer
	})},
	{"chatty", []string{"extra-text"}, func(input string) string { return "Enter n: The answer is " + Poker(input) }},
	{"chatty 52 minus n", []string{"duplicates-counted", "extra-text"}, func(input string) string {
		return fmt.Sprintf("ans=%d\n", 53-len(strings.Fields(input)))
	}},
	{"silent", []string{"no-output"}, func(string) string { return "" }},
}

func pokerBy(solve func(cards []string) int) func(string) string {
	return func(input string) string { return fmt.Sprintln(solve(strings.Fields(input)[1:])) }
}

func itself(card string) any   { return card }
func rankOnly(card string) any { return card[1] }

func distinct(cards []string, key func(string) any) int {
	seen := map[any]bool{}
	for _, card := range cards {
		seen[key(card)] = true
	}
	return len(seen)
}
