package puzzle

import (
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
)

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
	cardInProse = i18n.Text{
		EN: "{0} names a card among other words: keep only the card, or remove the line",
		ZH: "{0} 这句话里提到了一张牌：请只保留这张牌，或删去这一行",
	}
)

// describeSlip says why a token is not the card that was due.
func describeSlip(token *paste.Token) i18n.Message {
	switch {
	case token.Kind == paste.Reversed:
		return rankFirst.With(token.Span, token.Card)
	case token.Kind == paste.LoneRank, couldBeRank(token):
		return suitMissing.With(token.Span)
	case token.Kind == paste.LoneSuit, token.Kind == paste.Seat && token.Seat.String() == "S" && token.End == token.Start+1:
		return rankMissing.With(token.Span)
	case token.Kind == paste.Mention:
		return cardInProse.With(token.Span)
	}
	return notACard.With(token.Span)
}

func couldBeRank(token *paste.Token) bool {
	return token.Kind == paste.Number && token.Value >= 2 && token.Value <= 10
}

// isCardSized reports whether a token is short enough to be a mistyped card.
func isCardSized(token *paste.Token) bool { return token.End-token.Start <= len("S10") }
