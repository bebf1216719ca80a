package pokercheck

import (
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
)

// The codes of this puzzle's mistakes.
const (
	duplicatesCountedCode finding.Code = "duplicates-counted"
	adjacentOnlyCode      finding.Code = "adjacent-only"
	tripleMiscountedCode  finding.Code = "triple-miscounted"
	duplicateDroppedCode  finding.Code = "duplicate-dropped"
	removalSkipsCode      finding.Code = "removal-skips"
	keyCollisionCode      finding.Code = "key-collision"
	cardIgnoredCode       finding.Code = "card-ignored"
	positionIgnoredCode   finding.Code = "position-ignored"
	offsetCode            finding.Code = "offset"
	heldNotMissingCode    finding.Code = "held-not-missing"
)

var heldNotMissing = finding.Mistake{
	Code: heldNotMissingCode,
	What: i18n.Text{EN: "The program prints the number of cards held.", ZH: "程序输出的是已经有多少种牌，而题目问的是还缺多少张。"},
	Fix:  i18n.Text{EN: "Print 52 minus that number.", ZH: "应输出 52 减去这个数。"},
}

// causesOf names the mistakes of the programs, with examples from the input on
// show. Programs that differ only in collisions that go unmentioned make one cause.
func causesOf(programs []program, shown input) (causes []finding.Cause) {
	type identity struct {
		program
		collision
	}
	isNamed := map[identity]bool{}
	for _, p := range programs {
		id := identity{program: p}
		if p.numbering != nil {
			id.numbering, id.collision = nil, p.numbering.collision(shown)
		}
		if !isNamed[id] {
			isNamed[id] = true
			causes = append(causes, p.cause(shown))
		}
	}
	return causes
}

func (p program) cause(shown input) (cause finding.Cause) {
	if p.printsHeld {
		cause = append(cause, heldNotMissing)
	}
	if p.positions != nil {
		fix := i18n.Text{EN: "Check that your loops run over all n cards.", ZH: "检查循环是否正好处理了 n 张牌。"}
		cause = append(cause, finding.Mistake{Code: positionIgnoredCode, What: p.positions.what, Fix: fix})
	}
	if p.ignored != 0 {
		cause = append(cause, ignoredMistake(p.ignored, p.skipped))
	}
	if p.numbering != nil {
		cause = append(cause, p.numbering.collision(shown).mistake())
	}
	if p.counting != nil {
		cause = append(cause, p.counting.mistake)
	}
	if p.offset != 0 {
		cause = append(cause, offsetMistake(p.offset))
	}
	return cause
}

func offsetMistake(offset int) finding.Mistake {
	what := i18n.Text{EN: "The answer is always {0} too high.", ZH: "程序输出的数总是比正确答案大 {0}。"}.With(offset)
	if offset < 0 {
		what = i18n.Text{EN: "The answer is always {0} too low.", ZH: "程序输出的数总是比正确答案小 {0}。"}.With(-offset)
	}
	return finding.Mistake{Code: offsetCode, What: what, Fix: i18n.Text{
		EN: "A deck has 4 × 13 = 52 cards: check that number, where your count starts, and the bounds of your loops.",
		ZH: "一副牌是 4 × 13 = 52 张：检查这个数、计数变量的初值，以及循环的范围。",
	}}
}

func ignoredMistake(ignored cards.Set, skipped bool) finding.Mistake {
	var letters i18n.List[string]
	for letter := range strings.SplitSeq(poker.Suits+poker.Ranks, "") {
		if whole := cardsWith(letter); ignored&whole == whole {
			letters = append(letters, letter)
		}
	}
	deck := poker.BySuit.Deck()
	var names i18n.Phrase = i18n.List[cards.Card](filter(deck[:], ignored.Has))
	if sizeOf(ignored) > cards.NumSuits { // so many are always whole suits or ranks
		names = i18n.Text{EN: "The cards with {0}", ZH: "{0} 这类牌"}.With(letters)
	}

	what := i18n.Text{EN: "{0} {1|is|are} never counted.", ZH: "程序一直没有统计 {0}。"}
	var fix i18n.Phrase = i18n.Text{EN: "Look at the number that you give such a card, and at the bounds of your loops.", ZH: "检查这些牌的编号，以及循环的范围。"}
	switch {
	case skipped:
		what = i18n.Text{EN: "{0} {1|is|are} never counted as missing.", ZH: "程序漏数了 {0}：就算缺了，也没有计入答案。"}
		fix = i18n.Text{EN: "The loop that counts must run over all 4 suits and all 13 ranks.", ZH: "统计时，循环要走遍 4 种花色和 13 种点数。"}
	case letters != nil:
		fix = i18n.Text{EN: "Look at how you read {0}, and at the bounds of your loops.", ZH: "检查 {0} 是怎么读入的，以及循环的范围。"}.With(letters)
	}
	return finding.Mistake{Code: cardIgnoredCode, What: what.With(names, sizeOf(ignored)), Fix: fix}
}

// A collision is what is said of a numbering.
type collision struct {
	// letters are the suits or ranks that it confuses. They are empty if it is more intricate.
	letters string
	// a and b are two cards with the same number.
	a, b cards.Card
}

func (c collision) mistake() finding.Mistake {
	m := finding.Mistake{Code: keyCollisionCode, Fix: i18n.Text{
		EN: "Tell cards apart by both characters, or by suit × 13 + rank.",
		ZH: "用完整的两个字符来区分牌，或者用“花色 × 13 + 点数”给牌编号。",
	}}
	switch c.letters {
	case "":
		m.What = i18n.Text{EN: "Different cards count as one, such as {0} and {1}.", ZH: "不同的牌被当成了同一张，比如 {0} 和 {1}。"}.With(c.a, c.b)
	case poker.Suits:
		m.What = i18n.Text{EN: "The suit is ignored, so cards of one rank count as one.", ZH: "程序没有区分花色，把点数相同的牌当成了同一张。"}
	case poker.Ranks:
		m.What = i18n.Text{EN: "The rank is ignored, so cards of one suit count as one.", ZH: "程序没有区分点数，把花色相同的牌当成了同一张。"}
	default:
		list := i18n.List[string](strings.Split(c.letters, ""))
		m.What = i18n.Text{EN: "{0} are not told apart: {1} and {2} count as one card.", ZH: "程序没有区分 {0}，把 {1} 和 {2} 当成了同一张牌。"}.With(list, c.a, c.b)
		m.Fix = i18n.Text{EN: "Check that each of them gets a number of its own.", ZH: "检查它们在程序里是不是用了同一个编号。"}
	}
	return m
}

// collision finds two cards with the same number, in the input if it has such.
func (n *numbering) collision(in input) collision {
	deck := poker.BySuit.Deck()
	numbered := map[cards.Card]cards.Card{}
	for _, card := range slices.Concat(in, deck[:]) {
		if earlier, ok := numbered[n.first[card]]; ok && earlier != card {
			return collision{n.confused, earlier, card}
		}
		numbered[n.first[card]] = card
	}
	return collision{}
}
