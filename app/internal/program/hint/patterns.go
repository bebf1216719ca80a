package hint

import (
	"regexp"
	"strings"

	"cardtable/app/internal/core/i18n"
)

// slipPatterns are slips that show in one line of the source, and on which most compilers are silent.
var slipPatterns = []wording{
	{`==\s*['"]\w+['"]\s*(\|\||or)\s*(['"]\w+['"])\s*(?:[):|]|or\b)`, i18n.Text{
		EN: "{1} alone always counts as true; each side of {0} needs a comparison of its own.",
		ZH: "单独一个 {1} 永远算作真；{0} 的两边都要写完整的比较。",
	}},
	{`(?m)(?:^|[;{)])\s*(` + lvalue + `)\.empty\(\)\s*;`, i18n.Text{
		EN: "{0}.empty() only asks whether {0} is empty; to empty it, write {0}.clear().",
		ZH: "{0}.empty() 只是判断 {0} 是否为空；要清空，应该写 {0}.clear()。",
	}},
	{`(\w+)\s*=\s*\[\s*\[[^\[\]]*\][\w\s*]*\]\s*\*`, i18n.Text{
		EN: "The rows of {0} are all one and the same list; make each anew, as in [[] for i in range(4)].",
		ZH: "{0} 的每一行其实是同一个列表；要分别创建，比如 [[] for i in range(4)]。",
	}},
	{`(?m)(?:^|[=(,\[]|\bin)\s*input\(\s*(["'][^"'\n]+["'])`, i18n.Text{
		EN: "input() prints {0}, and a judge takes that for part of the answer.",
		ZH: "input() 会输出 {0}，评测机会把它当成答案的一部分。",
	}},
}

func (c *code) patternLeads() (leads []lead) {
	for _, w := range slipPatterns {
		for _, at := range regexp.MustCompile(w.pattern).FindAllStringIndex(c.text, maxHints) {
			leads = append(leads, newLead(slip, c.lineAt(at[1]-1), w.explain(c.text[at[0]:at[1]], "")))
		}
	}
	return leads
}

var (
	straySemicolon = i18n.Text{
		EN: "The ; right after the {0} ends it, so the code that follows does not belong to it.",
		ZH: "紧跟在 {0} 后面的分号让它提前结束了，后面的代码不归它管。",
	}
	loopStart = regexp.MustCompile(`(\}[ \t]*)?\b(for|while)\s*\(`)
)

// straySemicolons finds a loop that ends in a semicolon although a body follows. GCC before 6 is silent on those.
func (c *code) straySemicolons() (leads []lead) {
	if c.isPython {
		return nil
	}
	for _, at := range loopStart.FindAllStringSubmatchIndex(c.bare, maxMatches) {
		keyword, line := c.bare[at[4]:at[5]], c.lineAt(at[4])
		_, end := c.items(at[1] - 1)
		rest, isEmpty := strings.CutPrefix(strings.TrimLeft(c.bare[end:], " \t"), ";")
		mayEndDo := keyword == "while" && at[2] >= 0
		if !isEmpty || mayEndDo {
			continue
		}
		_, indent := c.indent(line)
		_, nextIndent := c.indent(c.filledLine(c.lineAt(end), 1))
		if strings.HasPrefix(strings.TrimSpace(rest), "{") || nextIndent > indent {
			leads = append(leads, newLead(slip, line, straySemicolon.With(keyword)))
		}
	}
	return leads
}
