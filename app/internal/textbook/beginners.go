package textbook

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// BeginnersPoker lists further wrong solutions to the poker puzzle. For each, Codes
// has every code that describes it truly. Many have no name among the product's
// causes, and so show whether it admits that.
var BeginnersPoker = []WrongProgram{
	beginner("flag never reset", "position-ignored", func(cards []string) int {
		answer, isRepeat := 52, false
		for i, card := range cards {
			isRepeat = isRepeat || slices.Contains(cards[:i], card)
			if !isRepeat {
				answer--
			}
		}
		return answer
	}),
	beginner("flag set by the last comparison", "adjacent-only", repeatIf(func(cards []string, i, j int) bool {
		return j == i-1 && cards[i] == cards[j]
	})),
	beginner("remove while looping", "removal-skips", func(cards []string) int {
		for i := 0; i < len(cards); i++ {
			if count(cards, cards[i]) > 1 {
				first := slices.Index(cards, cards[i])
				cards = slices.Delete(cards, first, first+1)
			}
		}
		return 52 - len(cards)
	}),
	beginner("erase the later copy while looping", "removal-skips", func(cards []string) int {
		for i := 0; i < len(cards); i++ {
			for j := i + 1; j < len(cards); j++ {
				if cards[i] == cards[j] {
					cards = slices.Delete(cards, j, j+1)
				}
			}
		}
		return 52 - len(cards)
	}),
	beginner("erase from the sorted list while looping", "removal-skips triple-miscounted", func(cards []string) int {
		slices.Sort(cards)
		for i := 1; i < len(cards); i++ {
			if cards[i] == cards[i-1] {
				cards = slices.Delete(cards, i, i+1)
			}
		}
		return 52 - len(cards)
	}),
	beginner("an ace lands in the next suit's row", "card-ignored key-collision", func(cards []string) int {
		const rowLength = 15
		var table [6 * rowLength]bool
		for _, card := range cards {
			rank := strings.IndexByte("??23456789TJQK???A", card[1])
			table[(1+strings.IndexByte("DCHS", card[0]))*rowLength+rank] = true
		}
		missing := 0
		for suit := 1; suit <= 4; suit++ {
			for rank := 1; rank <= 13; rank++ {
				if !table[suit*rowLength+rank] {
					missing++
				}
			}
		}
		return missing
	}),
	beginner("spades are marked as hearts", "key-collision", func(cards []string) int {
		answer, seen := 52, map[string]bool{}
		for _, card := range cards {
			if !seen[card] {
				answer--
			}
			seen[strings.Replace(card, "S", "H", 1)] = true
		}
		return answer
	}),
	beginner("inner loop starts at 1", "", repeatIf(func(cards []string, i, j int) bool { return j > 0 && cards[i] == cards[j] })),
	beginner("inner loop ends early", "", repeatIf(func(cards []string, i, j int) bool { return j < i-1 && cards[i] == cards[j] })),
	beginner("break after one comparison", "", repeatIf(func(cards []string, i, j int) bool { return j == 0 && cards[i] == cards[j] })),
	beginner("or for and", "key-collision", repeatIf(func(cards []string, i, j int) bool {
		return cards[i][0] == cards[j][0] || cards[i][1] == cards[j][1]
	})),
	beginner("!= for ==", "", repeatIf(func(cards []string, i, j int) bool { return cards[i] != cards[j] })),
	beginner("sorted by suit alone", "", sortedBy(func(a, b string) int { return int(a[0]) - int(b[0]) })),
	beginner("sorted by rank alone", "", sortedBy(func(a, b string) int { return int(a[1]) - int(b[1]) })),
	beginner("sort leaves out the last", "", func(cards []string) int {
		slices.Sort(cards[:len(cards)-1])
		return 52 - len(slices.Compact(cards))
	}),
	beginner("counts changes", "offset", func(cards []string) int { return 52 - (distinct(cards, itself) - 1) }),
	beginner("prints the repeats", "", func(cards []string) int { return len(cards) - distinct(cards, itself) }),
	beginner("subtracts the repeats", "", func(cards []string) int { return 52 - (len(cards) - distinct(cards, itself)) }),
	beginner("repeats with the wrong sign", "", func(cards []string) int { return 52 - 2*len(cards) + distinct(cards, itself) }),
	beginner("at most one repeat", "", func(cards []string) int { return 52 - len(cards) + min(1, len(cards)-distinct(cards, itself)) }),
	beginner("suits times ranks", "", func(cards []string) int { return 52 - distinct(cards, suitOnly)*distinct(cards, rankOnly) }),
	beginner("suits plus ranks", "", func(cards []string) int { return 52 - distinct(cards, suitOnly) - distinct(cards, rankOnly) }),
	beginner("13 for each suit held", "", func(cards []string) int { return 13*distinct(cards, suitOnly) - distinct(cards, itself) }),
	beginner("one table for all suits", "", func(cards []string) int { return 4 * (13 - distinct(cards, rankOnly)) }),
	beginner("returns inside the loop", "position-ignored", func([]string) int { return 51 }),
	beginner("prints the sample's answer", "", func([]string) int { return 49 }),
	beginner("reads two cards a turn", "position-ignored", func(cards []string) int {
		var kept []string
		for i := 0; i < len(cards); i += 2 {
			kept = append(kept, cards[i])
		}
		return 52 - distinct(kept, itself)
	}),
	beginner("room for 50", "position-ignored", func(cards []string) int { return 52 - distinct(cards[:min(50, len(cards))], itself) }),
	beginner("loop from 1 over an array from 0", "position-ignored", func(cards []string) int { return 52 - distinct(cards[1:], itself) }),
	beginner("getline after cin", "newline-read position-ignored", func(cards []string) int {
		return 52 - distinct(append([]string{""}, cards[:len(cards)-1]...), itself)
	}),
	beginner("%c%c", "newline-read", func(cards []string) int {
		stream := "\n" + strings.Join(cards, "\n")
		var read []string
		for i := range cards {
			read = append(read, stream[2*i:2*i+2])
		}
		return 52 - distinct(read, itself)
	}),
	beginner("no faces in the last loop", "card-ignored", inTable(aceLow, 1, 10)),
	beginner("last loop ends at 12", "card-ignored", inTable(aceLow, 1, 12)),
	beginner("last loop from 0 to 12", "card-ignored", inTable(aceLow, 0, 12)),
	beginner("last loop from 0 to 13", "offset", inTable(aceLow, 0, 13)),
	beginner("last loop from 2", "card-ignored", inTable(aceLow, 2, 13)),
	beginner("last loop to 9", "card-ignored", inTable(aceLow, 1, 9)),
	beginner("letters less '0'", "card-ignored", inTable(func(rank byte) int { return int(rank - '0') }, 1, 13)),
	beginner("= for == in the last case", "key-collision", inTable(func(rank byte) int {
		if strings.IndexByte("ATJQ", rank) >= 0 {
			return aceLow(rank)
		}
		return 13
	}, 1, 13)),
	beginner("= for == in the second case", "key-collision", inTable(func(rank byte) int { return 1 + 9*min(1, aceLow(rank)-1) }, 1, 13)),
	beginner("two ranks mistyped", "key-collision", inTable(func(rank byte) int {
		return []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 11, 12, 12}[aceLow(rank)]
	}, 1, 13)),
	beginner("suit times rank", "key-collision", numbered(func(card string) int { return (1 + strings.IndexByte("CDHS", card[0])) * aceLow(card[1]) })),
	beginner("suit plus rank", "key-collision", numbered(func(card string) int { return strings.IndexByte("SHCD", card[0]) + aceLow(card[1]) })),
	beginner("suit times 11", "key-collision", numbered(func(card string) int { return 11*strings.IndexByte("DCHS", card[0]) + aceLow(card[1]) })),
	beginner("rank times 3", "key-collision", numbered(func(card string) int { return strings.IndexByte("DCHS", card[0]) + 3*aceLow(card[1]) })),
	beginner("characters as two digits", "key-collision", numbered(func(card string) int { return 10*int(card[0]) + int(card[1]) })),
	beginner("characters xor", "key-collision", numbered(func(card string) int { return int(card[0] ^ card[1]) })),
	beginner("32 bits for 52 cards", "key-collision", numbered(func(card string) int {
		return (13*strings.IndexByte("DCHS", card[0]) + aceLow(card[1])) % 32
	})),
	beginner("54 less n", "duplicates-counted offset", func(cards []string) int { return 54 - len(cards) }),
	beginner("prints n", "duplicates-counted held-not-missing", func(cards []string) int { return len(cards) }),
}

