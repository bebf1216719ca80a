package stress

import (
	"bytes"
	"context"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
)

// Starting a program is slow on Windows, so shrinking and probing have a budget
// of runs. One that has to be stopped costs more, as it takes seconds.
const (
	MaxRuns       = 500
	maxShrinkRuns = 150
	stoppedCost   = 50
)

// A Failure is the smallest input found on which a program fails, and why it does.
type Failure struct {
	// Trial's report has the causes of all that was found, and not of this output alone.
	*Trial
	OriginalSize int
	// OnlyChecked is set if a judge's build passes, and only the checked one fails.
	OnlyChecked bool
}

type investigation struct {
	ctx      context.Context
	progress func(i18n.Phrase)
	// subject changes as faults in its files and its reading are found and made up for.
	subject Subject
	contest bool
	spent   int
	err     error
}

// Investigate shrinks a failed trial, and finds its causes. If ctx is cancelled,
// it returns the smallest failure so far with the error.
func Investigate(ctx context.Context, s Subject, first *Trial, onlyChecked bool, progress func(i18n.Phrase)) (*Failure, error) {
	inv := &investigation{ctx: ctx, progress: progress, subject: s, contest: s.setup.FilesOnly}
	if onlyChecked {
		s, _ = s.Checked()
	}
	failure := &Failure{inv.shrink(s, first), first.Solution.Size(), onlyChecked}
	progress(i18n.Text{EN: "asking the program why", ZH: "正在查找原因"})
	findings := inv.diagnose(failure)
	if inv.err != nil {
		findings = inv.withEnding(failure.Report.Findings, failure.Trial)
	}

	report := *failure.Report
	if failure.Ending != run.Finished && failure.Ending != run.Flooded {
		report = judge.Report{Verdict: judge.Wrong, Meaning: didNotFinish}
		// What a dead program had not yet written out is no difference.
		if d := failure.Report.Difference; d != nil && !d.Have.Ended {
			report.Difference, report.WrongCases, report.CountsCases = d, failure.Report.WrongCases, failure.Report.CountsCases
		}
	}
	findings.WrongCases = report.WrongCases
	report.Findings = findings
	failure.Report = &report
	return failure, inv.err
}

// try returns nil once the budget is spent, or after an error.
func (inv *investigation) try(s Subject, in puzzle.Input) (trial *Trial) {
	if inv.err != nil || inv.spent >= MaxRuns {
		return nil
	}
	trial, inv.err = s.Try(inv.ctx, in)
	if inv.spent++; trial != nil && (trial.Ending == run.TimedOut || trial.Ending == run.Flooded) {
		inv.spent += stoppedCost
	}
	return trial
}

func (inv *investigation) passes(s Subject, in puzzle.Input) bool {
	trial := inv.try(s, in)
	return trial != nil && trial.Passed()
}

// shrink keeps to the same way of failing, so that one bug is not traded for another.
func (inv *investigation) shrink(s Subject, first *Trial) *Trial {
	smallest := first
	shrink(first.Solution.Size(), func(parts []int) bool {
		if inv.spent >= maxShrinkRuns || inv.err != nil {
			return false
		}
		inv.progress(i18n.Text{EN: "shrinking the input: {0}", ZH: "正在缩小输入：{0}"}.With(s.Puzzle.Amount.With(smallest.Solution.Size())))
		trial := inv.try(s, first.Solution.Subset(parts))
		if trial == nil || trial.Passed() || trial.Ending != first.Ending || first.Ending == run.Finished && trial.Report.Verdict != first.Report.Verdict {
			return false
		}
		smallest = trial
		return true
	})
	return smallest
}

// diagnose goes from the outside in: files, line ends, memory, and then the
// puzzle itself. Each fault that it finds is made up for, so that it hides no other.
func (inv *investigation) diagnose(failure *Failure) (findings puzzle.Findings) {
	in, trial := failure.Solution.Input, failure.Trial
	if failure.OnlyChecked {
		return puzzle.Findings{Causes: []puzzle.Cause{{inv.checkedMistake(trial)}}, Facts: []i18n.Phrase{onlyHappensToWork}}
	}
	var outer puzzle.Cause
	for _, examine := range []func(*Trial) (puzzle.Mistake, bool){inv.examineContestRules, inv.examineInputFile, inv.examineOutputFile, inv.examineLineEnds} {
		mistake, found := examine(trial)
		if !found {
			continue
		}
		if !outer.Has(mistake.Code) {
			outer = append(outer, mistake)
		}
		if trial = inv.try(inv.subject, in); trial == nil || trial.Passed() {
			return puzzle.Findings{Causes: []puzzle.Cause{outer}}
		}
	}
	if mistake, found := inv.examineDependence(trial); found {
		return puzzle.Findings{Causes: []puzzle.Cause{append(outer, mistake)}}
	}

	fault, isStable := inv.examineMemory(trial)
	if trial.Report.ReadsPastInput {
		fault, isStable = nil, true // what it does with a deal that is not there is no fault of its own
	}
	switch prober, canProbe := trial.Solution.Answer.(puzzle.Prober); {
	case !isStable:
	case trial.reachedItsEnd() && len(bytes.TrimSpace(trial.Output)) > 0 && canProbe:
		findings = inv.probe(prober, trial)
	case trial.Ending == run.Finished || len(trial.Output) > 0:
		if findings = trial.Report.Findings; findings.Weak {
			findings.Causes, findings.Weak = nil, false
		}
	}
	if len(fault) > 0 {
		// A stray write scrambles the output, which several mistakes at once can then mimic.
		findings.Causes = slices.DeleteFunc(findings.Causes, func(c puzzle.Cause) bool { return len(c) > 1 })
	}
	if len(fault) == 0 || trial.Ending == run.TimedOut {
		findings = inv.withEnding(findings, trial)
	}
	findings.Causes = puzzle.Before(slices.Concat(outer, fault), findings.Causes)
	return findings
}

// probe lets the puzzle ask its own questions.
func (inv *investigation) probe(prober puzzle.Prober, trial *Trial) puzzle.Findings {
	findings := prober.Probe(func(in puzzle.Input) ([]byte, bool) {
		answer := inv.try(inv.subject, in)
		if answer == nil {
			return nil, false
		}
		return answer.Output, answer.reachedItsEnd()
	})
	findings.Facts = slices.Concat(trial.Report.Facts, findings.Facts)
	if findings.Causes == nil && trial.Report.Verdict == judge.Presentation {
		findings.Causes = trial.Report.Causes
	}
	return findings
}
