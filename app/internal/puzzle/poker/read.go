package poker

import (
	"bytes"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/text"
)

// This file reads and writes the input of counting puzzles: n, then n cards.

var (
	countMissing = text.Repair{
		Found: i18n.Text{EN: "the count before the cards is missing", ZH: "牌的前面缺少张数 n"},
		Done:  i18n.Text{EN: "taken as {0}", ZH: "已按 n = {0} 处理"},
	}
	countOutOfRange = text.Repair{
		Found: i18n.Text{EN: "n is {0}, but the statement says 1 ≤ n ≤ {1}", ZH: "n 是 {0}，而题目规定 1 ≤ n ≤ {1}"},
		Done:  i18n.Text{EN: "answered all the same", ZH: "仍然给出了答案"},
	}
	countMismatch = i18n.Text{
		EN: "the count says {0}, but {1} {1|card follows|cards follow}",
		ZH: "张数写的是 {0}，实际有 {1} 张牌",
	}
	countAlone = i18n.Text{
		EN: `the count says {0}, but no cards follow; if this is your program's output, it goes in "Check my output" on the page, or to "cardtable check"`,
		ZH: "张数写的是 {0}，但后面没有牌；如果这是程序的输出，请粘贴到页面的“对比我的输出”，或交给 cardtable check",
	}
	noCardList = i18n.Text{
		EN: "expected a count and that many cards, found {0}",
		ZH: "应为张数加相应数量的牌，实际是 {0}",
	}
)

// readExactCardList returns nil unless raw is the exact format, with 1 to
// maxCount cards.
func readExactCardList(raw []byte, maxCount int) []cards.Card {
	const lineLength = len("SA\n")
	head, body, _ := bytes.Cut(raw, []byte("\n"))
	count := len(body) / lineLength
	if count < 1 || count > maxCount || len(body)%lineLength != 0 || string(head) != strconv.Itoa(count) {
		return nil
	}
	list := make([]cards.Card, count)
	for i := range list {
		line := body[i*lineLength:]
		card, ok := cards.Parse(line[0], line[1])
		if !ok || line[2] != '\n' {
			return nil
		}
		list[i] = card
	}
	return list
}

// A cardListReader trusts a count that agrees with the cards. Without one,
// anything that might have been a card is an error.
type cardListReader struct {
	source   *paste.Source
	maxCount int

	list      []cards.Card
	count     paste.Token // of kind End if there is none
	previous  paste.Kind
	firstCard paste.Span
	surplus   paste.Span // the first card beyond the count
	reversed  bool

	// Skipped tokens: those that may have been cards, and all since the last card.
	suspects, trailing []paste.Token
}

func readCardList(source *paste.Source, maxCount int) []cards.Card {
	r := &cardListReader{source: source, maxCount: maxCount}
	for tokens := source.Tokens(); !source.GaveUp(); {
		token := tokens.Next()
		if token.Kind == paste.End {
			source.Accept(&token, true)
			break
		}
		r.take(&token)
		r.previous = token.Kind
	}
	if !source.Failed() {
		r.check()
	}
	return r.list
}

func (r *cardListReader) take(token *paste.Token) {
	switch {
	case token.Kind == paste.Card:
		r.takeCard(token)
	case token.Kind == paste.Number && r.countIsDue():
		if r.count.Kind == paste.Number {
			r.source.Skip(&r.count)
		}
		r.count, r.trailing = *token, nil
		r.source.Accept(token, true)
	case token.Kind.Damaged(), token.Kind == paste.Seat, token.Kind == paste.Number && token.Glued() && r.previous == paste.Card:
		// Writing the rank first is one habit, not a typo in each card.
		isHabit := r.reversed && token.Kind == paste.Reversed
		if !isHabit && !(token.Glued() && r.previous.Damaged()) {
			r.fail(token)
		}
		r.reversed = r.reversed || token.Kind == paste.Reversed
	default:
		r.source.Skip(token)
		if len(r.trailing) <= text.MaxListed {
			r.trailing = append(r.trailing, *token)
		}
	}
}

// countIsDue lets a number replace an earlier one that belonged to a title.
func (r *cardListReader) countIsDue() bool {
	return len(r.list) == 0 && !r.source.Failed() &&
		(r.count.Kind == paste.End || r.count.Value > r.maxCount || r.previous != paste.Number)
}

func (r *cardListReader) takeCard(token *paste.Token) {
	r.source.Accept(token, true)
	if len(r.list) == 0 {
		r.firstCard = token.Span
	}
	if len(r.list) == r.count.Value {
		r.surplus = token.Span
	}
	started := len(r.list) > 0 || r.count.Kind == paste.Number
	for _, skipped := range r.trailing {
		if skipped.CouldBeRank() {
			r.fail(&skipped)
		} else if (started || mayBeCard(&skipped)) && len(r.suspects) <= text.MaxListed {
			r.suspects = append(r.suspects, skipped)
		}
	}
	r.list, r.trailing = append(r.list, token.Card), r.trailing[:0]
}

// mayBeCard judges a skipped token that stands before or after all the cards.
func mayBeCard(token *paste.Token) bool {
	switch token.Kind {
	case paste.Mention:
		return true
	case paste.Text:
		return token.IsCardSized()
	}
	return token.CouldBeRank()
}

func (r *cardListReader) check() {
	for _, skipped := range r.trailing {
		if mayBeCard(&skipped) || skipped.Kind == paste.Text && !skipped.StartsLine {
			r.suspects = append(r.suspects, skipped)
		}
	}
	counted, have := r.count.Kind == paste.Number, len(r.list)
	switch {
	case !counted && have == 0:
		r.source.Fail(r.source.Sample(), noCardList.With(r.source.Sample()))
	case !counted && len(r.suspects) == 0:
		r.source.Forgive(&countMissing, r.firstCard, have)
		r.checkRange(r.firstCard)
	case !counted, have < r.count.Value && have+len(r.suspects) == r.count.Value:
		for _, suspect := range r.suspects {
			r.fail(&suspect)
		}
	case have == r.count.Value:
		r.checkRange(r.count.Span)
	case have == 0:
		r.source.Fail(r.count.Span, countAlone.With(r.count.Span))
	case have < r.count.Value:
		r.source.Fail(r.count.Span, countMismatch.With(r.count.Span, have))
	default:
		r.source.Fail(r.surplus, countMismatch.With(r.count.Span, have))
	}
}

func (r *cardListReader) checkRange(span paste.Span) {
	if n := len(r.list); n < 1 || n > r.maxCount {
		r.source.Warn(&countOutOfRange, span, n, r.maxCount)
	}
}

func (r *cardListReader) fail(token *paste.Token) { r.source.Fail(token.Span, token.WhyNoCard()) }
