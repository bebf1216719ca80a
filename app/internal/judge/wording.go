package judge

import (
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// The headings that the page and the command line share.
var (
	ExpectedLabel = i18n.Text{EN: "Expected", ZH: "期望"}
	GotLabel      = i18n.Text{EN: "Yours", ZH: "我的"}
	EndOfOutput   = i18n.Text{EN: "(end of output)", ZH: "（输出已结束）"}
	CausesLabel   = i18n.Text{EN: "Possible causes", ZH: "可能原因"}
	// AlsoLabel joins the mistakes of one cause.
	AlsoLabel = i18n.Text{EN: "and", ZH: "并且"}
)

// In returns the verdict's name.
func (v Verdict) In(lang i18n.Lang) string {
	switch v {
	case Exact:
		return i18n.Text{EN: "Exact", ZH: "完全一致"}.In(lang)
	case Accepted:
		return i18n.Text{EN: "Accepted", ZH: "通过"}.In(lang)
	case Presentation:
		return i18n.Text{EN: "Presentation error", ZH: "格式错误"}.In(lang)
	}
	return i18n.Text{EN: "Wrong answer", ZH: "答案错误"}.In(lang)
}

// Meaning says which judges would accept the output.
func (r *Report) Meaning() i18n.Text {
	strict := r.solution.Puzzle.StrictJudge
	switch {
	case r.Verdict == Exact:
		return i18n.Text{EN: "The bytes are the same, so every judge accepts it.", ZH: "逐字节相同，所有评测机都会通过。"}
	case r.Verdict == Accepted && r.Difference == nil:
		return i18n.Text{EN: "The text is the same, so every judge accepts it.", ZH: "内容完全相同，所有评测机都会通过。"}
	case r.Verdict == Accepted && strict:
		return i18n.Text{EN: "Only CRLF line ends differ, which UVa accepts.", ZH: "只有行尾的 CRLF 不同，UVa 会通过。"}
	case r.Verdict == Accepted:
		return i18n.Text{
			EN: "Only line ends, trailing spaces or final newlines differ. Luogu, CSP, Hydro and HUSTOJ accept that; POJ reportedly does.",
			ZH: "只有换行符、行尾空格或末尾空行不同。洛谷、CSP、Hydro 和 HUSTOJ 都会通过，POJ 据说也会。",
		}
	case r.Verdict == Presentation && strict:
		return i18n.Text{
			EN: "Only white space differs, but UVa is reported to reject even a trailing space or a missing final newline.",
			ZH: "只有空白不同，但 UVa 据说很严格，行尾多一个空格或末尾少一个换行都不能通过。",
		}
	case r.Verdict == Presentation:
		return i18n.Text{
			EN: "Only white space differs. POJ and HUSTOJ say PE and Luogu says WA; Kattis and DOMjudge accept it if the tokens are the same.",
			ZH: "只有空白不同。POJ 和 HUSTOJ 判 PE，洛谷判 WA；只要各项内容相同，Kattis 和 DOMjudge 会通过。",
		}
	}
	return i18n.Text{EN: "No judge accepts it.", ZH: "任何评测机都不会通过。"}
}

// Sentence says where the difference is.
func (d *Difference) Sentence() i18n.Message {
	position := text.Position{Line: d.Line, Column: d.Column}
	if d.Where == nil {
		return i18n.Text{EN: "{0}", ZH: "{0}"}.With(position)
	}
	return i18n.Text{EN: "{0} ({1})", ZH: "{0}（{1}）"}.With(d.Where, position)
}

// Headline is [Difference.Sentence] with its heading.
func (d *Difference) Headline() i18n.Message {
	return i18n.Text{EN: "First difference: {0}", ZH: "第一处不同：{0}"}.With(d.Sentence())
}

// Remarks returns what else there is to say, one sentence each.
func (r *Report) Remarks() []i18n.Phrase {
	var remarks []i18n.Phrase
	add := func(when bool, remark i18n.Phrase) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	if r.Verdict == Wrong {
		remarks = append(remarks, r.Facts...)
	}
	add(r.binary && !r.Passed, i18n.Text{
		EN: "This is binary data, not text. Is it the program itself, rather than what it printed?",
		ZH: "这是二进制数据，不是文本。是不是选成了程序本身，而不是它的输出？",
	})
	add(r.cut, i18n.Text{
		EN: "The output is far longer than the answer, and was not read to its end.",
		ZH: "输出比答案长得多，没有读完。",
	})
	add(r.encoding != "", i18n.Text{
		EN: "The output was saved as {0}, which is the shell's doing; it was decoded.",
		ZH: "输出文件的编码是 {0}，这是命令行重定向造成的，已解码。",
	}.With(r.encoding))
	add(!r.Passed && r.Verdict == Accepted, i18n.Text{EN: "Only the same bytes pass with --exact.", ZH: "使用 --exact 时，必须逐字节相同才算通过。"})
	add(r.Verdict == Wrong && !r.binary && len(r.Causes) == 0, i18n.Text{
		EN: "None of the usual mistakes gives this output.",
		ZH: "常见的错法都得不到这样的输出。",
	})
	add(r.Weak && len(r.Causes) > 0, i18n.Text{
		EN: "One number is weak evidence: try the other samples to be sure.",
		ZH: "单凭一个数字不足以确定原因，请再试试其他样例。",
	})
	return remarks
}

// CountsCases reports whether WrongCases was counted.
func (r *Report) CountsCases() bool {
	_, locates := r.solution.Answer.(puzzle.Locator)
	return locates && r.Verdict == Wrong && !r.binary && r.solution.Cases() > 0
}
