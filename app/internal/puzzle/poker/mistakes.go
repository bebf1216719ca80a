package poker

import (
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

// A pokerSolver is a solution as students write them, right or wrong.
type pokerSolver struct {
	// key is what the program takes a card to be.
	key func(cards.Card) int
	// repeats returns how many of a card's copies the program takes off n. If
	// it is nil, the program takes off those that follow an equal card.
	repeats    func(copies int) int
	printsHeld bool
}

var rightPokerSolver = pokerSolver{
	key:     func(c cards.Card) int { return int(c) },
	repeats: func(copies int) int { return copies - 1 },
}

func (solver *pokerSolver) solve(s *answer) int {
	var keys [cards.DeckSize]int
	copies := map[int]int{}
	for card := range cards.Card(cards.DeckSize) {
		keys[card] = solver.key(card)
		copies[keys[card]] += s.tally.Copies(card)
	}
	held := len(s.cards)
	if solver.repeats == nil {
		for i := 1; i < len(s.cards); i++ {
			if keys[s.cards[i]] == keys[s.cards[i-1]] {
				held--
			}
		}
	} else {
		for _, count := range copies {
			if count > 0 {
				held -= solver.repeats(count)
			}
		}
	}
	if solver.printsHeld {
		return held
	}
	return cards.DeckSize - held
}

func (s *answer) Examiner() puzzle.Examiner {
	return &numberExaminer{answer: s.missing(), explain: func(printed int, progress progress.Func) []puzzle.Cause {
		return puzzle.Explain(rightPokerSolver, pokerFlaws(), func(solver *pokerSolver) (puzzle.Match, bool) {
			return puzzle.Match{}, solver.solve(s) == printed
		})
	}}
}

func pokerFlaws() []puzzle.Variant[pokerSolver] {
	var flaws []puzzle.Variant[pokerSolver]
	add := func(code string, what, fix i18n.Text, apply func(*pokerSolver)) {
		flaws = append(flaws, puzzle.Variant[pokerSolver]{Mistake: puzzle.Mistake{Code: code, What: what, Fix: fix}, Apply: apply})
	}

	useSet := i18n.Text{
		EN: "Mark each card in a set or a table, and count the different ones.",
		ZH: "用 set 或数组标记每张牌，再数出有多少种。",
	}
	add("duplicates-counted",
		i18n.Text{EN: "Every copy of a card is counted, as in 52 − n.", ZH: "重复的牌也算了进去，相当于 52 − n。"},
		useSet, func(s *pokerSolver) { s.repeats = func(int) int { return 0 } })
	add("held-not-missing",
		i18n.Text{EN: "The program prints the number of cards held.", ZH: "程序输出的是已有多少种牌。"},
		i18n.Text{EN: "Print 52 minus that number.", ZH: "应输出 52 减去这个数。"},
		func(s *pokerSolver) { s.printsHeld = true })
	add("adjacent-only",
		i18n.Text{EN: "Only duplicates next to each other are removed.", ZH: "只去掉了相邻的重复牌。"},
		i18n.Text{EN: "Sort before you remove duplicates, or use a set.", ZH: "先排序再去重，或改用 set。"},
		func(s *pokerSolver) { s.repeats = nil })
	add("triple-miscounted",
		i18n.Text{EN: "Every pair of equal cards is taken off, so three copies count as none.", ZH: "每一对相同的牌都被减了一次，三张相同的牌就多减了。"},
		useSet, func(s *pokerSolver) { s.repeats = func(copies int) int { return copies * (copies - 1) / 2 } })
	add("triple-miscounted",
		i18n.Text{EN: "A duplicated card is taken off only once, so three copies count as two.", ZH: "重复的牌只减了一次，三张相同的牌被算成了两种。"},
		useSet, func(s *pokerSolver) { s.repeats = func(copies int) int { return min(copies-1, 1) } })

	addKey := func(what i18n.Text, key func(suit, rank byte) int) {
		add("key-collision", what,
			i18n.Text{EN: "Use both characters as the key, or suit × 13 + rank.", ZH: "用完整的两个字符作为键，或用 花色 × 13 + 点数。"},
			func(s *pokerSolver) {
				s.key = func(c cards.Card) int { return key(c.Letters()) }
			})
	}
	addKey(i18n.Text{EN: "The suit is ignored, so cards of one rank count as one.", ZH: "没有区分花色，点数相同的牌被当成了同一张。"},
		func(_, rank byte) int { return int(rank) })
	addKey(i18n.Text{EN: "A card's key is the sum of its characters, which different cards share.", ZH: "用两个字符之和表示一张牌，不同的牌会撞在一起。"},
		func(suit, rank byte) int { return int(suit) + int(rank) })
	timesTen := i18n.Text{EN: "A card's key is suit × 10 + rank, which different cards share.", ZH: "用 花色 × 10 + 点数 表示一张牌，不同的牌会撞在一起。"}
	for _, suits := range puzzle.Permutations(suitLetters) {
		for _, ranks := range []string{rankLetters, cards.RankLetters} {
			addKey(timesTen, func(suit, rank byte) int {
				return strings.IndexByte(suits, suit)*10 + strings.IndexByte(ranks, rank)
			})
		}
	}
	return flaws
}
