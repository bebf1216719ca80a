package watch

import (
	"bytes"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	compilesNow    = i18n.Text{EN: "The program compiles now.", ZH: "程序现在能通过编译了。"}
	noLonger       = i18n.Text{EN: "No longer true: {0}", ZH: "已经改好了。原来的错误是：{0}"}
	inputPasses    = i18n.Text{EN: "The input that failed before your last edit passes now.", ZH: "这次修改前出错的那份输入，现在通过了。"}
	inputFails     = i18n.Text{EN: "The input that failed last time still fails.", ZH: "上次出错的输入，现在仍然没通过。"}
	failsOtherwise = i18n.Text{
		EN: "The input that failed last time still fails, but in another way; your edit may be right all the same.",
		ZH: "上次出错的输入仍然没通过，但错得和上次不一样了；这不代表你改错了。",
	}
	anotherFails = i18n.Text{EN: "Another input fails.", ZH: "还有别的输入没通过。"}
)

// A History is what the earlier tests of a source found. The zero value has none.
// A mistake that no longer shows may only be hidden by another, so it counts as
// mended only on evidence.
type History struct {
	// failure is that of the last source that ran, or nil, and source is its text.
	failure *stress.Failure
	source  []byte
	// compileFailed is set if a later source did not compile.
	compileFailed bool
	// changes are what the last test was told.
	changes report.Changes
}

// FailingInput returns the input that the next test must try first, or nil.
func (h *History) FailingInput() puzzle.Input {
	if h.failure == nil {
		return nil
	}
	return h.failure.Solution.Input
}

// AddCompileError records a source that does not compile. That shows nothing
// about the earlier failure, which stays to be tried.
func (h *History) AddCompileError() { h.compileFailed = true }

// Add records a whole test of a source, which began with [History.FailingInput].
func (h *History) Add(source []byte, result stress.Result) report.Changes {
	changes := h.changes
	if !h.isRepeat(source, result.Failure) {
		changes = h.changesTo(source, result)
	}
	*h = History{failure: result.Failure, source: source, changes: changes}
	return changes
}

// isRepeat reports whether a save has changed neither the source nor what it does.
func (h *History) isRepeat(source []byte, now *stress.Failure) bool {
	if h.compileFailed || !bytes.Equal(source, h.source) {
		return false
	}
	if h.failure == nil || now == nil {
		return h.failure == now
	}
	return slices.EqualFunc(confirmed(h.failure), confirmed(now), func(a, b finding.Mistake) bool { return a.Code == b.Code })
}

func (h *History) changesTo(source []byte, result stress.Result) (changes report.Changes) {
	if h.compileFailed {
		changes.Mended = append(changes.Mended, compilesNow)
	}
	if h.failure == nil {
		return changes
	}
	lastInputPasses := result.Passed > 0
	isEdited := !bytes.Equal(source, h.source)
	// The same source may pass by luck.
	if isEdited {
		for _, m := range mended(h.failure, result.Failure, lastInputPasses) {
			changes.Mended = append(changes.Mended, noLonger.With(m.What))
		}
		if lastInputPasses {
			changes.Mended = append(changes.Mended, inputPasses)
		}
	}
	if result.Failure == nil {
		return changes
	}
	for _, m := range confirmed(result.Failure) {
		changes.Left = append(changes.Left, m.What)
	}
	switch {
	case lastInputPasses:
		changes.Left = append(changes.Left, anotherFails)
	case isEdited && behavesOtherwise(h.failure, result.Failure):
		changes.Left = append(changes.Left, failsOtherwise)
	default:
		changes.Left = append(changes.Left, inputFails)
	}
	return changes
}

// behavesOtherwise reports whether two failures have the same input, but a different output or ending.
func behavesOtherwise(old, now *stress.Failure) bool {
	isSameRun := old.Ending == now.Ending && bytes.Equal(old.Output, now.Output)
	return bytes.Equal(old.Input, now.Input) && !isSameRun
}

// mended returns the mistakes of the old failure that are shown to be gone. now is nil after a pass.
func mended(old, now *stress.Failure, oldInputPasses bool) finding.Cause {
	had := confirmed(old)
	if now == nil {
		return had
	}
	has := confirmed(now)
	if has == nil {
		return nil // what is unexplained may be any of them
	}
	gone := slices.DeleteFunc(slices.Clone(had), func(m finding.Mistake) bool { return has.Has(m.Code) })
	hasNewMistake := slices.ContainsFunc(has, func(m finding.Mistake) bool { return !had.Has(m.Code) })
	oldInputIsExplained := oldInputPasses || bytes.Equal(old.Input, now.Input) && outputIsExplained(now)
	switch {
	case oldInputPasses && len(had) == 1:
		return gone // it alone made that input fail
	case !oldInputIsExplained:
		return nil // the input that showed them may still do so
	case hasNewMistake:
		return slices.DeleteFunc(gone, canBeHidden)
	}
	return gone
}

// canBeHidden reports whether a mistake may still be there behind a new one that
// explains the whole output. An output that was missing cannot: it is there now.
func canBeHidden(m finding.Mistake) bool {
	const stopsEarly finding.Code = "stops-early"
	return m.Code != finding.NoOutputCode && m.Code != stopsEarly
}

// confirmed returns a failure's cause, or nil if that is in any doubt.
func confirmed(f *stress.Failure) finding.Cause {
	if !f.Report.IsSure() || len(f.Report.Causes) > 1 {
		return nil
	}
	return f.Report.Causes[0]
}

// outputIsExplained reports whether known mistakes reproduce a whole output, which leaves no room for another.
func outputIsExplained(f *stress.Failure) bool {
	report := f.Diagnose()
	return f.Ending == run.Finished && report.IsSure() && !report.IsSilent()
}
