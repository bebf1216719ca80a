package paste

import (
	"bytes"

	"cardtable/app/internal/i18n"
)

var ignored = i18n.Text{EN: "ignored", ZH: "已忽略"}

// The repairs that every puzzle shares. {0} is the text that was found.
var (
	otherEncoding = Repair{
		Found: i18n.Text{EN: "the text is saved as {0}", ZH: "文本的编码是 {0}"},
		Done:  i18n.Text{EN: "decoded", ZH: "已解码"},
	}
	otherLineEnds = Repair{
		Found: i18n.Text{EN: "a line ends in {0}", ZH: "行尾是 {0}"},
		Done:  i18n.Text{EN: `read as "\n"`, ZH: `已按 "\n" 处理`},
	}
	escapedLineEnd = Repair{
		Found: i18n.Text{EN: "a line end is spelt out with a backslash", ZH: "换行被写成了反斜杠转义"},
		Done:  i18n.Text{EN: "read as a line end", ZH: "已按换行处理"},
	}
	endOfFileMark = Repair{
		Found: i18n.Text{EN: "end-of-file character {0}", ZH: "有文件结束符 {0}"},
		Done:  ignored,
	}
	invisibleCharacter = Repair{
		Found: i18n.Text{EN: "invisible character {0}", ZH: "有不可见字符 {0}"},
		Done:  ignored,
	}
	unusualSpace = Repair{
		Found: i18n.Text{EN: "unusual space {0}", ZH: "有特殊空格 {0}"},
		Done:  i18n.Text{EN: "read as a plain space", ZH: "已按普通空格处理"},
	}
	htmlMarkup = Repair{
		Found: i18n.Text{EN: "HTML such as {0}", ZH: "有 {0} 这样的 HTML 标记"},
		Done:  i18n.Text{EN: "read as a browser shows it", ZH: "已按浏览器显示的样子处理"},
	}
	fullWidth = Repair{
		Found: i18n.Text{EN: "full-width characters such as {0}", ZH: "有 {0} 这样的全角字符"},
		Done:  i18n.Text{EN: "read as ASCII", ZH: "已按半角处理"},
	}
	lowerCase = Repair{
		Found: i18n.Text{EN: "lower case in {0}", ZH: "{0} 含有小写字母"},
		Done:  i18n.Text{EN: "read as upper case", ZH: "已按大写处理"},
	}
	tenInDigits = Repair{
		Found: i18n.Text{EN: "ten is written 10 in {0}", ZH: "{0} 把点数写成了 10"},
		Done:  i18n.Text{EN: "read as T", ZH: "已按 T 处理"},
	}
	suitSymbol = Repair{
		Found: i18n.Text{EN: "the suit is no letter in {0}", ZH: "{0} 的花色不是字母"},
		Done:  i18n.Text{EN: "read as C, D, H or S", ZH: "已按 C、D、H、S 处理"},
	}
	seatSpeltOut = Repair{
		Found: i18n.Text{EN: "the dealer {0} is spelt out", ZH: "发牌员写成了 {0}"},
		Done:  i18n.Text{EN: "read as N, E, S or W", ZH: "已按 N、E、S、W 处理"},
	}
	extraSpace = Repair{
		Found: i18n.Text{EN: "extra spaces or blank lines", ZH: "有多余的空格或空行"},
		Done:  ignored,
	}
	punctuation = Repair{
		Found: i18n.Text{EN: "punctuation such as {0}", ZH: "有 {0} 这样的标点"},
		Done:  ignored,
	}
	otherLineBreaks = Repair{
		Found: i18n.Text{EN: "lines are joined or split at {0}", ZH: "{0} 处的换行与题目格式不同"},
		Done:  i18n.Text{EN: "read in order all the same", ZH: "已按先后顺序读取"},
	}
	lineNumbers = Repair{
		Found: i18n.Text{EN: "line numbers", ZH: "有行号"},
		Done:  ignored,
	}
	surroundingText = Repair{
		Found: i18n.Text{EN: "text that is not input, such as {0}", ZH: "有不属于输入的文字，如 {0}"},
		Done:  ignored,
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

var quirkRepairs = [...]*Repair{&lowerCase, &tenInDigits, &suitSymbol, &seatSpeltOut, &otherLineBreaks}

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
		s.noticeGap(Span{token.gapStart, token.Start})
	}
}

// Skip leaves a token out of the input, and says so.
func (s *Source) Skip(token *Token) {
	if !s.hasForgiven(&surroundingText, token.Start) {
		s.Forgive(&surroundingText, token.Span, token.Span)
	}
}

// hasForgiven spares hot loops the cost of building arguments for Forgive.
func (s *Source) hasForgiven(repair *Repair, offset int) bool {
	earlier, ok := s.forgiven[repair]
	return ok && earlier.start <= offset
}

// noticeGap notes what stands between two tokens, but for one line end.
func (s *Source) noticeGap(gap Span) {
	between := s.folded[gap.Start:gap.End]
	if gap.Start > 0 && string(between) == "\n" {
		return
	}
	// The spaces round a label or a line number belong to it.
	decorated := bytes.IndexByte(between, markLabel) >= 0 || bytes.IndexByte(between, markLineNumber) >= 0
	var last *Repair
	for i := gap.Start; i < gap.End; i++ {
		var repair *Repair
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
		if repair != last && !s.hasForgiven(repair, i) {
			span := Span{i, runEnd(s.folded[:gap.End], i)}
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
