package report

import (
	"io"
	"slices"
	"strconv"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
)

var (
	testsPassed  = i18n.Text{EN: "It passed {0} of {1} {1|test|tests}.", ZH: "{1} 个测试点通过了 {0} 个。"}
	failsOutside = i18n.Text{EN: "It passed every test, and yet it has a bug.", ZH: "通过了所有测试点，但程序里仍有错误。"}
	withoutFiles = i18n.Text{EN: "{0} With the right file names and freopen it would score {1}.", ZH: "{0}文件名和文件读写都正确的话，可得 {1} 分。"}
	perhaps      = i18n.Text{EN: "Perhaps: {0}", ZH: "可能是：{0}"}
)

// A gradeRow is a result as the table of scores shows it.
type gradeRow struct {
	*grade.Result
	// Titles name its bugs.
	Titles i18n.List[i18n.Phrase]
}

// WriteClass writes a class's report in HTML: the overview, and then a sheet for each result.
func WriteClass(w io.Writer, class *grade.Class, lang i18n.Lang) error {
	sheets := make([]*sheet, len(class.Results))
	for i, r := range class.Results {
		s, err := resultSheet("student-"+strconv.Itoa(i+1), r)
		if err != nil {
			return err
		}
		sheets[i] = s
	}
	return render(w, "class.html", page{Puzzle: class.Suite.Puzzle, Class: newOverview(class, sheets), Sheets: sheets}, lang)
}

func resultSheet(id string, r *grade.Result) (*sheet, error) {
	s, err := newSheet(id, &r.Outcome, nil)
	if err != nil {
		return nil, err
	}
	s.Grade, s.Summary = &gradeRow{Result: r}, scoreSentence(r)
	for _, m := range r.Mistakes() {
		title := titleOf(m)
		if !r.IsSure(m) {
			title = perhaps.With(title)
		}
		s.Grade.Titles = append(s.Grade.Titles, title)
	}
	if r.IsUnexplained() {
		s.Grade.Titles = append(s.Grade.Titles, causeUnknown)
	}
	return s, nil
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
