package grade

import (
	"regexp"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/roster"
	"cardtable/app/internal/run"
)

var (
	forOtherProblem = i18n.Text{EN: "it is named for another problem", ZH: "从名字看，它是另一道题的"}
	notNamed        = i18n.Text{EN: "the student's {0} is named for this puzzle, and it is not", ZH: "这名学生的 {0} 才是按这道题命名的"}
	contestTakes    = i18n.Text{EN: "a contest counts only {0}", ZH: "比赛时只认 {0}"}
	andNoSample     = i18n.Text{EN: "{0}; it answers none of this puzzle's samples", ZH: "{0}；它也没有答对这道题的任何样例"}
)

// A choice is what becomes of one of a student's sources.
type choice struct {
	roster.Source
	// against says why its name keeps it from being graded. It is nil if that does not.
	against i18n.Phrase
	// secondChance is set if it is graded all the same if it answers a sample.
	secondChance bool
}

// choose decides on each of a student's sources by its name.
func choose(student roster.Student, p *puzzle.Puzzle, contest bool) (choices []choice) {
	isForOther := func(s roster.Source) bool {
		return s.OtherProblem || s.NamedFor != nil && !roster.InFamily(s.NamedFor, p)
	}
	hasCandidate := slices.ContainsFunc(student.Sources, func(s roster.Source) bool { return !isForOther(s) })
	named := slices.IndexFunc(student.Sources, func(s roster.Source) bool { return roster.InFamily(s.NamedFor, p) })
	var counted []string
	if contest {
		counted = contestPaths(student, p)
	}

	for _, source := range student.Sources {
		c := choice{Source: source}
		switch {
		case isForOther(source):
			c.against, c.secondChance = forOtherProblem, !hasCandidate
		case counted != nil && !slices.Contains(counted, source.OwnPath):
			c.against = contestTakes.With(counted[0])
		case named >= 0 && source.NamedFor == nil:
			c.against, c.secondChance = notNamed.With(student.Sources[named].OwnPath), true
		}
		choices = append(choices, c)
	}
	return choices
}

// contestPaths returns the paths of the student's sources that a contest finds:
// poker/poker.cpp or else poker.cpp, in just that letter case, or so in C or Python.
func contestPaths(student roster.Student, p *puzzle.Puzzle) (paths []string) {
	for _, bare := range []string{p.Stem + "/" + p.Stem, p.Stem} {
		for _, extension := range []string{".cpp", ".c", ".py"} {
			if slices.ContainsFunc(student.Sources, func(s roster.Source) bool { return s.OwnPath == bare+extension }) {
				paths = append(paths, bare+extension)
			}
		}
		if paths != nil {
			break
		}
	}
	return paths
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

// LooksLikeContest reports whether most of a class's sources open the contest's input file.
func LooksLikeContest(class *roster.Roster, p *puzzle.Puzzle) bool {
	// A slash or # before the name may start a comment.
	opensInput := regexp.MustCompile(`(?m)^[^/#\n]*["']` + regexp.QuoteMeta(p.Stem) + `\.in["']`)
	sources, opening := readCandidates(class.Students, p, false), 0
	for _, source := range sources {
		if opensInput.Match(source.Text) {
			opening++
		}
	}
	return 2*opening > len(sources)
}
