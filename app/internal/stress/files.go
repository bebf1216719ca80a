package stress

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

var (
	useTheseNames = i18n.Text{
		EN: "The files must be {0}.in and {0}.out, in just that letter case, with no folder before them.",
		ZH: "文件名必须是 {0}.in 和 {0}.out，大小写要完全一致，前面也不要带路径。",
	}
	useTheseOrNone = i18n.Text{EN: "{0} For an online judge, remove freopen.", ZH: "{0}如果是交到在线评测，请删掉 freopen。"}

	// fileName finds the names of data files in a source, or in a program's bytes.
	fileName = regexp.MustCompile(`(?i)["'\x00]([\w.\\/: -]{1,80}\.(?:in|ln|txt|dat|im)|\w{2,12},in)["'\x00]`)
)

func (inv *investigation) wrongFile(what i18n.Phrase) puzzle.Mistake {
	var fix i18n.Phrase = useTheseNames.With(inv.subject.Puzzle.Stem)
	if !inv.contest {
		fix = useTheseOrNone.With(fix)
	}
	return puzzle.Mistake{Code: "wrong-file", What: what, Fix: fix}
}

// examineContestRules finds a program that uses standard input or output where only files count.
func (inv *investigation) examineContestRules(trial *Trial) (puzzle.Mistake, bool) {
	if !inv.subject.setup.FilesOnly {
		return puzzle.Mistake{}, false
	}
	lenient := inv.subject
	lenient.setup.FilesOnly = false
	other := inv.try(lenient, trial.Solution.Input)
	if other == nil || !other.ReadStdin && (other.UsedFiles || !other.WroteStdout) {
		return puzzle.Mistake{}, false
	}
	inv.subject = lenient
	return puzzle.Mistake{
		Code: "no-files",
		What: i18n.Text{EN: "The program uses the keyboard or the screen, and in a contest scores 0.", ZH: "程序用的是键盘输入或屏幕输出，在比赛里会得 0 分。"},
		Fix: i18n.Text{
			EN: `Start main with freopen("{0}.in", "r", stdin); and freopen("{0}.out", "w", stdout);`,
			ZH: `在 main 的开头写上 freopen("{0}.in", "r", stdin); 和 freopen("{0}.out", "w", stdout);`,
		}.With(lenient.Puzzle.Stem),
	}, true
}

// otherInputNames returns the files that the program's text names, but for the right one.
func (inv *investigation) otherInputNames() (names []string) {
	const mostTried = 6
	for _, match := range fileName.FindAllSubmatch(inv.subject.Program.Text, -1) {
		if name := string(match[1]); !slices.Contains(inv.subject.setup.InputFiles, name) && !slices.Contains(names, name) && len(names) < mostTried {
			names = append(names, name)
		}
	}
	return names
}

// examineInputFile gives the input under each name that the program mentions,
// and looks whether it then reads it.
func (inv *investigation) examineInputFile(trial *Trial) (puzzle.Mistake, bool) {
	for _, name := range inv.otherInputNames() {
		if strings.ContainsAny(name, `\/:`) || trial.ReadStdin || slices.Contains(trial.OtherFiles, name) {
			continue
		}
		unhelped := inv.subject.writingTo(inv.outputName(trial))
		helped := unhelped
		helped.setup.InputFiles = append(slices.Clone(helped.setup.InputFiles), name)
		if inv.dependsOnInput(helped) && !inv.dependsOnInput(unhelped) {
			inv.subject.setup.InputFiles = helped.setup.InputFiles
			return inv.wrongFile(i18n.Text{EN: "The program reads the file {0}.", ZH: "程序读的是文件 {0}。"}.With(text.Quote([]byte(name)))), true
		}
	}
	return puzzle.Mistake{}, false
}

func (s Subject) writingTo(name string) Subject {
	s.setup.OutputFile = name
	return s
}

// outputName returns the file that a program which printed nothing wrote instead, or else the right name.
func (inv *investigation) outputName(trial *Trial) string {
	if len(trial.Output) == 0 && len(trial.OtherFiles) > 0 {
		return trial.OtherFiles[0]
	}
	return inv.subject.setup.OutputFile
}

func (inv *investigation) examineOutputFile(trial *Trial) (puzzle.Mistake, bool) {
	name := inv.outputName(trial)
	if name == inv.subject.setup.OutputFile {
		return puzzle.Mistake{}, false
	}
	inv.subject = inv.subject.writingTo(name)
	return inv.wrongFile(i18n.Text{EN: "The program writes its answer to the file {0}.", ZH: "程序把答案写进了文件 {0}。"}.With(text.Quote([]byte(name)))), true
}

// dependsOnInput reports whether two inputs with different answers give
// different outputs, and each time the same.
func (inv *investigation) dependsOnInput(s Subject) bool {
	first, again, other := inv.try(s, s.Puzzle.Samples[0].Input), inv.try(s, s.Puzzle.Samples[0].Input), inv.try(s, s.Puzzle.Samples[1].Input)
	return other != nil && bytes.Equal(first.Output, again.Output) && !bytes.Equal(first.Output, other.Output)
}

// examineDependence finds a program that reads neither standard input nor a file that it is given.
func (inv *investigation) examineDependence(trial *Trial) (puzzle.Mistake, bool) {
	s := inv.subject
	namesInput := slices.ContainsFunc(s.setup.InputFiles, func(name string) bool {
		return regexp.MustCompile(`["'\x00](\./)?` + regexp.QuoteMeta(name)).Match(s.Program.Text)
	})
	// A program that dies may only not have got that far.
	names := inv.otherInputNames()
	if trial.ReadStdin || namesInput || trial.Ending != run.Finished && names == nil || inv.dependsOnInput(s) {
		return puzzle.Mistake{}, false
	}
	if len(names) > 0 {
		return inv.wrongFile(i18n.Text{EN: "The program never reads its input, and names the file {0}.", ZH: "程序没有读到输入，它要找的是文件 {0}。"}.
			With(text.Escape([]byte(names[0])))), true
	}
	if len(trial.Output) == 0 {
		return puzzle.Mistake{}, false
	}
	return inv.wrongFile(i18n.Text{EN: "The program never reads its input.", ZH: "程序根本没有读入数据。"}), true
}
