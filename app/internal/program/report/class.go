package report

import (
	"io"
	"slices"
	"strconv"
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
)

var (
	testsPassed  = i18n.Text{EN: "It passed {0} of {1} {1|test|tests}.", ZH: "共 {1} 个测试点，通过了 {0} 个。"}
	failsOutside = i18n.Text{EN: "It passed every test, and yet it has a bug.", ZH: "通过了所有测试点，但程序里仍有错误。"}
	withoutFiles = i18n.Text{EN: "{0} With the right file names and freopen it would score {1}.", ZH: "{0}文件名和文件读写都正确的话，可得 {1} 分。"}
	sheetCaption = i18n.Text{EN: "{0} · {1} · {2}", ZH: "{0} · {1} · {2}"}
	provenLine   = i18n.Text{EN: "Line {0}: one small change passes all our tests", ZH: "第 {0} 行：改一小处就能通过全部测试"}
	perhaps      = i18n.Text{EN: "Perhaps: {0}", ZH: "可能是：{0}"}

	notHandedIn = verdict{untested.ID, i18n.Text{EN: "Not handed in", ZH: "未交"}}
)

// A gradeRow is what only a sheet in a class has.
type gradeRow struct {
	*grade.Result
	// Titles name its bugs.
	Titles i18n.List[i18n.Phrase]
	// Caption names the class, the puzzle and the date. It is nil for one of the Others.
	Caption i18n.Phrase
	// Others are the student's versions that do not count.
	Others []*sheet
}

// Points is "" for a student who is in no average.
func (g *gradeRow) Points() string {
	if g.Path == "" {
		return ""
	}
	return g.ScoreText()
}

// WriteClass writes a class's report in HTML: the overview, a sheet for each
// student, and one for each source that is no student's.
func WriteClass(w io.Writer, class *grade.Class, lang i18n.Lang) error {
	students := class.Students()
	count := len(students)
	for _, r := range class.Results {
		if r.Apart {
			students = append(students, grade.Student{r})
		}
	}
	sheets := make([]*sheet, len(students))
	for i, student := range students {
		sheets[i] = studentSheet("student-"+strconv.Itoa(i+1), student)
		sheets[i].Grade.Caption = sheetCaption.With(class.Name, class.Suite.Puzzle.Title, class.Date.Format(time.DateOnly))
	}
	data := page{Puzzle: class.Suite.Puzzle, Class: newOverview(class, sheets[:count], sheets[count:]), Sheets: sheets}
	return render(w, "class.html", data, lang)
}

func studentSheet(id string, student grade.Student) *sheet {
	best := student.Best()
	s := resultSheet(id, best)
	if !student.HandedIn() {
		s.Verdict = notHandedIn
	}
	for i, r := range student {
		if r != best {
			s.Grade.Others = append(s.Grade.Others, resultSheet(id+"-v"+strconv.Itoa(i+1), r))
		}
	}
	return s
}

func resultSheet(id string, r *grade.Result) *sheet {
	s := newSheet(id, &r.Outcome, nil)
	s.Grade, s.Summary = &gradeRow{Result: r}, scoreSentence(r)
	for _, m := range r.Mistakes().Distinct() {
		title := titleOf(m)
		if !r.IsSure(m) {
			title = perhaps.With(title)
		}
		s.Grade.Titles = append(s.Grade.Titles, title)
	}
	if r.IsUnexplained() && s.Proven != nil {
		s.Grade.Titles = append(s.Grade.Titles, provenLine.With(r.ProvenLine()))
	} else if r.IsUnexplained() {
		s.Grade.Titles = append(s.Grade.Titles, causeUnknown)
	}
	return s
}

// scoreSentence returns nil if there is nothing to say, as no test was run.
func scoreSentence(r *grade.Result) i18n.Phrase {
	passed := r.Passed()
	sentence := testsPassed.With(passed, len(r.Marks))
	switch {
	case r.PotentialScore > 0:
		return withoutFiles.With(sentence, r.PotentialScore)
	case slices.Contains(r.Marks, grade.NotRun), slices.Contains(r.Marks, grade.CompileError):
		return nil
	case passed == len(r.Marks) && !r.Flawless():
		return failsOutside
	}
	return sentence
}
