package scan

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// The repairs that every puzzle shares. {0} is the text that was found.
var (
	lowerCase = text.Repair{
		Found: i18n.Text{EN: "lower case in {0}", ZH: "{0} 含有小写字母"},
		Done:  i18n.Text{EN: "read as upper case", ZH: "已按大写处理"},
	}
	tenInDigits = text.Repair{
		Found: i18n.Text{EN: "ten is written 10 in {0}", ZH: "{0} 把点数写成了 10"},
		Done:  i18n.Text{EN: "read as T", ZH: "已按 T 处理"},
	}
	suitSymbol = text.Repair{
		Found: i18n.Text{EN: "the suit is no letter in {0}", ZH: "{0} 的花色不是字母"},
		Done:  i18n.Text{EN: "read as C, D, H or S", ZH: "已按 C、D、H、S 处理"},
	}
	seatSpeltOut = text.Repair{
		Found: i18n.Text{EN: "the dealer {0} is spelt out", ZH: "发牌员写成了 {0}"},
		Done:  i18n.Text{EN: "read as N, E, S or W", ZH: "已按 N、E、S、W 处理"},
	}
	extraSpace = text.Repair{
		Found: i18n.Text{EN: "extra spaces or blank lines", ZH: "有多余的空格或空行"},
		Done:  text.Ignored,
	}
	punctuation = text.Repair{
		Found: i18n.Text{EN: "punctuation such as {0}", ZH: "有 {0} 这样的标点"},
		Done:  text.Ignored,
	}
	otherLineBreaks = text.Repair{
		Found: i18n.Text{EN: "lines are joined or split at {0}", ZH: "{0} 处的换行与题目格式不同"},
		Done:  i18n.Text{EN: "read in order all the same", ZH: "已按先后顺序读取"},
	}
	lineMarks = text.Repair{
		Found: i18n.Text{EN: "numbers or # before the lines", ZH: "每行开头有行号或 #"},
		Done:  text.Ignored,
	}
	furtherCard = text.Repair{
		Found: i18n.Text{EN: "{0} follows the last card, and may be meant as one more", ZH: "最后一张牌后面的 {0} 可能也是一张牌"},
		Done:  i18n.Text{EN: "not read, as the number of cards is right without it", ZH: "张数已经对上，所以没有读取"},
	}
	surroundingText = text.Repair{
		Found: i18n.Text{EN: "text that is not input, such as {0}", ZH: "有不属于输入的文字，如 {0}"},
		Done:  text.Ignored,
	}
)

// Notes is the log of one input. A parser hands it each token, in the order of
// the text, and it notes how they differ from the judge's exact format.
type Notes struct {
	text.Log
	// Span reaches from the input's first token to its last.
	Span Span
	text *Text
}

// NewNotes returns an empty log for an input in t.
func (t *Text) NewNotes() Notes { return Notes{text: t} }

// Cover extends the input over a token, and notes nothing.
func (n *Notes) Cover(token Token) {
	if n.Span.End == 0 {
		n.Span.Start = token.Start
	}
	n.Span.End = token.End
}

// Skip notes that tokens within the input are no part of it.
func (n *Notes) Skip(tokens Tokens) {
	if len(tokens) > 0 {
		n.NoteOtherText(tokens)
		n.Cover(tokens.Last())
	}
}

// NoteOtherText notes that the first line of some tokens is no part of the input.
func (n *Notes) NoteOtherText(tokens Tokens) {
	n.note(&surroundingText, tokens.LineOf(0).Span())
}

// WarnOfFurtherCard warns if the token after a complete set of cards may be one
// more: a typo that starts with a suit, or a word such as "HAST" in capitals.
func (n *Notes) WarnOfFurtherCard(next Token) {
	isMistyped := next.Kind == Typo && isSuit(n.text.Letters(next)[0])
	isInCapitals := next.MayBeWord && !hasSmallLetter(n.text.Letters(next))
	if isMistyped || isInCapitals && !next.AmongWords {
		n.Warn(&furtherCard, next.Span, next.Span)
	}
}