// RandomPoker returns a solution with one or two mistakes whose details are drawn
// at random. It may happen to be right on most inputs, or on all.
func RandomPoker(random *rand.Rand) WrongProgram {
	var names, codes []string
	number, ignored := func(card string) int { return 256*int(card[0]) + int(card[1]) }, ""
	lookBack, skipEvery, offset := 52, 53, 0
	for _, kind := range random.Perm(5)[:1+random.IntN(2)] {
		switch kind {
		case 0:
			factor, modulus := 1+random.IntN(20), 20+random.IntN(60)
			number = func(card string) int { return (factor*strings.IndexByte("DCHS", card[0]) + aceLow(card[1])) % modulus }
			names, codes = append(names, fmt.Sprintf("(suit × %d + rank) mod %d", factor, modulus)), append(codes, "key-collision")
		case 1:
			ignored = "A23456789TJQK"[random.IntN(11):][:1+random.IntN(3)]
			names, codes = append(names, "ignores "+ignored), append(codes, "card-ignored")
		case 2:
			lookBack = 2 + random.IntN(6)
			names = append(names, fmt.Sprint("looks back ", lookBack))
		case 3:
			skipEvery = 2 + random.IntN(10)
			names, codes = append(names, fmt.Sprint("skips one in ", skipEvery)), append(codes, "position-ignored")
		case 4:
			offset = 1 + random.IntN(3)
			names, codes = append(names, fmt.Sprint("adds ", offset)), append(codes, "offset")
		}
	}
	return WrongProgram{strings.Join(names, ", "), codes, pokerBy(func(cards []string) int {
		answer := 52 + offset
		var seen []int
		for i, card := range cards {
			if (i+1)%skipEvery == 0 || strings.Contains(ignored, card[1:]) {
				continue
			}
			if !slices.Contains(seen[max(0, len(seen)-lookBack):], number(card)) {
				answer--
			}
			seen = append(seen, number(card))
		}
		return answer
	})}
}

