package grade

import (
	"bytes"
	_ "embed"
	"html/template"
	"io"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

var (
	//go:embed report.html
	reportSource string
	//go:embed report.css
	reportStyle string
)

var labels = map[string]i18n.Text{
	"title":    {EN: "Class report", ZH: "班级评测报告"},
	"students": {EN: "students", ZH: "名学生"},
	"average":  {EN: "average score", ZH: "平均分"},
	"full":     {EN: "with full marks", ZH: "人满分"},
	"bugs":     {EN: "Bugs, the commonest first", ZH: "错误分类（按人数排序）"},
	"scores":   {EN: "Scores", ZH: "成绩"},
	"student":  StudentHeading,
	"score":    ScoreHeading,
	"bug":      BugHeading,
	"count":    {EN: "{0} {0|student|students}", ZH: "{0} 人"},
	"perhaps":  {EN: "Perhaps:", ZH: "可能是："},
	"lucky":    {EN: "passes the ten tests all the same", ZH: "侥幸通过了 10 个测试点"},
	"case":     {EN: "Smallest failing case: {0}, from {1}", ZH: "最小的出错数据：{0}，来自 {1}"},
	"compiler": {EN: "What the compiler said to {0}", ZH: "{0} 的编译信息"},
	"judge":    {EN: "Graded as by an online judge, seed {0}, {1} per test.", ZH: "按在线评测的规则评分，种子 {0}，每个测试点限时 {1}。"},
	"contest":  {EN: "Graded by a contest's file rules, seed {0}, {1} per test.", ZH: "按比赛的文件读写规则评分，种子 {0}，每个测试点限时 {1}。"},
	"legend": {
		EN: "AC accepted · WA wrong answer · PE presentation error · TLE time limit · OLE output limit · RE crash · CE compile error · -- not run",
		ZH: "AC 通过 · WA 答案错误 · PE 格式错误 · TLE 超时 · OLE 输出超限 · RE 运行错误 · CE 编译错误 · -- 未评测",
	},
}

// WriteReport writes one HTML file that needs no network and no script.
func (c *Class) WriteReport(w io.Writer, lang i18n.Lang) error {
	page, err := template.New(ReportFile).Funcs(template.FuncMap{
		"label": func(name string, args ...any) string { return labels[name].With(args...).In(lang) },
		"say":   func(phrase i18n.Phrase) string { return phrase.In(lang) },
		"next":  func(i int) int { return i + 1 },
	}).Parse(reportSource)
	if err != nil {
		return err
	}
	total, full := 0, 0
	for _, r := range c.Results {
		total, full = total+r.Score(), full+r.Score()/100
	}
	return page.Execute(w, struct {
		*Class
		Lang    i18n.Lang
		Style   template.CSS
		Average float64
		Full    int
		Columns [puzzle.PackSize]struct{}
	}{Class: c, Lang: lang, Style: template.CSS(reportStyle), Average: float64(total) / float64(max(1, len(c.Results))), Full: full})
}

// A Listing is the part of a text that the report shows.
type Listing struct {
	Title i18n.Phrase
	// Mark is the line that differs, if there is one.
	Before, Mark, After string
}

// Listings returns the failing input, and both outputs round their first difference.
func (r *Result) Listings() ([]Listing, error) {
	var expected bytes.Buffer
	if err := r.Failure.Solution.WriteOutput(&expected); err != nil {
		return nil, err
	}
	line := 0
	if d := r.Failure.Report.Difference; d != nil {
		line = d.Line
	}
	listings := []Listing{
		newListing(i18n.Text{EN: "Input", ZH: "输入"}, r.Failure.Input, 0, 60),
		newListing(judge.ExpectedLabel, expected.Bytes(), line, 7),
	}
	if len(r.Failure.Output) > 0 || r.Failure.Ending == run.Finished {
		listings = append(listings, newListing(i18n.Text{EN: "Printed", ZH: "实际输出"}, r.Failure.Output, line, 7))
	}
	return listings, nil
}

// newListing keeps the lines within reach of the marked one, which counts from 1.
func newListing(title i18n.Phrase, content []byte, marked, reach int) Listing {
	const longestLine = 200
	var before, mark, after strings.Builder
	decoded, _ := text.Decode(content)
	number := 0
	for line := range bytes.Lines(decoded) {
		line = bytes.TrimRight(line, "\r\n")
		shown := text.Escape(line[:min(len(line), longestLine)]) + "\n"
		switch number++; {
		case number == 1 && number < marked-reach:
			before.WriteString("…\n")
		case number < marked-reach:
		case number < marked:
			before.WriteString(shown)
		case number == marked:
			mark.WriteString(shown)
		case number <= marked+reach:
			after.WriteString(shown)
		default:
			return Listing{title, before.String(), mark.String(), after.String() + "…"}
		}
	}
	return Listing{title, before.String(), mark.String(), after.String()}
}
