package puzzle

import (
	"slices"

	"cardtable/app/internal/i18n"
)

// A Code names a kind of mistake for scripts. Released codes never change.
type Code string

// A Mistake is a way in which solutions go wrong.
type Mistake struct {
	Code Code
	// What says what the program does, and Fix what it should do.
	What, Fix i18n.Phrase
}

// A Cause is the mistakes that together reproduce an output.
type Cause []Mistake

// CrashCode is that of a program that does not end normally.
const CrashCode Code = "crash"

// The mistakes that any puzzle's solution can make.
var (
	// NoOutput is the mistake of a program that prints nothing.
	NoOutput = Mistake{
		Code: "no-output",
		What: i18n.Text{EN: "The program printed nothing.", ZH: "程序没有任何输出。"},
		Fix: i18n.Text{
			EN: "Remove a freopen that was left in, or add one if the judge wants files.",
			ZH: "看看是不是忘了删 freopen；如果比赛要求用文件读写，就要把它加上。",
		},
	}
	ExtraText = Mistake{
		Code: "extra-text",
		What: i18n.Text{EN: "The answer stands amid prompts or debug lines.", ZH: "答案周围混有提示语或调试输出。"},
		Fix:  i18n.Text{EN: "Print only the answer; send the rest to standard error.", ZH: "只输出答案；其余内容删掉，或改用 cerr 输出。"},
	}
)

// With returns every cause with further mistakes. No causes count as one empty one.
func With(causes []Cause, more ...Mistake) []Cause {
	if len(causes) == 0 && len(more) > 0 {
		return []Cause{more}
	}
	var all []Cause
	for _, cause := range causes {
		all = append(all, slices.Concat(cause, more))
	}
	return all
}

// Codes returns the codes of the mistakes.
func (c Cause) Codes() (codes []string) {
	for _, mistake := range c {
		codes = append(codes, string(mistake.Code))
	}
	return codes
}

// Has reports whether one of the mistakes has the code.
func (c Cause) Has(code Code) bool {
	return slices.ContainsFunc(c, func(m Mistake) bool { return m.Code == code })
}

// Before is [With] for mistakes that come first.
func Before(first Cause, causes []Cause) (all []Cause) {
	if len(causes) == 0 && len(first) > 0 {
		return []Cause{first}
	}
	for _, cause := range causes {
		all = append(all, slices.Concat(first, cause))
	}
	return all
}
