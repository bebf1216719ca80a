package grade

import (
	"context"
	"regexp"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	forOtherProblem = i18n.Text{EN: "it is named for another problem", ZH: "从名字看，它是另一道题的"}
	notNamed        = i18n.Text{EN: "the student's {0} is named for this puzzle, and it is not", ZH: "这名学生的 {0} 才是按这道题命名的"}
	contestTakes    = i18n.Text{EN: "a contest counts only {0}", ZH: "比赛时只认 {0}"}
	andNoAnswer     = i18n.Text{EN: "{0}; nor does it answer this puzzle's sample", ZH: "{0}；它也没有答对这道题的样例"}
	andNoProgram    = i18n.Text{EN: "{0}; nor does it compile", ZH: "{0}；它也无法通过编译"}
)

// A choice is what becomes of one of a student's sources.
type choice struct {
	roster.Source
	// against says why its name keeps it from being graded. It is nil if its name qualifies.
	against i18n.Phrase
	// secondChance is set if it is graded all the same if its output shows it to be for the puzzle.
	secondChance bool
}

// choose decides on each of a student's sources by its name.
func choose(student roster.Student, p *puzzle.Puzzle, contest bool) (choices []choice) {
	isForOther := func(s roster.Source) bool {
		return s.OtherProblem || s.NamedFor != nil && !roster.InFamily(s.NamedFor, p)
	}
	named := slices.IndexFunc(student.Sources, func(s roster.Source) bool { return roster.InFamily(s.NamedFor, p) })
	counted := contestPath(student, p)

	for _, source := range student.Sources {
		c := choice{Source: source}
		switch {
		case isForOther(source):
			c.against, c.secondChance = forOtherProblem, named < 0
		case contest && counted != "" && source.OwnPath != counted:
			c.against = contestTakes.With(counted)
		case named >= 0 && source.NamedFor == nil:
			c.against, c.secondChance = notNamed.With(student.Sources[named].OwnPath), true
		}
		choices = append(choices, c)
	}
	return choices
}

// attemptsPuzzle reports whether a program's output on the statement's sample is right,
// or is surely that of a known mistake. The names of its data files do not matter.
// Other samples prove less: programs for any problem print the 0 of a full deck.
func attemptsPuzzle(ctx context.Context, s stress.Subject) (bool, error) {
	sample := s.Puzzle.Samples[0].Input
	trial, err := s.Try(ctx, sample)
	if err != nil || trial.Ending == run.TimedOut {
		return false, err
	}
	if trial.Passed() {
		return true, nil
	}
	s, _, err = stress.RepairFiles(ctx, s, trial)
	if err != nil {
		return false, err
	}
	trial, err = s.Try(ctx, sample)
	if err != nil || len(trial.Output) == 0 {
		return false, err
	}
	report, err := trial.Diagnose()
	if err != nil {
		return false, err
	}
	return report.Passed || len(report.Causes) > 0 && report.Certainty != finding.Possible, nil
}

// contestPath returns the path of the student's one source that a contest finds, or "":
// poker/poker.cpp or else poker.cpp, in just that letter case, or so in C or Python.
func contestPath(student roster.Student, p *puzzle.Puzzle) string {
	for _, bare := range []string{p.Stem + "/" + p.Stem, p.Stem} {
		for _, extension := range []string{".cpp", ".c", ".py"} {
			if slices.ContainsFunc(student.Sources, func(s roster.Source) bool { return s.OwnPath == bare+extension }) {
				return bare + extension
			}
		}
	}
	return ""
}

// readCandidates returns the sources that are graded by their names, as far as they can be read.
func readCandidates(students []roster.Student, p *puzzle.Puzzle, contest bool) (sources []*run.Source) {
	for _, student := range students {
		for _, c := range choose(student, p, contest) {
			if c.against != nil {
				continue
			}
			if source, err := run.ReadSource(c.Disk, c.Path); err == nil {
				sources = append(sources, source)
			}
		}
	}
	return sources
}

// conditionalCode matches an #if block, such as the one that keeps a freopen from an online judge.
var conditionalCode = regexp.MustCompile(`(?ms)^\s*#\s*if.*?^\s*#\s*endif`)

// LooksLikeContest reports whether most of a class's sources always open both of the contest's files.
func LooksLikeContest(class *roster.Roster, p *puzzle.Puzzle) bool {
	// A slash or # before the name may start a comment.
	opens := func(extension string) *regexp.Regexp {
		return regexp.MustCompile(`(?m)^[^/#\n]*["']` + regexp.QuoteMeta(p.Stem+extension) + `["']`)
	}
	opensInput, opensOutput := opens(".in"), opens(".out")
	sources, opening := readCandidates(class.Students, p, false), 0
	for _, source := range sources {
		code := conditionalCode.ReplaceAll(source.Text, nil)
		if opensInput.Match(code) && opensOutput.Match(code) {
			opening++
		}
	}
	return 2*opening > len(sources)
}