// Accept takes in a token that has a line to itself in the exact format.
func (n *Notes) Accept(token Token) {
	switch letters := n.text.Letters(token); {
	case token.Kind == Seat && len(letters) > 1:
		n.note(&seatSpeltOut, token.Span)
	case hasSmallLetter(letters):
		n.note(&lowerCase, token.Span)
	}
	n.acceptPlace(Place{Span: token.Span, StartsLine: token.StartsLine}, true)
}

// AcceptCards takes in a Cards token. In the exact format, perLine cards stand
// on a line, and the token's first card has the given index among them.
func (n *Notes) AcceptCards(token Token, index, perLine int) {
	for place := range n.text.Places(token) {
		if !n.text.ReportProgress(place.Start) {
			return
		}
		letters := n.text.Folded()[place.Start:place.End]
		suit, rank := letters[0], letters[len(letters)-1]
		if isSmall(suit) || isSmall(rank) {
			n.note(&lowerCase, place.Span)
		}
		if isSuitSymbol(suit) {
			n.note(&suitSymbol, place.Span)
		}
		if !isRank(rank) {
			n.note(&tenInDigits, place.Span)
		}
		if token.isSplit {
			n.note(&otherLineBreaks, place.Span)
		}
		n.acceptPlace(place, index%perLine == 0)
		index++
	}
}

// acceptPlace notes what stands before a place. startsLine says whether the
// exact format breaks the line there.
func (n *Notes) acceptPlace(place Place, startsLine bool) {
	if n.Span.End > 0 {
		n.noteGap(Span{Start: n.Span.End, End: place.Start})
		if place.StartsLine != startsLine {
			n.note(&otherLineBreaks, place.Span)
		}
	}
	n.Cover(Token{Span: place.Span})
}

// NoteEdges notes the gaps between the input and the edges of the text, where
// nothing else stands there, and what folding has repaired in the input.
func (n *Notes) NoteEdges() {
	all, span := n.text.Tokens.Span(), n.Span
	if span.Start == all.Start {
		n.noteGap(Span{End: span.Start})
		span.Start = 0
	}
	if span.End == all.End {
		n.noteGap(Span{Start: span.End, End: len(n.text.Folded())})
		span.End = len(n.text.Folded())
	}
	n.NoteFolding(n.text.Source, span)
}

// noteGap notes what stands between two tokens, but for one line end.
func (n *Notes) noteGap(gap Span) {
	folded := n.text.Folded()[:gap.End]
	if gap.Start > 0 && string(folded[gap.Start:]) == "\n" {
		return
	}
	// The spaces and punctuation round a line's number or comment mark belong to it.
	hasMargin := slices.ContainsFunc(folded[gap.Start:], func(b byte) bool { return !isGap(b) })
	for i := gap.Start; i < gap.End && n.text.ReportProgress(i); i++ {
		var repair *text.Repair
		switch b := folded[i]; {
		case b == '#', isDigit(b):
			repair = &lineMarks
		case hasMargin, b == '\n' && at(folded, i-1) != '\n':
			continue
		case b == ' ', b == '\n':
			repair = &extraSpace
		default:
			repair = &punctuation
		}
		if !n.HasNoted(repair, i) {
			n.note(repair, Span{Start: i, End: runEnd(folded, i)})
		}
	}
}

// note notes a repair whose message quotes the text at a span.
func (n *Notes) note(repair *text.Repair, span Span) {
	if !n.HasNoted(repair, span.Start) {
		n.NoteRepair(repair, span, span)
	}
}

// runEnd returns the end of the run of equal bytes that starts at i.
func runEnd(folded []byte, i int) int {
	return skip(folded, i, func(b byte) bool { return b == folded[i] })
}
