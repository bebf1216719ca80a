package poker

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var (
	countMissing = text.Repair{
		Found: i18n.Text{EN: "the count before the cards is missing", ZH: "牌的前面缺少张数 n"},
		Done:  i18n.Text{EN: "taken as {0}", ZH: "已按 n = {0} 处理"},
	}
	notOnlyCards = i18n.Text{
		EN: "cannot tell what {0} is: without a count there may be only cards, in one letter case; write the count above the cards",
		ZH: "看不出 {0} 是什么；没有张数时，文本里只能有牌，大小写也要一致，所以请在牌的上面写上张数",
	}
	typoAndNoCount = i18n.Text{EN: "{0}; also write the count above the cards", ZH: "{0}；另外请在牌的上面写上张数"}
)

// readUncounted reads cards that have no count. Nothing vouches for them, so they
// are an input only if the text holds nothing else, but for an input's heading.
func (r *reader) readUncounted() {
	r.Doubtful = true
	other := r.text.FirstBesidesCards()
	for ; r.tokens.At(r.next).Count > 0; r.next++ {
		token := r.tokens[r.next]
		if other.Kind == scan.None {
			r.AcceptCards(token, 0, 1)
		}
		r.Cover(token)
		r.list = r.text.AppendCards(r.list, token)
	}
	r.Whole = len(r.list) >= cards.DeckSize
	switch other.Kind {
	case scan.None:
		r.NoteRepair(&countMissing, r.placeAt(r.first, 0), len(r.list))
	case scan.Typo:
		r.Fail(other.Span, typoAndNoCount.With(r.text.WhyNoCard(other)))
	default:
		r.Fail(other.Span, notOnlyCards.With(other.Span))
	}
}
