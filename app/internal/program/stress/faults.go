package stress

import (
	"bytes"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	atLine       = i18n.Text{EN: "Line {0} ({1}): {2}", ZH: "第 {0} 行（{1}）：{2}"}
	onOtherInput = i18n.Text{EN: "(On another input) {0}", ZH: "（换一份输入时）{0}"}
	enlargeArray = i18n.Text{EN: "Make {0} larger: with more room, the program passes the samples.", ZH: "请把 {0} 开大一些：加大之后，样例就都能通过了。"}

	variesByRun   = i18n.Text{EN: "The same input gives different answers from run to run.", ZH: "同一份输入，每次运行的答案都不一样。"}
	variesByBuild = i18n.Text{
		EN: "The answer changes with how the program is compiled (-O0 or -O2), which mostly comes from a value that was never set.",
		ZH: "编译方式不同（-O0 和 -O2），答案就不同，这多半是用到了没有赋过初值的变量。",
	}
	setEveryVariable = i18n.Text{EN: "Give every variable and array inside a function a value, as in int ans = 0.", ZH: "函数里定义的变量和数组都要先赋初值，比如 int ans = 0。"}
	lookForLeftovers = i18n.Text{
		EN: "Look for a value that was never set, an index outside its array, or an address that is used as a value.",
		ZH: "检查有没有没赋初值的变量、越界的下标，或者把地址当成值来用的地方。",
	}

	checkIndex = i18n.Text{EN: "Check how the index is worked out, and the bounds of the loops.", ZH: "检查下标是怎么算出来的，以及循环的范围。"}
	checkSizes = i18n.Text{EN: "Check each index and address against the size of what it points into.", ZH: "检查每个下标和地址，看看有没有超出数组的大小。"}
)

// faultMistakes have the code and the advice for each kind of fault.
var faultMistakes = map[run.FaultKind]finding.Mistake{
	run.BadIndex:    {Code: BadAccessCode, Fix: checkIndex},
	run.BadPosition: {Code: BadAccessCode, Fix: checkIndex},
	run.BadElement:  {Code: BadAccessCode, Fix: i18n.Text{EN: "Check the index, and how many elements have been put in.", ZH: "检查下标，以及实际放进去了多少个元素。"}},
	run.Overrun:     {Code: BadAccessCode, Fix: checkSizes},
	run.BadAccess:   {Code: BadAccessCode, Fix: checkSizes},
	run.UnsetIndex:  {Code: UninitialisedCode, Fix: setEveryVariable},
	run.StackOverflow: {Code: finding.CrashCode, Fix: i18n.Text{
		EN: "Look for recursion without an end, and for a huge array inside a function.",
		ZH: "检查有没有停不下来的递归，或者函数里有没有特别大的数组。",
	}},
	run.DivisionByZero: {Code: finding.CrashCode, Fix: i18n.Text{EN: "Look at each / and %.", ZH: "检查每一处 / 和 %。"}},
	run.BadShift:       {Code: finding.CrashCode, Fix: i18n.Text{EN: "Check the count; for 32 to 63 bits, shift 1LL.", ZH: "检查移动的位数；要移 32 到 63 位，请用 1LL。"}},
	run.MissingReturn:  {Code: finding.CrashCode, Fix: i18n.Text{EN: "Return a value on every path, or make the function void.", ZH: "每个分支都要 return，或者把函数改成 void。"}},
	run.Thrown:         {Code: finding.CrashCode, Fix: followByHand},
	run.Exception:      {Code: finding.CrashCode, Fix: followByHand},
}

// uninitialised is the mistake of a program whose answer varies, although it has no fault.
func (inv *investigation) uninitialised(what i18n.Phrase) finding.Mistake {
	m := finding.Mistake{Code: UninitialisedCode, What: what, Fix: setEveryVariable}
	if !inv.hasSanitizer() || !hint.MayBeUnset(inv.evidence) {
		m.Fix = lookForLeftovers
	}
	return m
}

func (inv *investigation) hasSanitizer() bool {
	checked := inv.subject.Program.Checked()
	return checked != nil && checked.IsSanitized()
}

// onLine puts the number and the code of a line, if that is known, before a sentence.
func onLine(source *run.Source, line int, what i18n.Phrase) i18n.Phrase {
	if line == 0 {
		return what
	}
	return atLine.With(line, hint.Shorten(source.Line(line)), what)
}

