package report

import (
	"io"
	"math"

	"cardtable/app/internal/grade"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// The headings of every table of results.
var (
	StudentHeading = i18n.Text{EN: "Student", ZH: "学生"}
	ScoreHeading   = i18n.Text{EN: "Score", ZH: "得分"}
	BugHeading     = i18n.Text{EN: "Bug", ZH: "错误"}
	LeftOutHeading = i18n.Text{EN: "Left out", ZH: "未评测的文件"}
)

var (
	judgeRules   = i18n.Text{EN: "Graded as by an online judge, {0}, {1} per test.", ZH: "按在线评测的规则评分，{0}，每个测试点限时 {1}。"}
	contestRules = i18n.Text{EN: "Graded by a contest's rules, {0}, {1} per test.", ZH: "按比赛的规则评分，{0}，每个测试点限时 {1}。"}
	fromSeed     = i18n.Text{EN: "seed {0}", ZH: "种子 {0}"}
	fromData     = i18n.Text{EN: "{0} {0|test|tests} from {1}", ZH: "使用 {1} 中的 {0} 个测试点"}
	studentCount = i18n.Text{EN: "{0} {0|student|students}", ZH: "{0} 人"}
	smallestCase = i18n.Text{EN: "Smallest failing case: {0}, from {1}", ZH: "最小的出错数据：{0}，来自 {1}"}
)

// classWords are the fixed texts of class.html.
var classWords = map[string]i18n.Text{
	"Student":      StudentHeading,
	"Score":        ScoreHeading,
	"Bug":          BugHeading,
	"LeftOut":      LeftOutHeading,
	"Report":       {EN: "Class report", ZH: "班级评测报告"},
	"Warnings":     {EN: "Check the test data", ZH: "请检查测试数据"},
	"Scores":       {EN: "Scores", ZH: "成绩"},
	"Bugs":         {EN: "Bugs, the commonest first", ZH: "错误分类（按人数排序）"},
	"Perhaps":      {EN: "Perhaps:", ZH: "可能是："},
	"Lucky":        {EN: "passes the tests all the same", ZH: "侥幸通过了所有测试点"},
	"CompilerSaid": {EN: "What the compiler said", ZH: "编译信息"},
	"Legend": {
		EN: "AC accepted · WA wrong answer · PE presentation error · TLE time limit · MLE memory limit · OLE output limit · RE crash · CE compile error · -- not run",
		ZH: "AC 通过 · WA 答案错误 · PE 格式错误 · TLE 超时 · MLE 内存超限 · OLE 输出超限 · RE 运行错误 · CE 编译错误 · -- 未评测",
	},
}

// A classPage is what class.html shows.
type classPage struct {
	*grade.Class
	Words        map[string]i18n.Text
	Title, Rules i18n.Phrase
	Figures      []figure
	Warnings     []i18n.Phrase
	Tests        []testColumn
	Bugs         []bugSection
}

type figure struct {
	Value int
	Label i18n.Phrase
}

type testColumn struct {
	Number int
	Name   string
}

type bugSection struct {
	Code        puzzle.Code
	Students    i18n.Phrase
	Occurrences []occurrence
	// Case is nil if no failing case shows the mistake.
	CaseTitle i18n.Phrase
	Case      []listing
}

type occurrence struct {
	grade.Occurrence
	// Lucky is set if the mistake costs no points.
	Lucky bool
	Log   []line
}

// WriteClass writes a class's report in HTML.
func WriteClass(w io.Writer, class *grade.Class, lang i18n.Lang) error {
	rules := judgeRules
	if class.Contest {
		rules = contestRules
	}
	page := classPage{
		Class:    class,
		Words:    classWords,
		Title:    class.Suite.Puzzle.Title,
		Rules:    rules.With(Origin(class.Suite), class.TimeLimit),
		Figures:  figures(class),
		Warnings: class.Suite.Warnings,
	}
	for i, test := range class.Suite.Tests {
		page.Tests = append(page.Tests, testColumn{i + 1, test.Name})
	}
	for _, bug := range class.Bugs() {
		page.Bugs = append(page.Bugs, newBugSection(bug, lang))
	}
	return render(w, "class.html", page, lang)
}

// Origin says where a suite's tests come from.
func Origin(suite *grade.Suite) i18n.Phrase {
	if suite.DataName != "" {
		return fromData.With(len(suite.Tests), suite.DataName)
	}
	return fromSeed.With(suite.Seed)
}

// figures sums up a class. A student with several sources counts with the best.
func figures(class *grade.Class) []figure {
	best := map[string]int{}
	for _, r := range class.Results {
		best[r.Student] = max(best[r.Student], r.Score())
	}
	total, full := 0, 0
	for _, score := range best {
		total += score
		if score == grade.FullScore {
			full++
		}
	}
	average := int(math.Round(float64(total) / float64(max(1, len(best)))))
	return []figure{
		{class.Students, i18n.Text{EN: "{0|student|students}", ZH: "{0|名学生|名学生}"}.With(class.Students)},
		{average, i18n.Text{EN: "average score", ZH: "平均分"}},
		{full, i18n.Text{EN: "with full marks", ZH: "人满分"}},
	}
}

func newBugSection(bug grade.Bug, lang i18n.Lang) bugSection {
	section := bugSection{Code: bug.Code, Students: studentCount.With(bug.Students())}
	for _, o := range bug.Occurrences {
		section.Occurrences = append(section.Occurrences, occurrence{o, o.Score() == grade.FullScore, logLines(o.CompilerLog)})
	}
	if smallest := bug.Occurrences[0]; smallest.Case() != nil {
		solution := smallest.Case().Solution
		section.CaseTitle = smallestCase.With(solution.Puzzle.Amount.With(solution.Size()), smallest.Label(lang))
		section.Case = caseListings(smallest.Case())
	}
	return section
}
