package stress

import (
	"bytes"
	"cmp"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

var (
	didNotFinish      = i18n.Text{EN: "The program did not finish normally.", ZH: "程序没有正常运行结束。"}
	onlyHappensToWork = i18n.Text{
		EN: "Built as a judge builds it, the program is right here, but only by luck: another compiler may fail it.",
		ZH: "按评测机的方式编译时，程序在这里碰巧是对的；换一个编译器就可能出错。",
	}
	atLine  = i18n.Text{EN: "Line {0} ({1}): {2}", ZH: "第 {0} 行（{1}）：{2}"}
	setEach = i18n.Text{EN: "Give every variable and array inside a function a value, as in int ans = 0;", ZH: "函数里定义的变量和数组都要先赋初值，比如 int ans = 0;"}
)

func uninitialised(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: "uninitialised", What: what, Fix: setEach}
}

// examineMemory asks the checked build, and the same input again. isStable says
// that the program's answers are worth probing.
func (inv *investigation) examineMemory(trial *Trial) (_ puzzle.Cause, isStable bool) {
	in, isStable := trial.Solution.Input, true
	for i := 0; i < 2 && isStable && trial.Ending == run.Finished; i++ {
		again := inv.try(inv.subject, in)
		isStable = again == nil || bytes.Equal(again.Output, trial.Output)
	}
	var checked *Trial
	if s, ok := inv.subject.Checked(); ok {
		if trial.Ending == run.TimedOut {
			s.setup.Timeout = inv.subject.setup.Timeout
		}
		checked = inv.try(s, in)
	}
	switch {
	case checked != nil && checked.Fault != nil && trial.Ending != run.Flooded:
		return puzzle.Cause{inv.checkedMistake(checked)}, isStable && checked.Fault.Kind != run.UnsetIndex
	case !isStable:
		return puzzle.Cause{uninitialised(i18n.Text{EN: "The same input gives different answers from run to run.", ZH: "同一份输入，每次运行的答案都不一样。"})}, false
	case checked != nil && checked.Ending == run.Finished && trial.Ending == run.Finished && !bytes.Equal(checked.Output, trial.Output):
		return puzzle.Cause{inv.checkedMistake(checked)}, false
	}
	return nil, true
}

// checkedMistake says why the checked build, or Python, went another way than it should.
func (inv *investigation) checkedMistake(trial *Trial) puzzle.Mistake {
	f := trial.Fault
	if f == nil {
		return uninitialised(i18n.Text{
			EN: "The answer changes with how the program is compiled (-O0 or -O2), so it uses a value that was never set.",
			ZH: "编译方式不同（-O0 和 -O2），答案就不同，说明用到了没有赋过初值的变量。",
		})
	}
	checkIndexes := i18n.Text{EN: "Make the array larger, or check the index.", ZH: "请把数组开大一些，或检查下标。"}
	m := puzzle.Mistake{Code: "crash"}
	switch f.Kind {
	case run.BadIndex:
		m = puzzle.Mistake{Code: "memory", Fix: checkIndexes}
		m.What = i18n.Text{EN: "The index {0} is outside an array of {1}.", ZH: "下标 {0} 越界了，这个数组的长度是 {1}。"}.With(f.Index, f.Length)
	case run.BadAccess:
		m = puzzle.Mistake{Code: "memory", Fix: checkIndexes}
		m.What = i18n.Text{EN: "The program reads or writes outside an array or a string.", ZH: "访问到了数组或字符串之外。"}
	case run.UnsetIndex:
		m = uninitialised(i18n.Text{EN: "An index was never given a value.", ZH: "用作下标的变量没有赋初值。"})
	case run.StackOverflow:
		m.What = i18n.Text{EN: "The stack overflows.", ZH: "栈溢出了。"}
		m.Fix = i18n.Text{EN: "Move large arrays out of functions, and look for recursion without an end.", ZH: "把大数组挪到函数外面，并检查有没有停不下来的递归。"}
	case run.DivisionByZero:
		m = judge.Crash("floating point exception")
	case run.MissingReturn:
		m.What = i18n.Text{EN: "A function ends without returning a value, which goes wrong at -O2.", ZH: "函数没有 return 就结束了，开 -O2 时会出错。"}
		m.Fix = i18n.Text{EN: "Return a value on every path, or make the function void.", ZH: "每个分支都要 return，或者把函数改成 void。"}
	case run.Exception:
		m.What = i18n.Text{EN: "Python stopped with {0}.", ZH: "Python 报错：{0}。"}.With(shorten(f.Detail))
		m.Fix = i18n.Text{EN: "Run it on this input, and look at that line.", ZH: "请用这份输入运行一次，检查这一行。"}
	}
	if f.Line > 0 {
		m.What = atLine.With(f.Line, shorten(inv.subject.Program.SourceLine(f.Line)), m.What)
	}
	return m
}

// shorten makes a program's own text fit for a sentence.
func shorten(line string) string {
	const mostCharacters = 100
	if characters := []rune(line); len(characters) > mostCharacters {
		line = string(characters[:mostCharacters]) + "…"
	}
	return text.Escape([]byte(line))
}

// withEnding adds a crash or a time-out to what the output shows.
func (inv *investigation) withEnding(findings puzzle.Findings, trial *Trial) puzzle.Findings {
	stop := i18n.Text{EN: "Check that every loop ends, also at the end of the input.", ZH: "检查每个循环是否都能结束，包括读到输入末尾的时候。"}
	var ending puzzle.Mistake
	switch {
	case trial.Ending == run.Finished:
		return findings
	case trial.Fault != nil:
		ending = inv.checkedMistake(trial)
	case trial.Ending == run.Crashed:
		ending = judge.Crash(trial.Exit)
	case trial.Ending == run.TimedOut:
		what := i18n.Text{EN: "The program timed out: it was still running after {0}.", ZH: "程序超时：运行 {0} 后仍未结束。"}
		ending = puzzle.Mistake{Code: "timeout", What: what.With(inv.subject.setup.Timeout), Fix: stop}
	default:
		ending = puzzle.Mistake{Code: "timeout", What: i18n.Text{EN: "The program's output was endless, so it was stopped.", ZH: "程序不停地输出，已被终止。"}, Fix: stop}
	}
	if findings.ReadsPastInput {
		findings.Causes = puzzle.With(findings.Causes, ending) // going on is why it ended so
	} else if len(trial.Output) == 0 {
		findings = puzzle.Findings{Causes: []puzzle.Cause{{ending}}}
	} else {
		findings.Causes = puzzle.Before(puzzle.Cause{ending}, findings.Causes)
	}
	return findings
}

// CompileMistake says why a source does not compile.
func CompileMistake(e *run.CompileError) puzzle.Mistake {
	m := puzzle.Mistake{
		Code: "compile-error",
		What: i18n.Text{EN: "The program does not compile: {0}.", ZH: "程序编译失败：{0}。"}.With(shorten(cmp.Or(e.Message, "…"))),
		Fix:  i18n.Text{EN: "Mend the first error first; it may lie in the line before.", ZH: "请先改第一个错误；真正的问题也可能在它的上一行。"},
	}
	if e.Line > 0 {
		m.What = atLine.With(e.Line, shorten(e.Code), m.What)
	}
	return m
}
