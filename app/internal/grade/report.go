package grade

import (
	_ "embed"
	"fmt"
	"io"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

//go:embed report.css
var reportStyle string

const reportHead markup = `
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
`

var (
	reportTitle  = i18n.Text{EN: "Class report", ZH: "班级评测报告"}
	judgeRules   = i18n.Text{EN: "Graded as by an online judge, seed {0}, {1} per test.", ZH: "按在线评测的规则评分，种子 {0}，每个测试点限时 {1}。"}
	contestRules = i18n.Text{EN: "Graded by a contest's file rules, seed {0}, {1} per test.", ZH: "按比赛的文件读写规则评分，种子 {0}，每个测试点限时 {1}。"}
	marksLegend  = i18n.Text{
		EN: "AC accepted · WA wrong answer · PE presentation error · TLE time limit · OLE output limit · RE crash · CE compile error · -- not run",
		ZH: "AC 通过 · WA 答案错误 · PE 格式错误 · TLE 超时 · OLE 输出超限 · RE 运行错误 · CE 编译错误 · -- 未评测",
	}
	bugsHeading  = i18n.Text{EN: "Bugs, the commonest first", ZH: "错误分类（按人数排序）"}
	studentCount = i18n.Text{EN: "{0} {0|student|students}", ZH: "{0} 人"}
	smallestCase = i18n.Text{EN: "Smallest failing case: {0}, from {1}", ZH: "最小的出错数据：{0}，来自 {1}"}
	compilerSaid = i18n.Text{EN: "What the compiler said to {0}", ZH: "{0} 的编译信息"}
)

type report struct {
	*Class
	document
}

// WriteReport writes one HTML file that needs no network and no script.
func (c *Class) WriteReport(w io.Writer, lang i18n.Lang) error {
	r := report{c, document{lang}}
	e, bugs := r.element, c.Bugs()
	body := r.header() + r.scores()
	if len(bugs) > 0 {
		body += e("h2", bugsHeading)
	}
	for _, bug := range bugs {
		section, err := r.bug(bug)
		if err != nil {
			return err
		}
		body += "\n" + section
	}
	head := e("head", reportHead, e("title", c.Puzzle.Title, " · ", reportTitle), e("style", markup(reportStyle)))
	_, err := fmt.Fprintf(w, "<!doctype html>\n%s\n", e("html", attribute{"lang", string(lang)}, head, e("body", body)))
	return err
}

func (r report) header() markup {
	e, rules, total, full := r.element, judgeRules, 0, 0
	if r.Contest {
		rules = contestRules
	}
	for _, result := range r.Results {
		total, full = total+result.Score(), full+result.Score()/100
	}
	average := fmt.Sprintf("%.0f", float64(total)/float64(max(1, len(r.Results))))
	figure := func(value any, label i18n.Text) markup { return e("li", e("b", value), " ", label) }
	return e("header",
		e("div", e("p", class("brand"), "♠\uFE0E Cardtable · ", reportTitle), e("h1", r.Puzzle.Title), e("p", rules.With(r.Seed, r.Timeout))),
		e("ul",
			figure(len(r.Results), i18n.Text{EN: "students", ZH: "名学生"}),
			figure(average, i18n.Text{EN: "average score", ZH: "平均分"}),
			figure(full, i18n.Text{EN: "with full marks", ZH: "人满分"}),
		),
	)
}

func (r report) scores() markup {
	e := r.element
	var numbers, rows markup
	for test := range puzzle.PackSize {
		numbers += e("th", class("mark"), test+1)
	}
	for _, result := range r.Results {
		var marks, summary markup
		for _, mark := range result.Marks {
			marks += e("td", class("mark"), e("span", class(string(mark)), string(mark)))
		}
		if !result.Flawless() {
			summary = e("a", attribute{"href", "#bug-" + string(result.Mistakes()[0].Code)}, result.Summary(r.lang))
		}
		student := e("th", attribute{"title", result.Source}, result.Student)
		rows += "\n" + e("tr", student, e("td", class("score"), result.Score()), marks, e("td", class("summary"), summary))
	}
	heads := e("tr", e("th", StudentHeading), e("th", class("score"), ScoreHeading), numbers, e("th", BugHeading))
	return e("h2", i18n.Text{EN: "Scores", ZH: "成绩"}) +
		e("section", class("scores"), e("table", e("thead", heads), e("tbody", rows))) +
		e("p", class("legend"), marksLegend)
}

func (r report) bug(bug Bug) (markup, error) {
	e := r.element
	var code, sightings markup
	if bug.Code != "" {
		code = e("code", string(bug.Code))
	}
	for _, s := range bug.Sightings {
		sightings += e("dt", s.Student) + r.sighting(s)
	}
	failing, err := r.failingCase(bug.Sightings[0].Result)
	heading := e("h3", studentCount.With(len(bug.Sightings)), " ", code)
	return e("section", class("bug"), attribute{"id", "bug-" + string(bug.Code)}, heading, e("dl", sightings), failing), err
}

func (r report) sighting(s Sighting) markup {
	e := r.element
	var parts []any
	if s.Unsure() {
		parts = append(parts, i18n.Text{EN: "Perhaps:", ZH: "可能是："}, " ")
	}
	parts = append(parts, s.Mistake.What, " ", e("span", class("fix"), s.Mistake.Fix))
	if s.Score() == 100 {
		parts = append(parts, " ", e("em", i18n.Text{EN: "passes the ten tests all the same", ZH: "侥幸通过了 10 个测试点"}))
	}
	if s.CompilerLog != "" {
		parts = append(parts, e("details", e("summary", compilerSaid.With(s.Student)), e("pre", s.CompilerLog)))
	}
	return e("dd", parts...)
}

func (r report) failingCase(result *Result) (markup, error) {
	if result.Failure == nil {
		return "", nil
	}
	e := r.element
	var figures markup
	listings, err := result.listings()
	for _, l := range listings {
		var mark markup
		if l.mark != "" {
			mark = e("mark", l.mark)
		}
		// A browser drops the first line end of a pre.
		figures += e("figure", e("figcaption", l.title), e("pre", "\n", l.before, mark, l.after))
	}
	heading := smallestCase.With(r.Puzzle.Amount.With(result.Failure.Solution.Size()), result.Student)
	return e("h4", heading) + e("div", class("case"), figures), err
}
