package text

import (
	"slices"

	"cardtable/app/internal/core/i18n"
)

// Ignored is what is done about most things that are no part of an input.
var Ignored = i18n.Text{EN: "ignored", ZH: "已忽略"}

// The repairs of decoding and folding. {0} is the text that was found.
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
		Found: i18n.Text{EN: "a line end is spelt out with a backslash", ZH: "换行被写成了反斜杠加字母"},
		Done:  i18n.Text{EN: "read as a line end", ZH: "已按换行处理"},
	}
	invisibleCharacter = Repair{
		Found: i18n.Text{EN: "invisible character {0}", ZH: "有不可见字符 {0}"},
		Done:  Ignored,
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
)

// NoteFolding notes the encoding of s, and what folding repaired in a span. It
// finds the first place of each repair by folding the span again.
func (l *Log) NoteFolding(s *Source, span Span) {
	if s.encoding != "" {
		l.NoteRepair(&otherEncoding, Span{}, s.encoding)
	}
	// Characters that fold to nothing count as within a span that reaches the text's edge.
	c := s.checkpoints[0]
	if span.Start > 0 {
		c, _ = s.locate(span.Start)
	}
	isWithin := func() bool {
		return c.offset < len(s.text) && (c.folded < span.End || span.End == len(s.folded))
	}
	var scratch [checkpointGap]byte
	unseen := slices.Clone(s.repairs)
	for len(unseen) > 0 && isWithin() && s.ReportProgress(c.offset) {
		from := c
		maxRun := min(len(scratch), max(1, span.End-c.folded))
		_, repair := c.advance(s.text, scratch[:0], maxRun)
		if i := slices.Index(unseen, repair); i >= 0 {
			unseen = slices.Delete(unseen, i, i+1)
			found := repair.Found.With(Quote(s.text[from.offset:c.offset]))
			l.notes = append(l.notes, entry{Note, Span{from.folded, c.folded}, found, repair, &[2]cursor{from, c}})
		}
	}
}
