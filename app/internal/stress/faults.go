package stress

import (
	"bytes"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

var (
	atLine       = i18n.Text{EN: "Line {0} ({1}): {2}", ZH: "第 {0} 行（{1}）：{2}"}
	checkIndexes = i18n.Text{EN: "Make the array larger, or check the index.", ZH: "请把数组开大一些，或检查下标。"}

	variesByRun   = i18n.Text{EN: "The same input gives different answers from run to run.", ZH: "同一份输入，每次运行的答案都不一样。"}
	variesByBuild = i18n.Text{
		EN: "The answer changes with how the program is compiled (-O0 or -O2), so it uses a value that was never set.",
		ZH: "编译方式不同（-O0 和 -O2），答案就不同，说明用到了没有赋过初值的变量。",
	}
)

func uninitialised(what i18n.Phrase) puzzle.Mistake {
	fix := i18n.Text{EN: "Give every variable and array inside a function a value, as in int ans = 0;", ZH: "函数里定义的变量和数组都要先赋初值，比如 int ans = 0;"}
	return puzzle.Mistake{Code: UninitialisedCode, What: what, Fix: fix}
}

// examineMemory looks for a bad access and for a value that was never set. It
// runs the same input again, and on the checked build. Only answers that are
// repeatable are worth probing.
func (inv *investigation) examineMemory(trial *Trial) (fault puzzle.Cause, repeatable bool) {
	repeatable = inv.isRepeatable(trial)
	checked := inv.tryChecked(trial)
	switch {
	case checked != nil && checked.Fault != nil:
		return puzzle.Cause{inv.subject.checkedMistake(checked)}, repeatable && checked.Fault.Kind != run.UnsetIndex
	case !repeatable:
		return puzzle.Cause{uninitialised(variesByRun)}, false
	case checked != nil && answersDiffer(trial, checked):
		return puzzle.Cause{uninitialised(variesByBuild)}, false
	}
	return nil, true
}

func (inv *investigation) isRepeatable(trial *Trial) bool {
	const repeats = 2
	if trial.Ending != run.Finished {
		return true
	}
	for range repeats {
		if again := inv.try(inv.subject, trial.Solution.Input); again != nil && !bytes.Equal(again.Output, trial.Output) {
			return false
		}
	}
	return true
}

// tryChecked repeats a trial on the checked build, or returns nil.
func (inv *investigation) tryChecked(trial *Trial) *Trial {
	if trial.Ending == run.Flooded {
		return nil // an endless loop overruns some array in the end, which is not its cause
	}
	s, ok := inv.subject.checked()
	if !ok {
		return nil
	}
	if trial.Ending == run.TimedOut {
		s.setup.TimeLimit = inv.subject.setup.TimeLimit // it would use all of a longer one too
	}
	return inv.try(s, trial.Solution.Input)
}

func answersDiffer(a, b *Trial) bool {
	return a.Ending == run.Finished && b.Ending == run.Finished && !bytes.Equal(a.Output, b.Output)
}

// checkedMistake says why the checked build, or Python, failed a trial.
func (s Subject) checkedMistake(trial *Trial) puzzle.Mistake {
	f := trial.Fault
	if f == nil {
		return uninitialised(variesByBuild)
	}
	m := faultMistake(f)
	if f.Line > 0 {
		m.What = atLine.With(f.Line, shorten(s.Program.Source.Line(f.Line)), m.What)
	}
	return m
}

func faultMistake(f *run.Fault) puzzle.Mistake {
	m := puzzle.Mistake{Code: puzzle.CrashCode}
	switch f.Kind {
	case run.BadIndex:
		m.Code, m.Fix = BadAccessCode, checkIndexes
		m.What = i18n.Text{EN: "The index {0} is outside an array of {1}.", ZH: "下标 {0} 越界了，这个数组的长度是 {1}。"}.With(f.Index, f.Length)
	case run.BadAccess:
		m.Code, m.Fix = BadAccessCode, checkIndexes
		m.What = i18n.Text{EN: "The program reads or writes outside an array or a string.", ZH: "访问到了数组或字符串之外。"}
	case run.UnsetIndex:
		m = uninitialised(i18n.Text{EN: "An index was never given a value.", ZH: "用作下标的变量没有赋初值。"})
	case run.StackOverflow:
		m.What = i18n.Text{EN: "The stack overflows.", ZH: "栈溢出了。"}
		m.Fix = i18n.Text{EN: "Look for recursion without an end, and for a huge array inside a function.", ZH: "检查有没有停不下来的递归，或者函数里有没有特别大的数组。"}
	case run.DivisionByZero:
		m.What = i18n.Text{EN: "The program crashed: it divided by zero.", ZH: "程序崩溃了：除以了 0。"}
		m.Fix = i18n.Text{EN: "Look at each / and %.", ZH: "检查每一处 / 和 %。"}
	case run.MissingReturn:
		m.What = i18n.Text{EN: "A function ends without returning a value, which goes wrong at -O2.", ZH: "函数没有 return 就结束了，开 -O2 时会出错。"}
		m.Fix = i18n.Text{EN: "Return a value on every path, or make the function void.", ZH: "每个分支都要 return，或者把函数改成 void。"}
	case run.Exception:
		m.What = i18n.Text{EN: "Python stopped with {0}.", ZH: "Python 报错：{0}。"}.With(shorten(f.Detail))
		m.Fix = i18n.Text{EN: "Run it on this input, and look at that line.", ZH: "请用这份输入运行一次，检查这一行。"}
	}
	return m
}

// shorten makes a program's own text fit for a sentence.
func shorten(line string) string {
	const maxCharacters = 100
	if characters := []rune(line); len(characters) > maxCharacters {
		line = string(characters[:maxCharacters]) + "…"
	}
	return text.Escape([]byte(line))
}