// examineMemory looks for a bad access and for a value that was never set. It
// runs the same input again, and on the checked build. Only answers that are
// repeatable are worth probing.
func (inv *investigation) examineMemory(trial *Trial) (fault finding.Cause, repeatable bool) {
	repeatable = inv.isRepeatable(trial)
	checked := inv.tryChecked(trial)
	switch {
	case checked != nil && checked.Fault != nil:
		return finding.Cause{inv.checkedMistake(checked)}, repeatable && checked.Fault.Kind != run.UnsetIndex
	case !repeatable:
		return finding.Cause{inv.uninitialised(variesByRun)}, false
	case checked != nil && answersDiffer(trial, checked):
		return finding.Cause{inv.uninitialised(variesByBuild)}, false
	}
	// Without a sanitizer, both builds may find the same leftovers in memory.
	bothFinished := checked != nil && checked.Ending == run.Finished && trial.Ending == run.Finished
	inv.evidence.UsesNoUnsetValue = bothFinished && inv.hasSanitizer()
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
	// An endless loop overruns some array in the end, which is not its cause. A missing return can be.
	if checked.Fault == nil || checked.Fault.Kind != run.MissingReturn {
		return nil
	}
	return checked
}

func answersDiffer(a, b *Trial) bool {
	return a.Ending == run.Finished && b.Ending == run.Finished && !bytes.Equal(a.Output, b.Output)
}

// examineOtherInputs looks for a bad access that the failing input does not
// show. It would scramble the answers to probes, and so hide the first mistake.
func (inv *investigation) examineOtherInputs() finding.Cause {
	s, ok := inv.checked()
	if !ok {
		return nil
	}
	for _, sample := range s.Puzzle.Samples {
		trial := inv.try(s, sample.Input)
		if trial == nil || trial.wasStopped() {
			break
		}
		// A negative index may be the checked build's filling of an unset variable.
		if f := trial.Fault; f != nil && f.Kind.IsAccess() && f.Index >= 0 {
			mistake := inv.checkedMistake(trial)
			mistake.What = onOtherInput.With(mistake.What)
			return finding.Cause{mistake}
		}
	}
	return nil
}

// checkedMistake says why the checked build, or Python, failed a trial.
func (inv *investigation) checkedMistake(trial *Trial) finding.Mistake {
	f, source := trial.Fault, inv.subject.Program.Source
	if f == nil {
		return inv.uninitialised(variesByBuild)
	}
	inv.evidence.Fault = f
	m := faultMistakes[f.Kind]
	m.What = onLine(source, f.Line, hint.OfFault(source, f))
	slipOnLine := hint.SlipOn(inv.evidence, f.Line)
	if slipOnLine != nil && f.Kind == run.BadAccess {
		m.Fix = slipOnLine // such as a scanf without its &, which has nothing to do with sizes
	}
	// A larger array would hide a loop that goes too far, and not mend it, so the loop is tried first.
	if slip := hint.LoopTooLong(source, f); slip != nil && inv.tryMending(slip.Mended, trial) {
		m.Fix = slip.Hints[0].Message
		slip.Hints[0].RepeatsCause = slip.Hints[0].Line == f.Line
		inv.evidence.Confirmed = append(inv.evidence.Confirmed, slip.Hints...)
	} else if enlarged, array := hint.Enlarge(source, f); enlarged != nil && inv.tryMending(enlarged, trial) {
		m.Fix, inv.evidence.NeedsLargerArray = enlargeArray.With(array), true
	}
	return m
}

// tryMending reports whether another source passes a trial's input and every sample, and no
// longer has a fault. If so, it keeps that as withoutFault.
func (inv *investigation) tryMending(source []byte, trial *Trial) bool {
	s, ok := inv.rebuilt(source)
	if !ok {
		return false
	}
	if checked, ok := s.checked(); ok {
		s = checked
	}
	fails := func(sample puzzle.Sample) bool { return !inv.passes(s, sample.Input) }
	if !inv.passes(s, trial.Solution.Input) || slices.ContainsFunc(s.Puzzle.Samples, fails) {
		return false
	}
	inv.withoutFault = &s
	return true
}
