package grade

import (
	"context"
	"path"
	"regexp"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	forOtherProblem = i18n.Text{EN: "it is named for another problem", ZH: "从名字看，这是另一道题的程序"}
	andNoAnswer     = i18n.Text{EN: "{0}; nor does it answer this puzzle's sample", ZH: "{0}；它也没有答对这道题的样例"}.With(forOtherProblem)
	answersOther    = i18n.Text{EN: "it is a right answer to another puzzle: {0}", ZH: "这个程序答对的是另一道题“{0}”"}

	misplaced    = i18n.Text{EN: "The source is {0}, where a contest does not look.", ZH: "源文件交成了 {0}，比赛评测时会找不到它。"}
	perhapsLoose = i18n.Text{
		EN: "The source is {0}, where a contest does not look. If {1} is the student's name, a list of names settles it.",
		ZH: "源文件交成了 {0}，比赛评测时会找不到它。如果 {1} 就是学生的姓名，请提供一份名单再评测。",
	}
	notCPP = i18n.Text{EN: "The source is {0}, and a contest takes only a .cpp file.", ZH: "源文件是 {0}，而比赛只认 .cpp 文件。"}
	handIn = i18n.Text{EN: "Hand in {0}/{0}.cpp, in just that letter case.", ZH: "应提交 {0}/{0}.cpp，大小写要完全一致。"}
)

func isNamedForOther(s roster.Source, p *puzzle.Puzzle) bool {
	return s.OtherProblem || s.NamedFor != nil && !roster.InFamily(s.NamedFor, p)
}

// isSurelyForOther reports whether a source need not even be run: it is named for
// another problem, and the same student has one that is named for this puzzle.
func isSurelyForOther(s roster.Source, student *roster.Student, p *puzzle.Puzzle) bool {
	isForPuzzle := func(own roster.Source) bool { return roster.InFamily(own.NamedFor, p) }
	return isNamedForOther(s, p) && slices.ContainsFunc(student.Sources, isForPuzzle)
}

// whyLeftOut returns nil unless a program's output, or its name and its output,
// show it to be for another problem.
func (g grader) whyLeftOut(ctx context.Context, source roster.Source, s stress.Subject) (i18n.Phrase, error) {
	// Other samples prove less: programs for any problem print the 0 of a full deck.
	trial, err := s.Try(ctx, s.Puzzle.Samples[0].Input)
	if err != nil || trial.Passed() {
		return nil, err
	}
	for _, other := range catalog.All.Puzzles() {
		if other.Family == s.Puzzle.Family {
			continue
		}
		passed, err := stress.SamplesPassed(ctx, s.Program, other, g.TimeLimit)
		if err != nil {
			return nil, err
		}
		if passed == len(other.Samples) {
			return answersOther.With(other.Title), nil
		}
	}
	if !isNamedForOther(source, s.Puzzle) {
		return nil, nil
	}
	attempts, err := attemptsPuzzle(ctx, s, trial)
	if attempts || err != nil {
		return nil, err
	}
	return andNoAnswer, nil
}

// attemptsPuzzle reports whether a program failed a trial only by the names of its
// data files, or surely by a known mistake.
func attemptsPuzzle(ctx context.Context, s stress.Subject, failed *stress.Trial) (bool, error) {
	if failed.Ending == run.TimedOut {
		return false, nil
	}
	s, _, err := stress.RepairFiles(ctx, s, failed)
	if err != nil {
		return false, err
	}
	trial, err := s.Try(ctx, failed.Solution.Input)
	if err != nil || len(trial.Output) == 0 {
		return false, err
	}
	report := trial.Diagnose()
	return report.Passed || len(report.Causes) > 0 && report.Certainty != finding.Possible, nil
}

// whyNotFound returns nil for a source that a contest finds: NAME/poker/poker.cpp,
// NAME/poker.cpp or a loose NAME.cpp, in just that letter case.
func whyNotFound(s roster.Source, p *puzzle.Puzzle) i18n.Phrase {
	const extension = ".cpp"
	file := p.Stem + extension
	switch {
	case path.Ext(s.Name) != extension:
		return notCPP.With(s.Name)
	case s.Loose, s.OwnPath == file, s.OwnPath == p.Stem+"/"+file:
		return nil
	case s.OwnPath == "":
		return perhapsLoose.With(s.Path, s.BareName())
	}
	return misplaced.With(s.Path)
}

// MayBeContest reports whether any of a class's sources names the contest's output file.
func MayBeContest(class *roster.Roster, p *puzzle.Puzzle) bool {
	// A slash or # before the name may start a comment.
	opensOutput := regexp.MustCompile(`(?m)^[^/#\n]*["']` + regexp.QuoteMeta(p.Stem+".out") + `["']`)
	for _, source := range readSources(class) {
		if opensOutput.Match(source.Text) {
			return true
		}
	}
	return false
}
