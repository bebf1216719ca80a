package pokercheck

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

var (
	sameEachTime = i18n.Text{EN: "It printed {0} for each of the {1} inputs.", ZH: "试过的 {1} 份输入，它都输出 {0}。"}
	wrongAlone   = i18n.Text{EN: "With one card, it is wrong just for {0}.", ZH: "只有一张牌时，出错的是 {0}。"}
	onlyRepeats  = i18n.Text{EN: "It is right on this input once the repeats are taken out.", ZH: "把这份输入里重复的牌去掉，它就能答对。"}
	traceByHand  = i18n.Text{EN: "Follow your program by hand on this input.", ZH: "请用这份输入，手动模拟一遍你的程序。"}
)

// isConstant reports whether a program has printed one number for several inputs.
// Many mistakes would do that, so it points to none.
func isConstant(observations []observation) bool {
	const enough = 3
	differs := func(o observation) bool { return o.number != observations[0].number }
	return len(observations) >= enough && !slices.ContainsFunc(observations, differs)
}

// factsOf says what the observations have shown, beside an input on which the
// program fails. It claims nothing of inputs that were not tried.
func factsOf(observations []observation, shown input) (facts []i18n.Phrase) {
	if isConstant(observations) {
		return []i18n.Phrase{sameEachTime.With(observations[0].number, len(observations))}
	}
	var triedAlone, failsAlone cards.Set
	for _, o := range observations {
		if !o.isWrong() && hasRepeats(shown) && slices.Equal(o.input, withoutRepeats(shown)) {
			facts = []i18n.Phrase{onlyRepeats}
		}
		if len(o.input) == 1 {
			triedAlone.Add(o.input[0])
			if o.isWrong() {
				failsAlone.Add(o.input[0])
			}
		}
	}
	if triedAlone == cards.FullDeck && failsAlone != 0 && failsAlone != cards.FullDeck {
		facts = append(facts, wrongAlone.With(cardNames(failsAlone)))
	}
	return facts
}

// withoutRepeats keeps the first copy of each card.
func withoutRepeats(in input) (different input) {
	var seen cards.Set
	for _, card := range in {
		if !seen.Has(card) {
			seen.Add(card)
			different = append(different, card)
		}
	}
	return different
}
