package stress

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

// The codes of the mistakes that only building and running a program can show.
const (
	CompileErrorCode  finding.Code = "compile-error"
	WrongFileCode                  = edit.WrongFileCode
	NoFilesCode       finding.Code = "no-files"
	OneLineCode       finding.Code = "one-line"
	TimeoutCode       finding.Code = "timeout"
	MemoryLimitCode   finding.Code = "memory-limit"
	BadAccessCode     finding.Code = "memory"
	UninitialisedCode finding.Code = "uninitialised"
)

// anyHas reports whether any of the causes has one of the codes.
func anyHas(causes []finding.Cause, codes ...finding.Code) bool {
	return slices.ContainsFunc(causes, func(c finding.Cause) bool { return slices.ContainsFunc(codes, c.Has) })
}

const mebibyte = 1 << 20

var (
	ranTooLong       = i18n.Text{EN: "The program timed out: it was still running after {0}.", ZH: "程序超时：运行 {0} 后仍未结束。"}
	endlessOutput    = i18n.Text{EN: "The program's output was endless, so it was stopped.", ZH: "程序不停地输出，已被终止。"}
	endEveryLoop     = i18n.Text{EN: "Check that every loop ends, also at the end of the input.", ZH: "检查每个循环是否都能结束，包括读到输入末尾的时候。"}
	endLoopsAndWaits = i18n.Text{EN: "{0} Remove anything that sleeps or waits for a key.", ZH: "{0}如果有暂停或等待按键的语句，请删掉。"}.With(endEveryLoop)

	arraysTooLarge = i18n.Text{EN: "The program's global arrays take {0} MiB, and the limit is {1} MiB.", ZH: "程序的全局数组占用 {0} MiB，超过了 {1} MiB 的内存限制。"}
	shrinkArrays   = i18n.Text{EN: "Make each array only as large as the input needs.", ZH: "数组只要开到够用就行，请改小一些。"}
	usesTooMuch    = i18n.Text{EN: "The program uses more memory than the limit of {0} MiB.", ZH: "程序使用的内存超过了 {0} MiB 的限制。"}
	lookForGrowth  = i18n.Text{
		EN: "Look for an array that is far too large, and for a loop or a recursion that never stops adding.",
		ZH: "检查有没有开得过大的数组，或者不停添加元素的循环、停不下来的递归。",
	}
)

// withEnding adds a crash, or a limit that was reached, to what the output shows.
func (inv *investigation) withEnding(findings finding.Findings, trial *Trial) finding.Findings {
	if trial.Ending == run.Finished {
		return findings
	}
	ending := inv.endingMistake(trial)
	switch {
	case findings.ReadsPastInput:
		findings.Causes = finding.With(findings.Causes, ending) // it comes last, as it is only an effect
	case len(trial.Output) == 0:
		findings = finding.Findings{Causes: []finding.Cause{{ending}}}
	default:
		findings.Causes = finding.Before(finding.Cause{ending}, findings.Causes)
	}
	return findings
}

func (inv *investigation) endingMistake(trial *Trial) finding.Mistake {
	s := inv.subject
	memoryLimit := s.setup.MemoryLimit / mebibyte
	switch {
	case trial.Fault != nil:
		return inv.checkedMistake(trial)
	case trial.StaticSize > 0:
		what := arraysTooLarge.With((trial.StaticSize+mebibyte-1)/mebibyte, memoryLimit)
		return finding.Mistake{Code: MemoryLimitCode, What: what, Fix: shrinkArrays}
	case trial.Ending == run.OutOfMemory:
		return finding.Mistake{Code: MemoryLimitCode, What: usesTooMuch.With(memoryLimit), Fix: lookForGrowth}
	case trial.Ending == run.TimedOut:
		return finding.Mistake{Code: TimeoutCode, What: ranTooLong.With(s.setup.TimeLimit), Fix: endLoopsAndWaits}
	case trial.Ending == run.Flooded:
		return finding.Mistake{Code: TimeoutCode, What: endlessOutput, Fix: endEveryLoop}
	}
	return judge.Crash(trial.Exit)
}

var (
	doesNotCompile = i18n.Text{EN: "The program does not compile: {0}", ZH: "程序编译失败：{0}"}
	errorOnLine    = i18n.Text{EN: "Line {0} gives a compile error: {1}", ZH: "第 {0} 行编译出错：{1}"}
	mendFirstError = i18n.Text{EN: "Mend this first, and compile again; further errors often go with it.", ZH: "请先改好这一处再编译；后面的错误常常会跟着消失。"}
)

// compileMistake says why a source does not compile.
func compileMistake(e *run.CompileError) finding.Mistake {
	m := finding.Mistake{Code: CompileErrorCode}
	switch e.Reason {
	case run.SavedAsUTF16:
		m.What = i18n.Text{EN: "The source is saved as UTF-16, which the compiler cannot read.", ZH: "源文件是用 UTF-16 编码保存的，编译器无法读取。"}
		m.Fix = i18n.Text{EN: "Choose Save As, and the encoding UTF-8 or ANSI.", ZH: "请用“另存为”，把编码改成 UTF-8 或 ANSI。"}
	case run.SavedAsGBK:
		m.What = i18n.Text{EN: "The source is saved as GBK, and Python reads it as UTF-8.", ZH: "源文件是用 GBK（ANSI）编码保存的，而 Python 按 UTF-8 读取。"}
		m.Fix = i18n.Text{EN: "Choose Save As, and the encoding UTF-8.", ZH: "请用“另存为”，把编码改成 UTF-8。"}
	case run.CompilerAtLimit:
		m.What = i18n.Text{EN: "The compiler ran out of time or memory on this source.", ZH: "编译这份代码时，编译器超时或内存耗尽了。"}
		m.Fix = i18n.Text{EN: "Look for a huge array with initial values, and check each #include.", ZH: "检查有没有带初值的超大数组，以及每个 #include 是否正确。"}
	case run.ArraysTooLarge:
		m.What = i18n.Text{EN: "The program does not compile: its global arrays take several GiB.", ZH: "程序编译失败：全局数组大到了好几 GiB。"}
		m.Fix = shrinkArrays
	default:
		first := hint.OfCompileError(e)[0]
		m.What, m.Fix = doesNotCompile.With(first.Message), mendFirstError
		if first.Line > 0 {
			m.What = errorOnLine.With(first.Line, first.Message)
		}
	}
	return m
}

// Fitted returns the mistakes with the advice that only suits this program's source.
func (s Subject) Fitted(cause finding.Cause) (fitted finding.Cause) {
	if s.Program.Source == nil {
		return cause
	}
	for _, m := range cause {
		fitted = append(fitted, m.FittedTo(hint.Mentions(s.Program.Source)))
	}
	return fitted
}
