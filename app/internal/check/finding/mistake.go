package finding

import (
	"slices"

	"cardtable/app/internal/core/i18n"
)

// A Code names a kind of mistake for scripts. Released codes never change.
type Code string

// The codes of mistakes that a solution to any puzzle can make. Each puzzle has more of its own.
const (
	CrashCode       Code = "crash"
	NoOutputCode    Code = "no-output"
	ExtraTextCode   Code = "extra-text"
	NewlineReadCode Code = "newline-read"
)

// A Mistake is a way in which solutions go wrong.
type Mistake struct {
	Code Code
	// What says what the program does, and Fix what it should do, in any language.
	// [Mistake.FittedTo] adds what suits only some sources.
	What, Fix i18n.Phrase
}

// The mistakes that an output shows whatever the puzzle.
var (
	NoOutput = Mistake{
		Code: NoOutputCode,
		What: i18n.Text{EN: "The program printed nothing.", ZH: "程序没有任何输出。"},
		Fix: i18n.Text{
			EN: "Check that it comes to the statement that prints the answer, and that it does not print to a file by mistake.",
			ZH: "检查程序有没有执行到输出答案的那一句，以及是不是不小心把答案写到文件里去了。",
		},
	}
	ExtraText = Mistake{
		Code: ExtraTextCode,
		What: i18n.Text{EN: "The answer stands amid prompts or debug lines.", ZH: "除了答案，程序还输出了提示语或调试信息。"},
		Fix:  i18n.Text{EN: "Print only the answer.", ZH: "只输出答案，其余内容都删掉。"},
	}
)

// A Cause is the mistakes that together reproduce an output.
type Cause []Mistake

// Codes returns the codes of the mistakes.
func (c Cause) Codes() (codes []string) {
	for _, mistake := range c {
		codes = append(codes, string(mistake.Code))
	}
	return codes
}

// Distinct returns the first mistake of each code.
func (c Cause) Distinct() (distinct Cause) {
	for _, m := range c {
		if !distinct.Has(m.Code) {
			distinct = append(distinct, m)
		}
	}
	return distinct
}

// Has reports whether one of the mistakes has the code.
func (c Cause) Has(code Code) bool {
	return slices.ContainsFunc(c, func(m Mistake) bool { return m.Code == code })
}

// Without returns the mistakes that have another code.
func (c Cause) Without(code Code) Cause {
	return slices.DeleteFunc(slices.Clone(c), func(m Mistake) bool { return m.Code == code })
}

// With returns every cause followed by further mistakes. If there is no cause,
// those mistakes make one.
func With(causes []Cause, more ...Mistake) (all []Cause) {
	if len(causes) == 0 && len(more) > 0 {
		return []Cause{more}
	}
	for _, cause := range causes {
		all = append(all, slices.Concat(cause, more))
	}
	return all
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
