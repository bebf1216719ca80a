package stress

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	readsOtherFile  = i18n.Text{EN: "The program reads the file {0}.", ZH: "程序读的是文件 {0}。"}
	writesOtherFile = i18n.Text{EN: "The program writes its answer to the file {0}.", ZH: "程序把答案写进了文件 {0}。"}
	namesOtherFile  = i18n.Text{EN: "The program never reads its input, and names the file {0}.", ZH: "程序没有读到输入，它要找的是文件 {0}。"}
	opensPath       = i18n.Text{EN: "The program opens {0}, and a judge has no such folder.", ZH: "程序打开的是 {0}，评测机上没有这个文件夹。"}
	readsNothing    = i18n.Text{EN: "The program takes nothing from its input.", ZH: "程序没有从输入里读到任何数据。"}
	useTheseNames   = i18n.Text{
		EN: "The files must be {0}.in and {0}.out, in just that letter case, with no folder before them.",
		ZH: "文件名必须是 {0}.in 和 {0}.out，大小写要完全一致，前面也不要带路径。",
	}
	orRemoveFreopen = i18n.Text{EN: "{0} For an online judge, remove freopen.", ZH: "{0}如果是交到在线评测，请删掉 freopen。"}
	orOpenNoFile    = i18n.Text{EN: "{0} For an online judge, open no file at all.", ZH: "{0}如果是交到在线评测，就不要打开任何文件。"}

	// A first read that fails looks just like no read at all.
	readTheInput = i18n.Text{
		EN: "Read the input before you work out the answer, and check that your first read fits it: a letter cannot be read into an int.",
		ZH: "请先读入数据，再计算答案；还要检查第一个读入的变量类型对不对：字母是读不进 int 的。",
	}

	usesConsole = i18n.Text{EN: "The program uses the keyboard or the screen, and in a contest scores 0.", ZH: "程序用的是键盘输入或屏幕输出，在比赛里会得 0 分。"}
	addFreopen  = i18n.Text{
		EN: `Start main with freopen("{0}.in", "r", stdin); and freopen("{0}.out", "w", stdout);`,
		ZH: `在 main 的开头写上 freopen("{0}.in", "r", stdin); 和 freopen("{0}.out", "w", stdout);`,
	}
)

// inputFileName finds the name of an input file, also a misspelt one: between
// quotes in a source, or between NULs in an executable.
var inputFileName = regexp.MustCompile(`(?i)["'\x00]([\w.\\/: -]{1,80}\.(?:in|ln|txt|dat|im)|\w{2,12},in)["'\x00]`)

// dataFilePath finds a data file's path with a folder in it, between quotes in a
// source. Its group matches if the file's name is that of an output.
var dataFilePath = regexp.MustCompile(`(?i)["'][^"'\n]*[\\/](?:([\w-]+\.(?:out|ans)|\w*out\w*\.txt)|[\w-]+\.(?:in|txt))["']`)

// RepairFiles finds out whether a program failed a trial by using other files
// than the rules ask for, or none. It returns those mistakes, and the subject
// with them made up for.
func RepairFiles(ctx context.Context, s Subject, failed *Trial) (Subject, finding.Cause, error) {
	if failed.StaticSize > 0 {
		return s, nil, nil
	}
	inv := &investigation{ctx: ctx, subject: s}
	mistakes, _ := inv.repair(failed, inv.fileChecks())
	return inv.subject, s.withFittingAdvice(mistakes), inv.err
}

func (inv *investigation) fileChecks() []check {
	return []check{inv.examinePaths, inv.examineModes, inv.examineClose, inv.examineContestRules, inv.examineInputFile, inv.examineOutputFile}
}

func (s Subject) wrongFile(what i18n.Phrase) finding.Mistake {
	fix := useTheseNames.With(s.Puzzle.Stem)
	switch {
	case s.contest:
	case s.callsFreopen():
		fix = orRemoveFreopen.With(fix)
	default:
		fix = orOpenNoFile.With(fix)
	}
	return finding.Mistake{Code: WrongFileCode, What: what, Fix: fix}
}

// examinePaths finds a source that opens its files in a folder of its author's
// machine. No such folder can be given to it, so it is built again without.
func (inv *investigation) examinePaths(trial *Trial) (finding.Mistake, bool) {
	s := inv.subject
	if s.Program.Source == nil || trial.ReadStdin && len(trial.Output) > 0 {
		return finding.Mistake{}, false
	}
	path := dataFilePath.Find(s.Program.Source.Text)
	if path == nil {
		return finding.Mistake{}, false
	}
	mended := dataFilePath.ReplaceAllFunc(s.Program.Source.Text, func(path []byte) []byte {
		if isOutput := dataFilePath.FindSubmatch(path)[1] != nil; isOutput {
			return strconv.AppendQuote(nil, s.Puzzle.Stem+".out")
		}
		return strconv.AppendQuote(nil, s.Puzzle.Stem+".in")
	})
	s, ok := inv.rebuilt(mended)
	if !ok || !inv.startsToAnswer(s) {
		return finding.Mistake{}, false
	}
	inv.subject = s
	decoded, _ := text.Decode(path)
	return s.wrongFile(opensPath.With(hint.Shorten(string(decoded)))), true
}

// examineContestRules finds a program that uses standard input or output where only files count.
func (inv *investigation) examineContestRules(trial *Trial) (finding.Mistake, bool) {
	if !inv.subject.setup.FilesOnly {
		return finding.Mistake{}, false
	}
	lenient := inv.subject
	lenient.setup.FilesOnly = false
	other := inv.try(lenient, trial.Solution.Input)
	if other == nil || !other.usedConsole() {
		return finding.Mistake{}, false
	}
	inv.subject = lenient
	return finding.Mistake{Code: NoFilesCode, What: usesConsole, Fix: addFreopen.With(lenient.Puzzle.Stem)}, true
}

