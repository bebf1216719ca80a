package grade

import (
	"bytes"
	"context"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/stress"
)

var (
	failsOnLayout = i18n.Text{
		EN: "The program fails on {0} as the file is written, and is right on the same input without CRLF or extra white space.",
		ZH: "程序在 {0} 上出错；去掉这个文件里的 CRLF 行尾和多余的空白后，答案就对了。",
	}
	failsOnDisputed = i18n.Text{
		EN: "The program fails on {0}, where Cardtable cannot confirm the data's answer, so the fault may be the data's.",
		ZH: "程序没有通过测试点 {0}，但 Cardtable 无法确认数据里的答案是对的，所以也可能是数据有误。",
	}
	checkData = i18n.Text{EN: "The coach should check that data.", ZH: "请教练检查这些数据。"}
)

// A scorecard is how a program did on the suite.
type scorecard struct {
	marks []Mark
	// failed is the smallest trial on which it is surely wrong, or nil.
	failed *stress.Trial
	// layout and disputed name the tests that it failed for other reasons: how the
	// input is laid out, and an answer that is not ours.
	layout, disputed i18n.List[string]
}

// test scores a program, and finds the causes of its smallest failure.
func (g grader) test(ctx context.Context, s stress.Subject, r *Result) error {
	card, err := g.runSuite(ctx, s)
	if err != nil {
		return err
	}
	r.Marks = card.marks

	// A program with the wrong files is scored again as if they were right.
	var fileMistakes finding.Cause
	if card.failed != nil {
		s, fileMistakes, err = stress.RepairFiles(ctx, s, card.failed)
		if err != nil {
			return err
		}
	}
	if fileMistakes != nil {
		r.Hints = hint.OfFiles(r.Source, s.Puzzle.Stem)
		card, err = g.runSuite(ctx, s)
		if err != nil {
			return err
		}
		if potential := score(card.marks); potential > r.Score() {
			r.PotentialScore = potential
		}
	}

	r.Failure, err = g.investigate(ctx, s, card.failed)
	if err != nil {
		return err
	}
	if r.Failure != nil {
		r.Causes, r.Hints = r.Failure.Report.Causes, append(r.Hints, r.Failure.Hints...)
	} else if card.disputed != nil {
		r.Causes = []finding.Cause{{{Code: DisputedDataCode, What: failsOnDisputed.With(card.disputed), Fix: checkData}}}
	}
	if card.layout != nil {
		mistake := finding.Mistake{Code: finding.NewlineReadCode, What: failsOnLayout.With(card.layout[0]), Fix: stress.SkipWhiteSpace}
		r.Causes = finding.With(r.Causes, s.Fitted(finding.Cause{mistake})...)
	}
	r.Causes = finding.Before(fileMistakes, r.Causes)
	return nil
}

// runSuite runs every test, and then the samples if it has found no failure to look into.
func (g grader) runSuite(ctx context.Context, s stress.Subject) (*scorecard, error) {
	card := new(scorecard)
	for _, test := range g.Suite.Tests {
		if err := card.add(ctx, s, test); err != nil {
			return nil, err
		}
	}
	for _, sample := range s.Puzzle.Samples {
		if card.failed != nil {
			break
		}
		trial, err := s.Try(ctx, sample.Input)
		if err != nil {
			return nil, err
		}
		card.consider(trial)
	}
	return card, nil
}

func (card *scorecard) add(ctx context.Context, s stress.Subject, test Test) error {
	trial, err := s.TryCase(ctx, test.Case)
	if err != nil {
		return err
	}
	card.marks = append(card.marks, markOf(trial))
	switch {
	case trial.Passed():
		return nil
	case test.disputed:
		card.disputed = append(card.disputed, test.Name)
		return nil
	case test.irregular:
		// The search for a cause writes its inputs in the exact format.
		trial, err = s.Try(ctx, test.Solution.Input)
		if err != nil {
			return err
		}
		if trial.Passed() {
			card.layout = append(card.layout, test.Name)
		}
	}
	card.consider(trial)
	return nil
}

// consider keeps a trial if it is the smallest failure so far.
func (card *scorecard) consider(trial *stress.Trial) {
	if !trial.Passed() && (card.failed == nil || trial.Solution.Size() < card.failed.Solution.Size()) {
		card.failed = trial
	}
}

// investigate explains a failed trial. Without one, it looks for a bug that only
// the checked build shows, and returns nil if there is none.
func (g grader) investigate(ctx context.Context, s stress.Subject, failed *stress.Trial) (_ *stress.Failure, err error) {
	onlyChecked := failed == nil
	if onlyChecked {
		failed, err = g.failureOfCheckedBuild(ctx, s)
	}
	if failed == nil {
		return nil, err
	}
	failure, err := stress.Investigate(ctx, s, failed, onlyChecked, nil)
	if err != nil {
		return nil, err
	}
	// A whole class's floods must not stay in memory.
	const maxOutputKept = 64 << 10
	failure.Output = bytes.Clone(failure.Output[:min(len(failure.Output), maxOutputKept)])
	return failure, nil
}

func (g grader) failureOfCheckedBuild(ctx context.Context, s stress.Subject) (*stress.Trial, error) {
	// On a larger input, the checked build would take longer than all the other runs together.
	const maxCheckedInput = 512 << 10
	var inputs []puzzle.Input
	for _, test := range g.Suite.Tests {
		if !test.disputed && len(test.Input) <= maxCheckedInput {
			inputs = append(inputs, test.Solution.Input)
		}
	}
	for _, sample := range s.Puzzle.Samples {
		inputs = append(inputs, sample.Input)
	}
	for _, in := range inputs {
		if trial, err := s.TryChecked(ctx, stress.NewCase(s.Puzzle, in)); err != nil || trial != nil {
			return trial, err
		}
	}
	return nil, nil
}
