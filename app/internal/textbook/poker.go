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
	beginner("52 minus n", "duplicates-counted", func(cards []string) int { return 52 - len(cards) }),
	beginner("unique without sort", "adjacent-only", func(cards []string) int { return 52 - len(slices.Compact(cards)) }),
	beginner("equal pairs", "triple-miscounted", func(cards []string) int {
		answer := 52 - len(cards)
		for i, card := range cards {
			answer += count(cards[:i], card)
		}
		return answer
	}),
	beginner("second copies only", "triple-miscounted", repeatIf(func(cards []string, i, _ int) bool { return count(cards[:i], cards[i]) == 1 })),
	beginner("rank only", "key-collision", func(cards []string) int { return 52 - distinct(cards, rankOnly) }),
	beginner("suit times ten", "key-collision", numbered(func(card string) int { return 10*strings.IndexByte("SHDC", card[0]) + aceLow(card[1]) })),
	beginner("sum of characters", "key-collision", numbered(func(card string) int { return int(card[0] + card[1]) })),
	beginner("set size", "held-not-missing", func(cards []string) int { return distinct(cards, itself) }),
	beginner("twice is missing", "duplicate-dropped", func(cards []string) int {
		answer := 52
		for _, card := range cards {
			if count(cards, card) == 1 {
				answer--
			}
		}
		return answer
	}),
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
