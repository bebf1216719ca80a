package grade

import (
	"math"
	"slices"
	"strconv"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// FullScore is shared by the tests.
const FullScore = 100

var (
	unexplained     = i18n.Text{EN: "The cause is not known.", ZH: "没能找出原因。"}
	alsoUnexplained = i18n.Text{EN: "It also fails for a cause that is not known.", ZH: "另外还有一处错误没能找出原因。"}
	perhaps         = i18n.Text{EN: "Perhaps: {0}", ZH: "可能是：{0}"}
	wouldBe         = i18n.Text{EN: "The score would be {0} with the right files.", ZH: "文件名和文件读写都正确的话，可得 {0} 分。"}
	withFile        = i18n.Text{EN: "{0} ({1})", ZH: "{0}（{1}）"}
)

// A Mark is a judge's word for one test.
type Mark string

// The marks.
const (
	Accepted     Mark = "AC"
	WrongAnswer  Mark = "WA"
	Presentation Mark = "PE"
	TimeLimit    Mark = "TLE"
	MemoryLimit  Mark = "MLE"
	OutputLimit  Mark = "OLE"
	RuntimeError Mark = "RE"
	CompileError Mark = "CE"
	NotRun       Mark = "--"
)

func markOf(t *stress.Trial) Mark {
	switch {
	case t.Passed():
		return Accepted
	case t.Ending == run.TimedOut:
		return TimeLimit
	case t.Ending == run.OutOfMemory:
		return MemoryLimit
	case t.Ending == run.Flooded:
		return OutputLimit
	case t.Ending == run.Crashed:
		return RuntimeError
	case t.Verdict == judge.Presentation:
		return Presentation
	}
	return WrongAnswer
}

func countPassed(marks []Mark) (passed int) {
	for _, mark := range marks {
		if mark == Accepted {
			passed++
		}
	}
	return passed
}

// score rounds to whole points, but never up to the full score.
func score(marks []Mark) int {
	passed := countPassed(marks)
	if passed == len(marks) {
		return FullScore
	}
	return min(FullScore-1, int(math.Round(FullScore*float64(passed)/float64(len(marks)))))
}

// A Result is how one source did, or a student who has none.
type Result struct {
	// Its Causes may also stand beside a full score. Its Failure is nil if only the
	// names of files are wrong, as no input shows that better than another.
	stress.Outcome
	Student string
	// Path leads to the source from the class's folder, with slashes. It is "" if there is none.
	Path string
	// Version names the source if the student has several, and is else "".
	Version string
	// Apart is set if the source is no student's. Student is then its path.
	Apart bool
	Marks []Mark
	// PotentialScore is what the source would get if file names and freopen were
	// right. It is 0 unless that is more than its score.
	PotentialScore int
}

// Score is from 0 to [FullScore].
func (r *Result) Score() int { return score(r.Marks) }

// Passed counts the tests that it passed.
func (r *Result) Passed() int { return countPassed(r.Marks) }

// HasScore is false if the source could not be graded, which is not the student's fault.
func (r *Result) HasScore() bool { return !r.Mistakes().Has(NotRunCode) }

// ScoreText returns the score, or "" if there is none.
func (r *Result) ScoreText() string {
	if !r.HasScore() {
		return ""
	}
	return strconv.Itoa(r.Score())
}

// Label names the student, and the file if there are several.
func (r *Result) Label(lang i18n.Lang) string {
	if r.Version == "" {
		return r.Student
	}
	return withFile.With(r.Student, r.Version).In(lang)
}

// Flawless reports whether nothing was found against the program.
func (r *Result) Flawless() bool {
	return r.Score() == FullScore && r.Failure == nil && len(r.Causes) == 0
}

// IsSure reports whether a mistake is part of every cause that fits, and on enough evidence.
func (r *Result) IsSure(m finding.Mistake) bool {
	hasIt := func(cause finding.Cause) bool { return cause.Has(m.Code) }
	if r.Failure != nil && r.Failure.Report.Certainty == finding.Possible && slices.ContainsFunc(r.Failure.Report.Causes, hasIt) {
		return false
	}
	return !slices.ContainsFunc(r.Causes, func(cause finding.Cause) bool { return !hasIt(cause) })
}

// IsUnexplained reports whether no cause was found for the failing case.
func (r *Result) IsUnexplained() bool { return r.Failure != nil && len(r.Failure.Report.Causes) == 0 }

// Mistakes returns those of the likeliest cause, if there is one.
func (r *Result) Mistakes() finding.Cause {
	if len(r.Causes) == 0 {
		return nil
	}
	return r.Causes[0]
}

// Summary says in a few sentences what is wrong or worth noting, or is empty.
func (r *Result) Summary(lang i18n.Lang) string {
	var sentences []i18n.Phrase
	for _, mistake := range r.Mistakes() {
		what := mistake.What
		if !r.IsSure(mistake) {
			what = perhaps.With(what)
		}
		sentences = append(sentences, what)
	}
	if r.IsUnexplained() && sentences == nil {
		sentences = append(sentences, unexplained)
	} else if r.IsUnexplained() {
		sentences = append(sentences, alsoUnexplained)
	}
	if r.PotentialScore > 0 {
		sentences = append(sentences, wouldBe.With(r.PotentialScore))
	}
	all := i18n.Join(append(sentences, r.Notes...)...)
	if all == nil {
		return ""
	}
	return all.In(lang)
}