func beginner(name, codes string, solve func(cards []string) int) WrongProgram {
	return WrongProgram{name, strings.Fields(codes), pokerBy(solve)}
}

// repeatIf counts each card that is no repeat of an earlier one.
func repeatIf(isRepeat func(cards []string, i, earlier int) bool) func([]string) int {
	return func(cards []string) int {
		answer := 52
		for i := range cards {
			isNew := true
			for j := range i {
				isNew = isNew && !isRepeat(cards, i, j)
			}
			if isNew {
				answer--
			}
		}
		return answer
	}
}

func sortedBy(compare func(a, b string) int) func([]string) int {
	return func(cards []string) int {
		slices.SortStableFunc(cards, compare)
		return 52 - len(slices.Compact(cards))
	}
}

// inTable marks the cards in a table, and counts its gaps from one rank to another.
func inTable(rankOf func(byte) int, from, to int) func([]string) int {
	return func(cards []string) (answer int) {
		var held [4][64]bool
		for _, card := range cards {
			held[strings.IndexByte("DCHS", card[0])][rankOf(card[1])] = true
		}
		for _, ranks := range held {
			answer += count(ranks[from:to+1], false)
		}
		return answer
	}
}

func numbered(number func(card string) int) func([]string) int {
	return func(cards []string) int { return 52 - distinct(cards, func(card string) any { return number(card) }) }
}

func aceLow(rank byte) int     { return 1 + strings.IndexByte("A23456789TJQK", rank) }
func suitOnly(card string) any { return card[0] }

func count[T comparable](items []T, wanted T) (n int) {
	for _, item := range items {
		if item == wanted {
			n++
		}
	}
	return n
}
