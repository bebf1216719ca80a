package stress

import (
	"bytes"
	"context"
	"slices"

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

// Starting a program is slow on Windows, so shrinking and probing have a budget
// of runs. One that has to be stopped costs more, as it takes seconds.
const (
	maxRuns        = 500
	maxShrinkRuns  = 150
	stoppedRunCost = 50
)

var (
	shrinking    = i18n.Text{EN: "shrinking the input: {0}", ZH: "正在缩小输入：{0}"}
	seekingCause = i18n.Text{EN: "looking for the cause", ZH: "正在查找原因"}
	didNotFinish = i18n.Text{EN: "The program did not finish normally.", ZH: "程序没有正常运行结束。"}
	failsChecks  = i18n.Text{EN: "The program fails when it is built with run-time checks.", ZH: "加上运行时检查再编译，程序就出错了。"}
	rightByLuck  = i18n.Text{
		EN: "Built as a judge builds it, the program is right here, but only by luck: another compiler may fail it.",
		ZH: "按评测机的方式编译时，程序在这里碰巧是对的；换一个编译器就可能出错。",
	}
)

// A Failure is the smallest input found on which a program fails, and why it does.
type Failure struct {
	*Trial
	// Report has the causes of all that was found, and not of this output alone.
	Report       *judge.Report
	OriginalSize int
	// OnlyChecked is set if a judge's build passes, and only the checked one fails.
	OnlyChecked bool
	// Hints are leads in the source, the likeliest first.
	Hints []hint.Hint

	// subject is kept for the search.
	subject Subject
}

// An investigation runs a failing program within the budget.
type investigation struct {
	ctx context.Context
	// subject changes as mistakes in its files and its reading are found and made up for.
	subject Subject
	spent   int
	// evidence is gathered for the hints.
	evidence hint.Evidence
	// err is the first error. Nothing is run after it.
	err error
}

// Investigate shrinks a failed trial, and finds its causes. If ctx is cancelled,
// it returns the smallest failure so far with the error. progress may be nil.
func Investigate(ctx context.Context, s Subject, first *Trial, onlyChecked bool, progress Progress) (*Failure, error) {
	inv := &investigation{ctx: ctx, subject: s, evidence: hint.Evidence{Source: s.Program.Source, Warnings: s.Program.Warnings()}}
	failing := s
	if onlyChecked {
		failing, _ = inv.checked()
	}
	smallest := inv.shrink(failing, first, progress)
	report := smallest.Diagnose()

	progress.tell(seekingCause)
	var findings finding.Findings
	if onlyChecked {
		findings = finding.Findings{Causes: []finding.Cause{{inv.checkedMistake(smallest)}}, Facts: []i18n.Phrase{rightByLuck}}
	} else {
		findings = inv.diagnose(smallest)
	}
	if inv.err != nil {
		findings = inv.withEnding(report.Findings, smallest)
	}

	if smallest.Ending != run.Finished && smallest.Ending != run.Flooded {
		report = unfinishedReport(smallest, report)
	}
	if onlyChecked {
		report.Meaning = failsChecks
	}
	findings.WrongCases = report.WrongCases
	for i, cause := range findings.Causes {
		findings.Causes[i] = s.Fitted(cause)
	}
	report.Findings = findings
	return &Failure{
		Trial:        smallest,
		Report:       report,
		OriginalSize: first.Solution.Size(),
		OnlyChecked:  onlyChecked,
		Hints:        inv.hints(findings),
		subject:      s,
	}, inv.err
}

// hints returns the leads in the program as its author wrote it.
func (inv *investigation) hints(findings finding.Findings) []hint.Hint {
	e := inv.evidence
	e.UsesUnsetValue = anyHas(findings.Causes, UninitialisedCode)
	if anyHas(findings.Causes, WrongFileCode, NoFilesCode, finding.NoOutputCode) {
		e.Confirmed = append(e.Confirmed, hint.OfFiles(e.Source, inv.subject.Puzzle.Stem)...)
	}
	return hint.Find(e)
}

// unfinishedReport rewrites the report on a program that died. What that had
// not yet written out is no difference.
func unfinishedReport(trial *Trial, r *judge.Report) *judge.Report {
	report := &judge.Report{Verdict: judge.Wrong, Meaning: didNotFinish}
	if r.Passed || r.Difference == nil || r.Difference.Have.Ended || trial.wasCutShort() {
		return report
	}
	report.Difference, report.WrongCases, report.CountsCases = r.Difference, r.WrongCases, r.CountsCases
	return report
}

// wasCutShort reports whether a program died with its output right so far. Its buffer may end anywhere.
func (t *Trial) wasCutShort() bool {
	printed := bytes.ReplaceAll(t.Output, []byte("\r\n"), []byte("\n"))
	return t.Ending != run.Finished && bytes.HasPrefix(t.Solution.Output(), printed)
}

// canRun is false once the budget is spent, and after an error.
func (inv *investigation) canRun() bool { return inv.err == nil && inv.spent < maxRuns }

// try returns nil if no more can be run.
func (inv *investigation) try(s Subject, in puzzle.Input) *Trial {
	if !inv.canRun() {
		return nil
	}
	trial, err := s.Try(inv.ctx, in)
	if err != nil {
		inv.err = err
		return nil
	}
	inv.spent++
	if trial.wasStopped() {
		inv.spent += stoppedRunCost
	}
	return trial
}

func (inv *investigation) passes(s Subject, in puzzle.Input) bool {
	trial := inv.try(s, in)
	return trial != nil && trial.Passed()
}

// diagnose goes from the outside in: files, line ends, memory, and then the
// puzzle itself. Each mistake that it finds is made up for, so that it hides no other.
func (inv *investigation) diagnose(trial *Trial) finding.Findings {
	if trial.StaticSize > 0 {
		return inv.withEnding(finding.Findings{}, trial)
	}
	outer, trial := inv.repair(trial, append(inv.fileChecks(), inv.examineStreams, inv.examineLineEnds))
	if trial == nil || trial.Passed() {
		return finding.Findings{Causes: []finding.Cause{outer}}
	}
	if mistake, found := inv.examineUnreadInput(trial); found {
		return finding.Findings{Causes: []finding.Cause{append(outer, mistake)}}
	}
	findings := inv.diagnoseRun(trial)
	findings.Causes = finding.Before(outer, findings.Causes)
	return findings
}

// A check looks for one mistake. If it finds it, it changes the subject to make up for it.
type check func(*Trial) (mistake finding.Mistake, found bool)

// repair applies the checks until the program passes. It returns the mistakes,
// and the trial with them made up for, which is nil if that could not be run.
func (inv *investigation) repair(trial *Trial, checks []check) (mistakes finding.Cause, repaired *Trial) {
	for _, examine := range checks {
		mistake, found := examine(trial)
		if !found {
			continue
		}
		if !mistakes.Has(mistake.Code) {
			mistakes = append(mistakes, mistake)
		}
		trial = inv.try(inv.subject, trial.Solution.Input)
		if trial == nil || trial.Passed() {
			break
		}
	}
	return mistakes, trial
}

// diagnoseRun finds the mistakes of a program that gets its input, and still fails.
func (inv *investigation) diagnoseRun(trial *Trial) finding.Findings {
	report := trial.Diagnose()
	// What a program does with input that is not there is no second mistake.
	if report.ReadsPastInput {
		return inv.withEnding(inv.diagnoseOutput(inv.subject, trial, report), trial)
	}
	fault := inv.examineMemory(trial)
	if fault != nil && inv.evidence.Fault == nil && report.Shows(finding.ExtraTextCode) {
		return report.Findings // what varies may be the extra text alone, such as the time taken
	}
	// What a program prints after a bad access may all be its effect. A limit that was reached must still be named.
	if fault != nil && trial.wasStopped() {
		fault = append(fault, inv.endingMistake(trial))
	}
	if fault != nil {
		return finding.Findings{Causes: []finding.Cause{fault}}
	}
	otherFault := inv.examineOtherInputs(trial)
	if otherFault == nil {
		return inv.withEnding(inv.diagnoseOutput(inv.subject, trial, report), trial)
	}
	checked, _ := inv.subject.checked()
	findings := inv.diagnoseOutput(checked, trial, report)
	if findings.Causes == nil {
		findings.Certainty = finding.Partial
	}
	findings.Causes = finding.With(findings.Causes, otherFault...)
	return findings
}

// diagnoseOutput lets the puzzle say what is wrong with the program's answer.
func (inv *investigation) diagnoseOutput(s Subject, trial *Trial, report *judge.Report) finding.Findings {
	if diagnosis.Of(s.Puzzle.Family).Probe != nil && trial.outputIsComplete() && len(bytes.TrimSpace(trial.Output)) > 0 {
		return inv.probe(s, trial, report)
	}
	if trial.wasCutShort() {
		return finding.Findings{}
	}
	findings := report.Findings
	if findings.Certainty == finding.Possible {
		findings.Causes, findings.Certainty = nil, finding.Sure
	}
	return findings
}

// probe lets the puzzle choose further inputs.
func (inv *investigation) probe(s Subject, failed *Trial, report *judge.Report) finding.Findings {
	anyWasStopped := false
	findings := diagnosis.Of(s.Puzzle.Family).Probe(failed.Solution, func(in puzzle.Input) ([]byte, bool) {
		trial := inv.try(s, in)
		if trial == nil {
			return nil, false
		}
		anyWasStopped = anyWasStopped || trial.wasStopped()
		return trial.Output, trial.outputIsComplete()
	})
	if anyWasStopped {
		findings.Certainty = finding.Possible // the answer that never came might have refuted the cause
	}
	findings.Facts = slices.Concat(report.Facts, findings.Facts)
	if findings.Causes == nil && report.Verdict == judge.Presentation {
		findings.Causes = report.Causes
	}
	return findings
}