// usedConsole does not count debug lines on the screen beside an answer in the file.
func (t *Trial) usedConsole() bool { return t.ReadStdin || t.WroteStdout && !t.UsedFiles }

// code returns the text in which the names of the program's files may stand, without a source's comments.
func (s Subject) code() []byte {
	if s.Program.Source != nil {
		return hint.Uncommented(s.Program.Source)
	}
	return s.Program.Text()
}

// otherInputNames returns the input files that the program names, and is not given.
func (s Subject) otherInputNames() (names []string) {
	const maxNames = 6
	for _, match := range inputFileName.FindAllSubmatch(s.code(), -1) {
		name := string(match[1])
		if !slices.Contains(s.setup.InputFiles, name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names[:min(len(names), maxNames)]
}

// examineInputFile gives the input under each name that the program mentions,
// and looks whether it then reads it.
func (inv *investigation) examineInputFile(trial *Trial) (finding.Mistake, bool) {
	if trial.ReadStdin {
		return finding.Mistake{}, false
	}
	for _, name := range inv.subject.otherInputNames() {
		hasFolder := strings.ContainsAny(name, `\/:`)
		if hasFolder || slices.Contains(trial.OtherFiles, name) {
			continue
		}
		without := inv.subject.writingTo(inv.subject.outputName(trial))
		with := without
		with.setup.InputFiles = append(slices.Clone(with.setup.InputFiles), name)
		if inv.dependsOnInput(with) && inv.ignoresInput(without) {
			inv.subject.setup.InputFiles = with.setup.InputFiles
			return inv.subject.wrongFile(readsOtherFile.With(text.Quote([]byte(name)))), true
		}
	}
	return finding.Mistake{}, false
}

func (s Subject) writingTo(name string) Subject {
	s.setup.OutputFile = name
	return s
}

// outputName returns the file that a program which printed nothing wrote instead, or else the right name.
func (s Subject) outputName(trial *Trial) string {
	if len(trial.Output) > 0 {
		return s.setup.OutputFile
	}
	code := s.code()
	for _, name := range trial.OtherFiles {
		isLog := regexp.MustCompile(regexp.QuoteMeta(name) + `"[^;]*\bstderr\b`).Match(code)
		if !isLog {
			return name
		}
	}
	return s.setup.OutputFile
}

func (inv *investigation) examineOutputFile(trial *Trial) (finding.Mistake, bool) {
	name := inv.subject.outputName(trial)
	if name == inv.subject.setup.OutputFile {
		return finding.Mistake{}, false
	}
	inv.subject = inv.subject.writingTo(name)
	return inv.subject.wrongFile(writesOtherFile.With(text.Quote([]byte(name)))), true
}

// dependsOnInput reports whether two inputs with different answers give
// different outputs, and each time the same.
func (inv *investigation) dependsOnInput(s Subject) bool {
	one, another := contrastingInputs(s.Puzzle)
	var outputs [3][]byte
	for i, in := range []puzzle.Input{one, one, another} {
		trial := inv.try(s, in)
		if trial == nil {
			return false
		}
		outputs[i] = trial.Output
	}
	return bytes.Equal(outputs[0], outputs[1]) && !bytes.Equal(outputs[0], outputs[2])
}

// ignoresInput is not just the opposite of dependsOnInput: both are false if no more can be run.
func (inv *investigation) ignoresInput(s Subject) bool { return !inv.dependsOnInput(s) && inv.canRun() }

// contrastingInputs returns the first sample, and a random input with another answer.
func contrastingInputs(p *puzzle.Puzzle) (one, another puzzle.Input) {
	const maxTries = 20
	one = p.Samples[0].Input
	for seed := range uint64(maxTries) {
		another = p.Generate(seed, p.DefaultSize)
		if !bytes.Equal(p.Solve(one).Output(), p.Solve(another).Output()) {
			break
		}
	}
	return one, another
}

// examineUnreadInput finds a program that reads neither standard input nor a file that it is given.
func (inv *investigation) examineUnreadInput(trial *Trial) (finding.Mistake, bool) {
	s := inv.subject
	if trial.ReadStdin || s.namesItsInput() {
		return finding.Mistake{}, false
	}
	names := s.otherInputNames()
	// A source has been tried with the files that it names, and still dies.
	mayHaveDiedFirst := trial.Ending != run.Finished && (len(names) == 0 || s.Program.Source != nil)
	mayPieceNameTogether := trial.UsedFiles && len(names) == 0
	switch {
	case mayHaveDiedFirst, mayPieceNameTogether, !inv.ignoresInput(s):
		return finding.Mistake{}, false
	case len(names) > 0:
		return s.wrongFile(namesOtherFile.With(text.Escape([]byte(names[0])))), true
	}
	return finding.Mistake{Code: WrongFileCode, What: readsNothing, Fix: readTheInput}, len(trial.Output) > 0
}

// miscasesItsInput reports whether the source names its input only in another letter case.
func (s Subject) miscasesItsInput() bool {
	isMiscased := func(name string) bool { return strings.EqualFold(name, s.Puzzle.Stem+".in") }
	return s.Program.Source != nil && !s.namesItsInput() && slices.ContainsFunc(s.otherInputNames(), isMiscased)
}

// namesItsInput reports whether the program mentions a file that it is given.
func (s Subject) namesItsInput() bool {
	code := s.code()
	return slices.ContainsFunc(s.setup.InputFiles, func(name string) bool {
		return regexp.MustCompile(`["'\x00](\./)?` + regexp.QuoteMeta(name)).Match(code)
	})
}
