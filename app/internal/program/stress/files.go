package stress

import (
	"bytes"
	"context"
	"regexp"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

var (
	writesOtherFile = i18n.Text{EN: "The program writes its answer to the file {0}.", ZH: "程序把答案写进了文件 {0}。"}
	readsNothing    = i18n.Text{EN: "The program takes nothing from its input.", ZH: "程序没有从输入里读到任何数据。"}

	// A first read that fails looks just like no read at all.
	readTheInput = i18n.Text{
		EN: "Read the input before you work out the answer, check the name of any file that you open, and check that your first read fits: a letter cannot be read into an int.",
		ZH: "请先读入数据，再计算答案；还要检查打开的文件名，以及第一个读入的变量类型对不对：字母是读不进 int 的。",
	}

	usesConsole = i18n.Text{EN: "The program uses the keyboard or the screen, and in a contest scores 0.", ZH: "程序用的是键盘输入或屏幕输出，在比赛里会得 0 分。"}
	addFreopen  = i18n.Text{
		EN: `Start main with freopen("{0}.in", "r", stdin); and freopen("{0}.out", "w", stdout);`,
		ZH: `在 main 的开头写上 freopen("{0}.in", "r", stdin); 和 freopen("{0}.out", "w", stdout);`,
	}
	openFiles = i18n.Text{
		EN: "Import sys, and set sys.stdin and sys.stdout to the files {0}.in and {0}.out with open().",
		ZH: "请 import sys，再用 open() 打开 {0}.in 和 {0}.out，赋给 sys.stdin 和 sys.stdout。",
	}
)

// RepairFiles finds out whether a program failed a trial by using other files
// than the rules ask for, or none. It returns those mistakes, and the subject
// with them made up for.
func RepairFiles(ctx context.Context, s Subject, failed *Trial) (Subject, finding.Cause, error) {
	if failed.StaticSize > 0 {
		return s, nil, nil
	}
	inv := &investigation{ctx: ctx, subject: s}
	mistakes, _ := inv.repair(failed, inv.fileChecks())
	inv.subject.isRepaired = mistakes != nil
	return inv.subject, s.Fitted(mistakes), inv.err
}

func (inv *investigation) fileChecks() []check {
	return []check{inv.examineFiles, inv.examineContestRules, inv.examineOutputFile}
}

func (inv *investigation) examineFiles(trial *Trial) (finding.Mistake, bool) {
	if trial.ReadStdin && len(trial.Output) > 0 {
		return finding.Mistake{}, false // it needs no file
	}
	return inv.examineSlips(trial, edit.Files)
}

func (inv *investigation) examineStreams(trial *Trial) (finding.Mistake, bool) {
	return inv.examineSlips(trial, edit.Streams)
}

// examineSlips builds the source again with each edit of a topic. A slip is a cause if the
// program then passes, no longer crashes, or only then answers to its input.
func (inv *investigation) examineSlips(trial *Trial, topic edit.Topic) (finding.Mistake, bool) {
	if inv.subject.Program.Source == nil {
		return finding.Mistake{}, false
	}
	for e := range inv.subject.editable().Edits(topic) {
		if e.Mistake.Code == finding.ExtraTextCode && bytes.Contains(trial.Stderr, []byte("not found")) {
			continue // a Unix shell has no pause
		}
		mended := inv.subject
		program, err := mended.Program.Rebuild(inv.ctx, []byte(e.Text()))
		mended.Program, mended.setup.InputFile = program, mended.Puzzle.Stem+".in"
		if err != nil || !inv.doesBetter(mended, trial) {
			continue
		}
		m, hints := e.Mistake, hint.OfEdit(e)
		m.What, hints[0].RepeatsCause = inv.onLine(hints[0].Line, m.What), true
		if m.Code == finding.ExtraTextCode && trial.wasStopped() {
			m.Code = TimeoutCode // it waited for a key
		}
		inv.subject, inv.evidence.Confirmed = mended, append(inv.evidence.Confirmed, hints...)
		return m, true
	}
	return finding.Mistake{}, false
}

// doesBetter reports whether an edit has mended a failure. It allows both subjects
// the console, as a contest's rules are examined apart.
func (inv *investigation) doesBetter(mended Subject, failed *Trial) bool {
	present := inv.subject
	present.setup.FilesOnly, mended.setup.FilesOnly = false, false
	before := failed
	if inv.subject.setup.FilesOnly {
		before = inv.try(present, failed.Solution.Input)
	}
	after := inv.try(mended, failed.Solution.Input)
	switch {
	case after == nil || before.Passed():
		return false
	case after.Passed(), before.Ending == run.Crashed && after.Ending == run.Finished:
		return true
	}
	return inv.dependsOnInput(mended) && inv.ignoresInput(present)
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
	fix := addFreopen
	if lenient.Program.IsPython() {
		fix = openFiles
	}
	return finding.Mistake{Code: NoFilesCode, What: usesConsole, Fix: fix.With(lenient.Puzzle.Stem)}, true
}

// usedConsole does not count debug lines on the screen beside an answer in the file.
func (t *Trial) usedConsole() bool { return t.ReadStdin || t.WroteStdout && !t.UsedFiles }

var opensLog = regexp.MustCompile(`freopen[^;]*stderr`)

// examineOutputFile finds the file that a program which printed nothing wrote instead.
func (inv *investigation) examineOutputFile(trial *Trial) (finding.Mistake, bool) {
	if len(trial.Output) > 0 || len(trial.OtherFiles) == 0 || opensLog.Match(inv.subject.Program.Text()) {
		return finding.Mistake{}, false
	}
	inv.subject.setup.OutputFile = trial.OtherFiles[0]
	what := writesOtherFile.With(text.Quote([]byte(trial.OtherFiles[0])))
	return finding.Mistake{Code: WrongFileCode, What: what, Fix: edit.UseTheseNames.With(inv.subject.Puzzle.Stem)}, true
}

// dependsOnInput reports whether two inputs with different answers give
// different outputs, and each time the same.
func (inv *investigation) dependsOnInput(s Subject) bool {
	one, another := s.Puzzle.Samples[0].Input, s.Puzzle.Generate(1, s.Puzzle.DefaultSize) // their answers differ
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

// examineUnreadInput finds a program that reads neither standard input nor a file that it is given.
func (inv *investigation) examineUnreadInput(trial *Trial) (finding.Mistake, bool) {
	s := inv.subject
	mayReadItsFile := trial.UsedFiles || bytes.Contains(s.Program.Text(), []byte(s.Puzzle.Stem+".in"))
	hasAnswered := trial.Ending == run.Finished && len(trial.Output) > 0
	if trial.ReadStdin || mayReadItsFile || !hasAnswered {
		return finding.Mistake{}, false
	}
	return finding.Mistake{Code: WrongFileCode, What: readsNothing, Fix: readTheInput}, inv.ignoresInput(s)
}
