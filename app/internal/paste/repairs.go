package paste

import (
	"bytes"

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

// Accept takes a token as part of the input and notes what had to be repaired
// in and before it. startsLine says if the exact format breaks the line there.
func (s *Source) Accept(token *Token, startsLine bool) {
	found := token.quirks
	if token.StartsLine != startsLine && token.Kind != End {
		found |= quirkSplit
	}
	if fresh := found &^ s.noticed; fresh != 0 {
		s.noticed |= fresh
		for i, repair := range quirkRepairs {
			if fresh&(1<<i) != 0 {
				s.Forgive(repair, token.Span, token.Span)
			}
		}
	}
	if token.gapStart < token.Start {
		s.noticeGap(Span{Start: token.gapStart, End: token.Start})
	}
}

// Skip leaves a token out of the input, and says so.
func (s *Source) Skip(token *Token) {
	if !s.HasForgiven(&surroundingText, token.Start) {
		s.Forgive(&surroundingText, token.Span, token.Span)
	}
}

// noticeGap notes what stands between two tokens, but for one line end.
func (s *Source) noticeGap(gap Span) {
	between := s.folded[gap.Start:gap.End]
	if gap.Start > 0 && string(between) == "\n" {
		return
	}
	// The spaces round a label or a line number belong to it.
	decorated := bytes.IndexByte(between, markLabel) >= 0 || bytes.IndexByte(between, markLineNumber) >= 0
	var last *text.Repair
	for i := gap.Start; i < gap.End; i++ {
		var repair *text.Repair
		switch b := s.folded[i]; {
		case b == markLabel:
			repair = &surroundingText
		case b == markLineNumber:
			repair = &lineNumbers
		case decorated, b == '\n' && at(s.folded, i-1) != '\n':
			continue
		case b == ' ', b == '\n':
			repair = &extraSpace
		default:
			repair = &punctuation
		}
		if repair != last && !s.HasForgiven(repair, i) {
			span := Span{Start: i, End: runEnd(s.folded[:gap.End], i)}
			s.Forgive(repair, span, span)
		}
		last = repair
	}
}

// runEnd returns the end of the run of equal bytes that starts at i.
func runEnd(text []byte, i int) int {
	for b := text[i]; i < len(text) && text[i] == b; {
		i++
	}
	return i
}
