package stress

import (
	"bytes"
	"regexp"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/hint"
)

var (
	reachThePrinting = i18n.Text{EN: "Check that the program comes to the statement that prints the answer.", ZH: "检查程序有没有执行到输出答案的那一句。"}
	dropPrompts      = i18n.Text{EN: "Print only the answer, and call input() without a prompt.", ZH: "只输出答案；input() 的括号里不要写提示语。"}
	followByHand     = i18n.Text{EN: "Follow the program on this input, and print its variables as it goes.", ZH: "请用这份输入一步步跟着程序走，把变量打印出来看看。"}

	freopenWord = regexp.MustCompile(`freopen`)
	// cWords matches what makes advice useless for Python.
	cWords = regexp.MustCompile(`\b(?:cin|cout|cerr|scanf|printf|getchar|getline|freopen|main|vector|swap)\b|%c|= for ==`)
)

// pythonFixes take the place of advice that speaks of C++.
var pythonFixes = map[finding.Code]i18n.Text{
	finding.NewlineReadCode: {EN: "Take the line end off each line with strip(), or read with input().", ZH: "请用 strip() 去掉每行末尾的换行符，或者改用 input() 读入。"},
	UninitialisedCode:       {EN: "A set has another order in each run; sort it before you rely on its order.", ZH: "集合（set）里元素的顺序每次运行都可能不同；要用到顺序时，请先排序。"},
	NoFilesCode: {
		EN: "Import sys, and set sys.stdin and sys.stdout to the puzzle's .in and .out files with open().",
		ZH: "请 import sys，再用 open() 打开题目的 .in 和 .out 文件，赋给 sys.stdin 和 sys.stdout。",
	},
}

// withFittingAdvice replaces the advice that does not apply to the program. Puzzles
// write theirs for an output alone, and so for the commonest program, which is in C++.
func (s Subject) withFittingAdvice(cause finding.Cause) finding.Cause {
	cause = slices.Clone(cause)
	for i, m := range cause {
		pythonFix, hasPythonFix := pythonFixes[m.Code]
		switch {
		case m.Code == finding.NoOutputCode && speaksOf(m.Fix, freopenWord) && !s.callsFreopen():
			cause[i].Fix = reachThePrinting
		case s.Program.IsPython() && hasPythonFix:
			cause[i].Fix = pythonFix
		case s.Program.IsPython() && m == finding.ExtraText: // other mistakes with its code have advice that fits
			cause[i].Fix = dropPrompts
		case s.Program.IsPython() && speaksOf(m.Fix, cWords):
			cause[i].Fix = followByHand
		}
	}
	return cause
}

func speaksOf(fix i18n.Phrase, words *regexp.Regexp) bool {
	return fix != nil && words.MatchString(fix.In(i18n.English)+" "+fix.In(i18n.Chinese))
}

func (s Subject) callsFreopen() bool {
	if s.Program.Source != nil {
		return hint.Mentions(s.Program.Source, "freopen")
	}
	return bytes.Contains(s.Program.Text(), []byte("freopen"))
}
