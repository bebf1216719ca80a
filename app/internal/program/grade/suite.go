package grade

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

const maxDataFile = 64 << 20

// Besides its extension, a file's name or its folder may say which side of a test it is.
var (
	hydroName  = regexp.MustCompile(`(?i)^(in|out)put_?(\d+)$`)
	sideFolder = regexp.MustCompile(`(?i)(?:^|/)(in|out|ans)(?:put)?$`)
)

var (
	noData = i18n.Text{
		EN: "{0} holds no test data for this puzzle; expected pairs such as {1}1.in and {1}1.out or {1}1.ans",
		ZH: "{0} 里没有这道题的测试数据；应为成对的文件，如 {1}1.in 和 {1}1.out（或 {1}1.ans）",
	}
	noAnswerFile  = i18n.Text{EN: "{0} has no .out or .ans beside it, and is not used", ZH: "{0} 没有对应的 .out 或 .ans 文件，已跳过"}
	noInputFile   = i18n.Text{EN: "{0} has no .in beside it, and is not used", ZH: "{0} 没有对应的 .in 文件，已跳过"}
	answerDiffers = i18n.Text{
		EN: "{0} differs from Cardtable's answer; the scores go by the file",
		ZH: "{0} 与 Cardtable 算出的答案不同；评分仍以这个文件为准",
	}
	invalidInput = i18n.Text{
		EN: "{0} is no valid input for this puzzle, so its answer could not be checked; the scores go by the file",
		ZH: "{0} 不是这道题的合法输入，无法核对它的答案；评分仍以答案文件为准",
	}
)

// A Suite is the tests that a class is scored on.
type Suite struct {
	Puzzle *puzzle.Puzzle
	Tests  []Test
	// Seed is that of a pack. DataName is set instead for a coach's data, and names its folder.
	Seed     uint64
	DataName string
	// Warnings say what is doubtful about the data.
	Warnings []i18n.Phrase
}

// A Test is one input, and the answer that earns its points.
type Test struct {
	Name string
	stress.Case
	// disputed is set if the answer is not Cardtable's own. The solution then has no input.
	disputed bool
	// Of a coach's input, valid is set if it can be read, and irregular if its white space is not the judge's.
	valid, irregular bool
}

// Inputs leaves out those of disputed tests, which a right program may fail.
func (s *Suite) Inputs() (inputs []puzzle.Input) {
	for _, test := range s.Tests {
		if !test.disputed {
			inputs = append(inputs, test.Solution.Input)
		}
	}
	return inputs
}

// PackSuite returns the tests of the pack with the given seed.
func PackSuite(p *puzzle.Puzzle, seed uint64) *Suite {
	suite := &Suite{Puzzle: p, Seed: seed}
	for number := 1; number <= puzzle.PackSize; number++ {
		suite.Tests = append(suite.Tests, Test{Name: strconv.Itoa(number), Case: stress.NewCase(p, p.PackTest(seed, number))})
	}
	return suite
}

// DataSuite returns a test for each pair of an input and an answer in a tree.
// It passes over other problems' data: files that are named for another puzzle,
// and each folder in which no input is valid for p.
func DataSuite(top *roster.Entry, p *puzzle.Puzzle) (*Suite, error) {
	folders := map[string][]*roster.Entry{}
	for _, file := range top.Files() {
		if named := roster.NamedFor(catalog.All.Puzzles(), file.Name); named == nil || roster.InFamily(named, p) {
			dir := path.Clean(sideFolder.ReplaceAllString(path.Dir(file.Path), ""))
			folders[dir] = append(folders[dir], file)
		}
	}

	suite := &Suite{Puzzle: p, DataName: top.Name}
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		part := Suite{Puzzle: p}
		if err := part.addFolder(folders[dir]); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(part.Tests, func(test Test) bool { return test.valid }) {
			suite.Tests, suite.Warnings = append(suite.Tests, part.Tests...), append(suite.Warnings, part.Warnings...)
		}
	}
	if suite.Tests == nil {
		return nil, noData.With(top.Name, p.Stem)
	}
	return suite, nil
}

