package hint

import (
	"regexp"

	"cardtable/app/internal/core/i18n"
)

// A wording puts the messages of a compiler or of Python in plain words.
type wording struct {
	// pattern is matched against the message, a line end, and the line of the
	// source. Its groups that matched are the arguments of text.
	pattern string
	text    i18n.Text
}

// explain returns nil if the pattern does not match.
func (w wording) explain(message, line string) i18n.Phrase {
	match := regexp.MustCompile(w.pattern).FindStringSubmatch(message + "\n" + line)
	if match == nil {
		return nil
	}
	var args []any
	for _, group := range match[1:] {
		if group != "" {
			args = append(args, Shorten(group))
		}
	}
	return w.text.With(args...)
}

// explain uses the first wording that matches, or else quotes the message in fallback.
func explain(wordings []wording, fallback i18n.Text, message, line string) i18n.Phrase {
	for _, w := range wordings {
		if phrase := w.explain(message, line); phrase != nil {
			return phrase
		}
	}
	return fallback.With(Shorten(message))
}

// slipPatterns are slips that show in one line of the source, and on which most compilers are silent.
var slipPatterns = []wording{
	{`==\s*['"]\w+['"]\s*(\|\||or)\s*(['"]\w+['"])\s*(?:[):|]|or\b)`, i18n.Text{
		EN: "{1} alone always counts as true; each side of {0} needs a comparison of its own.",
		ZH: "单独一个 {1} 永远算作真；{0} 的两边都要写完整的比较。",
	}},
	{`(?m)(?:^|[;{)])[ \t]*(` + lvalue + `)\.empty\(\)\s*;`, i18n.Text{
		EN: "{0}.empty() only asks whether {0} is empty; to empty it, write {0}.clear().",
		ZH: "{0}.empty() 只是判断 {0} 是否为空；要清空，应该写 {0}.clear()。",
	}},
	{`\b(for)\s*\([^;\n]*;[^;\n]*;[^;()\n]*\);\s*\{`, straySemicolon},
	{`\bvoid\s+main\b`, i18n.Text{
		EN: "After void main the exit status may be anything, which a judge calls a runtime error; write int main, and end it with return 0.",
		ZH: "写成 void main，返回值就不确定，评测机会判运行错误；请写 int main，并在最后 return 0。",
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
			if c.bare[at[0]] == c.text[at[0]] { // it is not in quotes
				leads = append(leads, newLead(slip, c.lineAt(at[0]+1), w.explain(c.text[at[0]:at[1]], "")))
			}
		}
	}
	return leads
}

var straySemicolon = i18n.Text{
	EN: "The ; right after the {0} ends it, so the code that follows does not belong to it.",
	ZH: "紧跟在 {0} 后面的分号让它提前结束了，后面的代码不归它管。",
}
