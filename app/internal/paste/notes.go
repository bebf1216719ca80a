package paste

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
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
	lineNumbers = text.Repair{
		Found: i18n.Text{EN: "line numbers", ZH: "有行号"},
		Done:  text.Ignored,
	}
	commentMarks = text.Repair{
		Found: i18n.Text{EN: "the lines start with #", ZH: "每行开头有 #"},
		Done:  text.Ignored,
	}
	surroundingText = text.Repair{
		Found: i18n.Text{EN: "text that is not input, such as {0}", ZH: "有不属于输入的文字，如 {0}"},
		Done:  text.Ignored,
	}
)

// quirks are the ways in which a token differs from the exact format.
type quirks uint8

const (
	quirkLowerCase quirks = 1 << iota
	quirkTen
	quirkSymbol
	quirkSpeltOut
	quirkSplit
)

var quirkRepairs = [...]*text.Repair{&lowerCase, &tenInDigits, &suitSymbol, &seatSpeltOut, &otherLineBreaks}

// quirksOf returns those of a card's two letters.
func quirksOf(suit, rank byte) (found quirks) {
	if isLower(suit) || isLower(rank) {
		found |= quirkLowerCase
	}
	if isSuitMark(suit) {
		found |= quirkSymbol
	}
	return found
}

// Notes is a log that knows what tokens needed repairing, and what part of the
// text those of the input cover.
type Notes struct {
	text.Log
	// Span reaches from the input's first token to its last.
	Span    Span
	noticed quirks
}

// Accept takes a token as part of the input and notes what had to be repaired
// in and before it. startsLine says if the exact format breaks the line there.
func (n *Notes) Accept(tokens *Tokens, token *Token, startsLine bool) {
	found := token.quirks
	if token.StartsLine != startsLine && n.Span.End > 0 {
		found |= quirkSplit
	}
	if fresh := found &^ n.noticed; fresh != 0 {
		n.noticed |= fresh
		for i, repair := range quirkRepairs {
			if fresh&(1<<i) != 0 {
				n.Forgive(repair, token.Span, token.Span)
			}
		}
	}
	// What parts the input from the text before it is no part of either.
	if token.gapStart < token.Start && (n.Span.End > 0 || token.gapStart == 0) {
		n.noticeGap(tokens.source.Folded(), Span{Start: token.gapStart, End: token.Start})
	}
	n.Cover(token.Span)
}

// AcceptRun follows [Notes.Accept] of a card. It takes the next cards of that word
// into run, without the cost of tokens, for as long as there is nothing new to note.
// It returns how many it took, each of two bytes.
func (n *Notes) AcceptRun(tokens *Tokens, run []cards.Card) (count int) {
	if tokens.shape.reversed || tokens.offset >= tokens.wordEnd {
		return 0
	}
	word := tokens.Text(tokens.offset, tokens.wordEnd)
	for ; count < len(run) && len(word) >= len("SA"); count, word = count+1, word[len("SA"):] {
		card, ok := cards.Parse(plainLetters[word[0]], plainLetters[word[1]])
		if !ok || quirksOf(word[0], word[1])&^n.noticed != 0 {
			break
		}
		run[count] = card
	}
	if count > 0 {
		tokens.offset, tokens.afterSplit = tokens.offset+count*len("SA"), false
		n.Span.End = tokens.offset
	}
	return count
}

// Cover extends the input's span.
func (n *Notes) Cover(span Span) {
	if n.Span.End == 0 {
		n.Span = span
	}
	n.Span = Span{Start: min(n.Span.Start, span.Start), End: max(n.Span.End, span.End)}
}

// Skip leaves the words out of the input, and says so.
func (n *Notes) Skip(words Words) {
	if len(words) > 0 && !n.HasForgiven(&surroundingText, words[0].Start) {
		line := words.Lines()[0].Span()
		n.Forgive(&surroundingText, line, line)
	}
}

// Finish notes, once an input has been chosen, what folding repaired in it and
// that text stands round it. rest is where its parser stopped.
func (n *Notes) Finish(source *text.Source, rest Tokens) {
	span := Span{End: len(source.Folded())}
	if before := NewTokens(source); before.Peek().End <= n.Span.Start {
		n.Skip(before.line(n.Span.Start))
		span.Start = n.Span.Start
	}
	if next := rest.Peek(); next.Kind == End {
		n.noticeGap(source.Folded(), Span{Start: next.gapStart, End: next.Start})
	} else {
		n.Skip(rest.line(span.End))
		span.End = n.Span.End
	}
	n.ForgiveFolding(source, span)
}

// line reads the first few tokens of a line, up to an offset.
func (t *Tokens) line(end int) Words {
	words := Words{t.Next()}
	for len(words) < MaxLead && !t.EndsLine() && t.Peek().End <= end {
		words = append(words, t.Next())
	}
	return words
}

// noticeGap notes what stands between two tokens, but for one line end.
func (n *Notes) noticeGap(folded []byte, gap Span) {
	between := folded[gap.Start:gap.End]
	if gap.Start > 0 && string(between) == "\n" {
		return
	}
	// The spaces and punctuation round a line's number or mark belong to it.
	decorated := slices.ContainsFunc(between, func(b byte) bool { return classes[b] != classGap })
	var last *text.Repair
	for i := gap.Start; i < gap.End; i++ {
		var repair *text.Repair
		switch b := folded[i]; {
		case b == '#':
			repair = &commentMarks
		case isDigit(b):
			repair = &lineNumbers
		case decorated, b == '\n' && at(folded, i-1) != '\n':
			continue
		case b == ' ', b == '\n':
			repair = &extraSpace
		default:
			repair = &punctuation
		}
		if repair != last && !n.HasForgiven(repair, i) {
			span := Span{Start: i, End: runEnd(folded[:gap.End], i)}
			n.Forgive(repair, span, span)
		}
		last = repair
	}
}
