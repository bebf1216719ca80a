package paste

import "cardtable/app/internal/i18n"

var (
	notACard = i18n.Text{
		EN: "{0} is no card: expected a suit (C, D, H, S) and then a rank (2-9, T, J, Q, K, A)",
		ZH: "{0} 不是一张牌：应为花色（C、D、H、S）加点数（2-9、T、J、Q、K、A）",
	}
	rankFirst = i18n.Text{
		EN: "{0} has its rank first, but the suit comes first: write {1}",
		ZH: "{0} 把点数写在了前面，应先写花色：{1}",
	}
	suitMissing = i18n.Text{
		EN: "{0} has no suit: a card starts with its suit (C, D, H, S)",
		ZH: "{0} 缺少花色：每张牌以花色（C、D、H、S）开头",
	}
	rankMissing = i18n.Text{
		EN: "{0} has no rank: a suit is followed by a rank (2-9, T, J, Q, K, A)",
		ZH: "{0} 缺少点数：花色后面应有点数（2-9、T、J、Q、K、A）",
	}
)

// WhyNoCard says why a token is not the card that was due.
func (t *Token) WhyNoCard() i18n.Message {
	switch {
	case t.Kind == Reversed:
		return rankFirst.With(t.Span, t.Card)
	case t.Kind == LoneRank, t.CouldBeRank():
		return suitMissing.With(t.Span)
	case t.Kind == LoneSuit, t.Kind == Seat && t.Seat.String() == "S" && t.End == t.Start+1:
		return rankMissing.With(t.Span)
	}
	return notACard.With(t.Span)
}

// CouldBeRank reports whether the token is a number from 2 to 10.
func (t *Token) CouldBeRank() bool {
	return t.Kind == Number && t.Value >= 2 && t.Value <= 10
}

// IsCardSized reports whether a token is short enough to be a mistyped card.
func (t *Token) IsCardSized() bool { return t.End-t.Start <= len("S10") }