// addFolder adds the pairs among one folder's files.
func (s *Suite) addFolder(files []*roster.Entry) error {
	inputs, answers := map[string]*roster.Entry{}, map[string]*roster.Entry{}
	for _, file := range files {
		switch test, extension := dataName(file); extension {
		case roster.InputExtension:
			inputs[test] = file
		case ".ans":
			answers[test] = file
		case ".out":
			answers[test] = cmp.Or(answers[test], file) // beside an .ans, it is some program's output
		}
	}
	for _, test := range slices.SortedFunc(maps.Keys(inputs), compareNumbered) {
		if answers[test] == nil {
			s.Warnings = append(s.Warnings, noAnswerFile.With(inputs[test].Path))
		} else if err := s.addPair(inputs[test], answers[test]); err != nil {
			return err
		}
	}
	for _, test := range slices.SortedFunc(maps.Keys(answers), compareNumbered) {
		if inputs[test] == nil {
			s.Warnings = append(s.Warnings, noInputFile.With(answers[test].Path))
		}
	}
	return nil
}

// dataName returns the test that a file belongs to, and the extension that says what it is.
func dataName(file *roster.Entry) (test, extension string) {
	test, extension = file.BareName(), file.Extension()
	side := ""
	if folder := sideFolder.FindStringSubmatch(path.Dir(file.Path)); folder != nil {
		side = folder[1]
	}
	if hydro := hydroName.FindStringSubmatch(test); hydro != nil {
		side, test = hydro[1], "input"+hydro[2] // not just the number, which in/1.txt may have too
	}
	if side != "" && extension == ".txt" {
		extension = "." + strings.ToLower(side)
	}
	return test, extension
}

// compareNumbered puts poker2 before poker10.
func compareNumbered(a, b string) int {
	const digits = "0123456789"
	byStem := strings.Compare(strings.TrimRight(a, digits), strings.TrimRight(b, digits))
	return cmp.Or(byStem, cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}

func (s *Suite) addPair(inputFile, answerFile *roster.Entry) error {
	input, err := readDataFile(inputFile)
	if err != nil {
		return err
	}
	rawAnswer, err := readDataFile(answerFile)
	if err != nil {
		return err
	}
	// A byte order mark or UTF-16 is an editor's doing, which no program expects.
	input, _ = text.Decode(input)
	answer := newFixedAnswer(rawAnswer)
	test := Test{Name: inputFile.Path, Case: stress.Case{Input: input}}

	ours := catalog.All.Read(input, catalog.Options{Puzzle: s.Puzzle}).Solution
	var exact string
	if ours != nil {
		test.valid, exact = true, puzzle.InputText(ours)
	}
	switch {
	case ours == nil, text.Words(exact) != text.Words(string(input)): // no program need forgive S10 or sa
		s.Warnings = append(s.Warnings, invalidInput.With(inputFile.Path))
	case !answer.agreesWith(ours):
		s.Warnings = append(s.Warnings, answerDiffers.With(answerFile.Path))
	default:
		test.Solution, test.irregular = ours, exact != string(input)
	}
	if test.Solution == nil {
		test.Solution, test.disputed = &puzzle.Solution{Puzzle: s.Puzzle, Answer: answer}, true
	}
	s.Tests = append(s.Tests, test)
	return nil
}

func readDataFile(file *roster.Entry) ([]byte, error) {
	if file.Err != nil {
		return nil, run.CannotRead(file.Path, file.Err)
	}
	return run.ReadFile(file.Disk, file.Path, maxDataFile)
}

// A fixedAnswer is the text of an answer file, with each line ended by LF alone.
// It is a [puzzle.Answer] of one case.
type fixedAnswer []byte

func newFixedAnswer(raw []byte) (answer fixedAnswer) {
	decoded, _ := text.Decode(raw)
	for line := range bytes.Lines(decoded) {
		answer = append(append(answer, bytes.TrimRight(line, " \t\r\n")...), '\n')
	}
	return answer
}

func (a fixedAnswer) Cases() int                            { return 1 }
func (a fixedAnswer) AppendOutput(dst []byte, _ int) []byte { return append(dst, a...) }
func (a fixedAnswer) OutputSize() int64                     { return int64(len(a)) }
func (a fixedAnswer) Board(int) puzzle.Board                { return puzzle.Board{} }

func (a fixedAnswer) agreesWith(s *puzzle.Solution) bool {
	report, err := judge.Check(s, bytes.NewReader(a), judge.Options{Origin: judge.Captured})
	return err == nil && report.Passed
}
