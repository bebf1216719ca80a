package stress

import (
	"bytes"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	atLine       = i18n.Text{EN: "Line {0} ({1}): {2}", ZH: "第 {0} 行（{1}）：{2}"}
	onOtherInput = i18n.Text{EN: "(On another input) {0}", ZH: "（换一份输入时）{0}"}

	variesByRun   = i18n.Text{EN: "The same input gives different answers from run to run.", ZH: "同一份输入，每次运行的答案都不一样。"}
	variesByBuild = i18n.Text{
		EN: "The answer changes with how the program is compiled (-O0 or -O2), which mostly comes from a value that was never set.",
		ZH: "编译方式不同（-O0 和 -O2），答案就不同，这多半是用到了没有赋过初值的变量。",
	}
	sortTheSet       = i18n.Text{EN: "A set has another order in each run; sort it before you rely on its order.", ZH: "集合（set）里元素的顺序每次运行都可能不同；要用到顺序时，请先排序。"}
	lookForLeftovers = i18n.Text{
		EN: "Look for a value that was never set, an index outside its array, or an address that is used as a value.",
		ZH: "检查有没有没赋初值的变量、越界的下标，或者把地址当成值来用的地方。",
	}
)

// uninitialised is the mistake of a program whose answer varies, although it has no fault.
func (inv *investigation) uninitialised(what i18n.Phrase) finding.Mistake {
	if inv.subject.Program.IsPython() {
		return finding.Mistake{Code: UninitialisedCode, What: what, Fix: sortTheSet}
	}
	return finding.Mistake{Code: UninitialisedCode, What: what, Fix: lookForLeftovers}
}

// onLine puts the number and the code of a line, if that is known, before a sentence.
func (inv *investigation) onLine(line int, what i18n.Phrase) i18n.Phrase {
	if line == 0 {
		return what
	}
	return atLine.With(line, hint.Shorten(inv.subject.Program.Source.Line(line)), what)
}

// examineMemory looks for a bad access and for a value that was never set. It
// runs the same input again, and on the checked build.
func (inv *investigation) examineMemory(trial *Trial) finding.Cause {
	checked := inv.tryChecked(trial)
	switch {
	case checked != nil && checked.Fault != nil:
		return finding.Cause{inv.checkedMistake(checked)}
	case !inv.isRepeatable(trial):
		return finding.Cause{inv.uninitialised(variesByRun)}
	case checked != nil && answersDiffer(trial, checked):
		return finding.Cause{inv.uninitialised(variesByBuild)}
	}
	// Without a sanitizer, both builds may find the same leftovers in memory.
	bothFinished := checked != nil && checked.Ending == run.Finished && trial.Ending == run.Finished
	inv.evidence.UsesNoUnsetValue = bothFinished && inv.subject.Program.Checked().IsSanitized()
	return nil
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

// checked returns the subject with the checked build, and keeps the warnings of both builds.
func (inv *investigation) checked() (Subject, bool) {
	s, ok := inv.subject.checked()
	if ok {
		inv.evidence.Warnings = slices.Concat(inv.subject.Program.Warnings(), s.Program.Warnings())
	}
	return s, ok
}

// tryChecked repeats a trial on the checked build, or returns nil.
func (inv *investigation) tryChecked(trial *Trial) *Trial {
	s, ok := inv.checked()
	if !ok {
		return nil
	}
	if trial.Ending == run.TimedOut {
		s.setup.TimeLimit = inv.subject.setup.TimeLimit // it would use all of a longer one too
	}
	checked := inv.try(s, trial.Solution.Input)
	if checked == nil || trial.Ending != run.Flooded {
		return checked
	}
	// An endless loop overruns some array in the end, which is only its effect. A missing return can be its cause.
	if checked.Fault == nil || checked.Fault.Kind != &judge.MissingReturn {
		return nil
	}
	return checked
}

func answersDiffer(a, b *Trial) bool {
	return a.Ending == run.Finished && b.Ending == run.Finished && !bytes.Equal(a.Output, b.Output)
}

// examineOtherInputs looks for a bad access that the failing input does not
// show. It would scramble the answers to probes, and so hide the first mistake.
func (inv *investigation) examineOtherInputs(failed *Trial) finding.Cause {
	s, ok := inv.checked()
	if !ok || failed.Ending != run.Finished {
		return nil
	}
	for _, sample := range s.Puzzle.Samples {
		trial := inv.try(s, sample.Input)
		if trial == nil || trial.wasStopped() {
			break
		}
		// A negative index may be the checked build's filling of an unset variable.
		if f := trial.Fault; f != nil && f.IsAccess() && f.Index >= 0 {
			mistake := inv.checkedMistake(trial)
			mistake.What = onOtherInput.With(mistake.What)
			return finding.Cause{mistake}
		}
	}
	return nil
}

// checkedMistake says why the checked build, or Python, failed a trial.
func (inv *investigation) checkedMistake(trial *Trial) finding.Mistake {
	f := trial.Fault
	if f == nil {
		return inv.uninitialised(variesByBuild)
	}
	inv.evidence.Fault = f
	m := finding.Mistake{Code: finding.CrashCode}
	if f.Kind == &judge.UnsetIndex {
		m.Code = UninitialisedCode
	} else if f.IsAccess() {
		m.Code = BadAccessCode
	}
	m.What, m.Fix = hint.OfFault(inv.subject.Program.Source, f)
	m.What = inv.onLine(f.Line, m.What)
	return m
}
