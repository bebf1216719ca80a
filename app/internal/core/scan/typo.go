package scan

import "cardtable/app/internal/core/i18n"

var (
	notACard = i18n.Text{
		EN: "{0} is no card: expected a suit (C, D, H, S) and then a rank (2-9, T, J, Q, K, A)",
		ZH: "{0} 不是一张牌，应为花色（C、D、H、S）加点数（2-9、T、J、Q、K、A）",
	}
	rankFirst = i18n.Text{
		EN: "{0} has its rank first, but the suit comes first: write {1}",
		ZH: "{0} 把点数写在了前面，应先写花色，写成 {1}",
	}
	suitMissing = i18n.Text{
		EN: "{0} has no suit: a card starts with its suit (C, D, H, S)",
		ZH: "{0} 缺少花色，每张牌都要以花色（C、D、H、S）开头",
	}
	rankMissing = i18n.Text{
		EN: "{0} has no rank: a suit is followed by a rank (2-9, T, J, Q, K, A)",
		ZH: "{0} 缺少点数，花色后面应有点数（2-9、T、J、Q、K、A）",
	}
)

var reversedCard = whole(rank + suit)

// HasRankFirst reports whether a token is a card that is written the wrong way round.
func (t *Text) HasRankFirst(token Token) bool {
	return reversedCard.matches(t.Letters(token))
}

// WhyNoCard says why a token is not the card that was due.
func (t *Text) WhyNoCard(token Token) i18n.Message {
	letters := t.Letters(token)
	switch {
	case t.HasRankFirst(token):
		return rankFirst.With(token.Span, cardOf(letters[len(letters)-1], letters[0]))
	case rankLength(letters) == len(letters):
		return suitMissing.With(token.Span)
	case len(letters) == 1 && isSuit(letters[0]):
		return rankMissing.With(token.Span)
	}
	return notACard.With(token.Span)
}
