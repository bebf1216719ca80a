package diagnose

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
	"cardtable/app/internal/text"
)

// printingMistakes returns the mistakes that lie in how a regular transcript
// was printed, whichever cards it holds.
func (t *transcript) printingMistakes(p *format.Style, cut bool) []puzzle.Mistake {
	var mistakes []puzzle.Mistake
	add := func(code string, what, fix i18n.Phrase) {
		mistakes = append(mistakes, puzzle.Mistake{Code: code, What: what, Fix: fix})
	}

	printed := t.closestPuzzle(p)
	if printed != p {
		mistakes = append(mistakes, otherFormat(p, printed))
	}
	if deals := len(t.hands) / cards.NumSeats; len(t.hands) < t.maxHands && !cut {
		add("stops-early",
			i18n.Text{EN: "The output stops after deal {0} of {1}.", ZH: "共有 {1} 组，只输出了前 {0} 组。"}.With(deals, t.maxHands/cards.NumSeats),
			i18n.Text{EN: "Read deals in a loop until #, with room for any number.", ZH: "用循环一直读到 # 为止，数组不要按固定的组数开。"})
	}
	if t.runsOn {
		add("runs-on",
			i18n.Text{EN: "The output goes on after the last deal.", ZH: "最后一组之后还在继续输出。"},
			i18n.Text{EN: "Stop when the dealer read is #, or when the input ends.", ZH: "读到的发牌员是 # 或输入结束时，应立即退出循环。"})
	}
	if what, wrong := t.wrongBlankLines(printed); wrong {
		add("separator", what, blankLineRule(printed))
	}
	for _, drawn := range []habit[string]{t.upperBorder, t.lowerBorder} {
		if drawn.known && drawn.value != format.Border {
			add("border",
				i18n.Text{EN: "The border is printed as {0}.", ZH: "边框输出成了 {0}。"}.With(text.Quote([]byte(drawn.value))),
				i18n.Text{
					EN: `Type it yourself, "+---" 13 times and then "+": blogs mangle it.`,
					ZH: "请自己输入边框：13 个“+---”再加一个“+”。博客上的边框常被改坏。",
				})
			break
		}
	}
	if t.extraText {
		mistakes = append(mistakes, puzzle.ExtraText)
	}
	return mistakes
}

// closestPuzzle returns the puzzle of p's family that prints hands as t does.
// If that is not p, the blank lines at the end choose among its siblings.
func (t *transcript) closestPuzzle(p *format.Style) *format.Style {
	if p.Boxed == t.boxed {
		return p
	}
	closest := p
	for _, sibling := range format.Styles {
		if sibling.Boxed == t.boxed && (closest == p || sibling.BlankAtEnd == t.gap.blank) {
			closest = sibling
		}
	}
	return closest
}

// siblingByEnding explains an output that is right but for ending as a
// sibling's does. Most judges forgive that, so it is not named beside graver
// mistakes.
func (t *transcript) siblingByEnding(p *format.Style) []puzzle.Cause {
	if t.gap.blank == p.BlankAtEnd {
		return nil
	}
	for _, sibling := range format.Styles {
		if sibling.Boxed == t.boxed && sibling.BlankAtEnd == t.gap.blank {
			return []puzzle.Cause{{otherFormat(p, sibling)}}
		}
	}
	return nil
}

func otherFormat(wanted, printed *format.Style) puzzle.Mistake {
	return puzzle.Mistake{
		Code: "other-format",
		What: i18n.Text{EN: "This is the format of {0}.", ZH: "这是 {0} 的输出格式。"}.With(printed.Title),
		Fix: i18n.Text{
			EN: "Print the format of {0}, or choose {1} here if that is your puzzle.",
			ZH: "请改用 {0} 的格式；如果你做的就是 {1}，请在这里切换题目。",
		}.With(wanted.Title, printed.Title),
	}
}

func (t *transcript) wrongBlankLines(p *format.Style) (what i18n.Text, wrong bool) {
	between := t.blankBetween
	extraAtEnd := p.StrictJudge && !between.known && !t.gap.hasText && t.gap.blank > p.BlankAtEnd
	switch {
	case between.known && between.value < p.BlankBetween:
		return i18n.Text{EN: "There is no blank line between deals.", ZH: "两组之间没有空行。"}, true
	case between.value > p.BlankBetween, t.blankInside.value > 0, t.blankBefore > 0, extraAtEnd:
		return i18n.Text{EN: "There are extra blank lines.", ZH: "输出了多余的空行。"}, true
	}
	return i18n.Text{}, false
}

func blankLineRule(style *format.Style) i18n.Text {
	switch {
	case style.BlankBetween == 0:
		return i18n.Text{EN: "Print no blank lines at all.", ZH: "本题不输出任何空行。"}
	case style.BlankAtEnd == 0:
		return i18n.Text{EN: "Print one blank line between deals, and none elsewhere.", ZH: "只在两组之间输出一个空行。"}
	}
	return i18n.Text{EN: "Print one blank line after every deal, and none elsewhere.", ZH: "只在每组之后输出一个空行。"}
}
