package stress

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

const mebibyte = 1 << 20

var (
	ranTooLong    = i18n.Text{EN: "The program timed out: it was still running after {0}.", ZH: "程序超时：运行 {0} 后仍未结束。"}
	endlessOutput = i18n.Text{EN: "The program's output was endless, so it was stopped.", ZH: "程序不停地输出，已被终止。"}
	endEveryLoop  = i18n.Text{EN: "Check that every loop ends, also at the end of the input.", ZH: "检查每个循环是否都能结束，包括读到输入末尾的时候。"}

	waitedTooLong = i18n.Text{
		EN: "The program timed out: it was still running long after the limit of {0}, and seemed to be waiting.",
		ZH: "程序超时：远远超过 {0} 的时限后仍未结束，看起来是在等待。",
	}
	removeWaiting = i18n.Text{
		EN: "Remove whatever sleeps or waits for a key, and check that every loop ends.",
		ZH: "请删掉暂停或等待按键的语句，并检查每个循环是否都能结束。",
	}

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
	case trial.Waited:
		return finding.Mistake{Code: TimeoutCode, What: waitedTooLong.With(s.setup.TimeLimit), Fix: removeWaiting}
	case trial.Ending == run.TimedOut:
		return finding.Mistake{Code: TimeoutCode, What: ranTooLong.With(s.setup.TimeLimit), Fix: endEveryLoop}
	case trial.Ending == run.Flooded:
		return finding.Mistake{Code: TimeoutCode, What: endlessOutput, Fix: endEveryLoop}
	}
	return judge.Crash(trial.Exit)
}
