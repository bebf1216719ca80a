package judge

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

// A Verdict says which judges would accept an output.
type Verdict string

// The verdicts, best first.
const (
	Exact        Verdict = "exact"
	Accepted     Verdict = "accepted"
	Presentation Verdict = "presentation"
	Wrong        Verdict = "wrong"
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

// loosestAccepted returns the loosest standard that the puzzle's judges accept.
func (c checker) loosestAccepted() standard {
	if c.solution.Puzzle.StrictJudge {
		return sameButLineEnds
	}
	return sameButTrailing
}

func (c checker) accepts(met standard) bool { return met <= c.loosestAccepted() }

func (c checker) passes(met standard) bool { return met == sameBytes || c.accepts(met) && !c.Exact }

func (c checker) verdict(met standard) Verdict {
	switch {
	case met == sameBytes:
		return Exact
	case c.accepts(met):
		return Accepted
	case met <= sameWords:
		return Presentation
	}
	return Wrong
}

// decidingStandard returns the standard whose first failure is worth showing.
func (c checker) decidingStandard(met standard) standard {
	switch verdict := c.verdict(met); {
	case verdict == Wrong:
		return sameButBlankLines
	case verdict == Presentation:
		return c.loosestAccepted()
	case met == sameButTrailing && !c.Exact:
		return sameButLineEnds
	}
	return sameBytes
}

var (
	onlySameBytes = i18n.Text{EN: "Only the same bytes pass with --exact.", ZH: "使用 --exact 时，必须每个字符都一样才算通过。"}
	rightAmidText = i18n.Text{EN: "The answer is right, but other text stands round it.", ZH: "答案是对的，但前后还有别的文字。"}
	// unknownText takes the place of [finding.ExtraText] where an IDE may have written it.
	unknownText = finding.Mistake{
		Code: finding.ExtraTextCode,
		What: i18n.Text{EN: "If your program prints that text, remove it: a judge takes only the answer.", ZH: "如果这些文字是你的程序输出的，请删掉：评测机只要答案。"},
		Fix:  i18n.Text{EN: "If your IDE prints it, ignore it, and copy only the answer.", ZH: "如果是 IDE 显示的，就不用管它，只复制答案即可。"},
	}
)

// conclude fills in what follows from the standard that the output has met.
func (c checker) conclude(r *Report) {
	r.Verdict, r.Passed = c.verdict(r.standard), c.passes(r.standard)
	r.Meaning, r.Rulings = c.meaning(r), c.rulings(r)
	r.OnlySpacing = r.Verdict == Presentation
	switch {
	case r.Verdict == Accepted && !r.Passed:
		r.Facts, r.NextStep = []i18n.Phrase{onlySameBytes}, nil
	case r.Verdict != Wrong:
		r.Facts, r.NextStep = nil, nil
	case r.hasOnlyExtraText() && r.IsSure():
		r.Meaning, r.Facts, r.NextStep = rightAmidText, nil, nil
	case r.IsSure():
		r.NextStep = nil
	}
	if r.hasOnlyExtraText() && c.Origin != Captured {
		r.Causes = []finding.Cause{{unknownText}}
	}
	if r.Difference != nil && r.Verdict == Wrong && c.answerIsOneNumber() {
		// With other text round it, the excerpts show what that is.
		r.Difference.Obvious = r.Difference.Have.Ended || r.Printed != "" && !r.Shows(finding.ExtraTextCode)
	}
}

func (r *Report) hasOnlyExtraText() bool {
	isOneMistake := len(r.Causes) == 1 && len(r.Causes[0]) == 1
	return isOneMistake && r.Causes[0].Has(finding.ExtraTextCode)
}

func (c checker) answerIsOneNumber() bool {
	return c.solution.Cases() == 1 && c.solution.Board(0).Answer != ""
}

func (c checker) meaning(r *Report) i18n.Text {
	switch r.Verdict {
	case Exact:
		return i18n.Text{EN: "The bytes are the same.", ZH: "和答案一模一样。"}
	case Accepted:
		return acceptedMeaning(r)
	case Presentation:
		if r.standard == sameButTrailing {
			return i18n.Text{
				EN: "Only white space at the end of a line or of the output differs. Most judges accept that, but UVa is said not to.",
				ZH: "只有行末或结尾的空白不同。在多数评测机上能通过，但据说在 UVa 上不能。",
			}
		}
		if r.swapsSpaces {
			return i18n.Text{EN: "Only the kind of white space differs, but some judges reject that.", ZH: "只有空白字符的种类不同，但在有的评测机上不能通过。"}
		}
		return i18n.Text{EN: "Only spaces or blank lines differ, but most judges reject that.", ZH: "只有空格或空行不同，但在多数评测机上不能通过。"}
	}
	switch {
	case r.standard == sameButCase:
		return i18n.Text{EN: "Only capital and small letters differ, but most judges reject that.", ZH: "只有字母的大小写不同，但在多数评测机上不能通过。"}
	case r.NotOutput, r.OtherFamily != nil, c.answerIsOneNumber():
		return i18n.Text{}
	}
	return i18n.Text{EN: "No judge accepts it.", ZH: "在任何评测机上都不能通过。"}
}

func acceptedMeaning(r *Report) i18n.Text {
	switch {
	case r.endsInSpaces:
		return i18n.Text{EN: "Most judges accept it, but Hydro rejects the spaces on its last line.", ZH: "在多数评测机上能通过，但最后一行只有空格，Hydro 会判错。"}
	case r.Difference == nil:
		return i18n.Text{EN: "The answer to this input is right.", ZH: "这份输入的答案是对的。"}
	case r.standard == sameButLineEnds:
		return i18n.Text{
			EN: "The answer is right. Only white space differs: lines end in CRLF, as on Windows, which judges accept.",
			ZH: "答案是对的。只有空白不同：换行符是 Windows 的 CRLF，评测机不计较。",
		}
	}
	return i18n.Text{
		EN: "The answer is right. Only white space at the end of a line or of the output differs, which judges ignore.",
		ZH: "答案是对的。只有行末或结尾的空白不同，评测机不计较。",
	}
}
