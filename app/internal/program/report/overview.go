package report

import (
	"cmp"
	"reflect"
	"slices"

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/grade"
)

var (
	judgeRules   = i18n.Text{EN: "Graded as by an online judge, {0}, {1} per test.", ZH: "按在线评测的规则评分，{0}，每个测试点限时 {1}。"}
	contestRules = i18n.Text{EN: "Graded by a contest's rules, {0}, {1} per test.", ZH: "按比赛的规则评分，{0}，每个测试点限时 {1}。"}
	fromSeed     = i18n.Text{EN: "seed {0}", ZH: "测试数据由种子 {0} 生成"}
	fromData     = i18n.Text{EN: "{0} {0|test|tests} from {1}", ZH: "使用 {1} 中的 {0} 个测试点"}
	withTraits   = i18n.Text{EN: "{0}: {1}", ZH: "{0}：{1}"}
	disputedTest = i18n.Text{EN: "Cardtable cannot confirm its answer", ZH: "Cardtable 无法确认它的答案"}
)

// An overview is the top of a class's report.
type overview struct {
	*grade.Class
	Rules i18n.Phrase
	grade.Figures
	// Students has the sheet of each one's best source. Apart are those of nobody's.
	Students, Apart []*sheet
	HasPotential    bool

	Bugs []*bug
	// Unexplained have a failing case for which no mistake is confirmed.
	Unexplained []*sheet
	Tests       []testRow
}

// A bug is one kind of mistake, and those who surely made it.
type bug struct {
	Code     finding.Code
	Title    i18n.Phrase
	Students map[string]bool
	Variants []variant
}

// A variant is those of whom the same message is true, with the same arguments.
type variant struct {
	What   i18n.Phrase
	Sheets []*sheet
}

type testRow struct {
	Number int
	Name   string
	Holds  i18n.Phrase
	// Passed counts programs, of those that were Run.
	Passed, Run int
}

// notBugs say nothing about a student's program.
var notBugs = []finding.Code{grade.MissingCode, grade.NotRunCode, grade.DisputedDataCode}

// Origin says where a suite's tests come from.
func Origin(suite *grade.Suite) i18n.Phrase {
	if suite.DataName != "" {
		return fromData.With(len(suite.Tests), suite.DataName)
	}
	return fromSeed.With(suite.Seed)
}

func newOverview(class *grade.Class, students, apart []*sheet) *overview {
	rules := judgeRules
	if class.Contest {
		rules = contestRules
	}
	o := &overview{Class: class, Rules: rules.With(Origin(class.Suite), class.TimeLimit), Figures: class.Figures(), Students: students, Apart: apart}
	o.HasPotential = slices.ContainsFunc(class.Results, func(r *grade.Result) bool { return r.PotentialScore > 0 })
	for _, s := range students {
		o.addBugs(s)
	}
	slices.SortStableFunc(o.Bugs, func(a, b *bug) int { return cmp.Compare(len(b.Students), len(a.Students)) })
	for i := range class.Suite.Tests {
		o.Tests = append(o.Tests, newTestRow(class.Suite, i, students))
	}
	return o
}

func (o *overview) addBugs(s *sheet) {
	r := s.Grade.Result
	isUnexplained := r.IsUnexplained()
	for _, m := range r.Mistakes() {
		if !r.IsSure(m) {
			isUnexplained = true
		} else if !slices.Contains(notBugs, m.Code) {
			o.bugFor(m).add(m, s)
		}
	}
	if isUnexplained {
		o.Unexplained = append(o.Unexplained, s)
	}
}

func (o *overview) bugFor(m finding.Mistake) *bug {
	if i := slices.IndexFunc(o.Bugs, func(b *bug) bool { return b.Code == m.Code }); i >= 0 {
		return o.Bugs[i]
	}
	b := &bug{Code: m.Code, Title: titleOf(m), Students: map[string]bool{}}
	o.Bugs = append(o.Bugs, b)
	return b
}

func (b *bug) add(m finding.Mistake, s *sheet) {
	b.Students[s.Grade.Student] = true
	i := slices.IndexFunc(b.Variants, func(v variant) bool { return reflect.DeepEqual(v.What, m.What) })
	if i < 0 {
		i = len(b.Variants)
		b.Variants = append(b.Variants, variant{What: m.What})
	}
	b.Variants[i].Sheets = append(b.Variants[i].Sheets, s)
}

func newTestRow(suite *grade.Suite, index int, sheets []*sheet) testRow {
	test := suite.Tests[index]
	row := testRow{Number: index + 1, Holds: describeInput(test.Solution)}
	if suite.DataName != "" {
		row.Name = test.Name
	}
	for _, s := range sheets {
		switch s.Grade.Marks[index] {
		case grade.NotRun, grade.CompileError:
			continue
		case grade.Accepted:
			row.Passed++
		}
		row.Run++
	}
	return row
}

func describeInput(s *puzzle.Solution) i18n.Phrase {
	if s.Input == nil {
		return disputedTest
	}
	amount := s.Puzzle.Amount.With(s.Size())
	if traitsOf := diagnosis.Of(s.Puzzle.Family).Traits; traitsOf != nil {
		return withTraits.With(amount, traitsOf(s.Input))
	}
	return amount
}
