package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
)

// droppedClassSeed is fixed, as nobody can give --seed to a drop, and a second one must not change the scores.
const droppedClassSeed = 1

var (
	holdsNoSource  = i18n.Text{EN: "{0} holds no source file (.cpp, .c, .py)", ZH: "{0} 里没有源文件（.cpp、.c、.py）"}
	ownFolder      = i18n.Text{EN: "This is one student's folder, so {0} is tested.", ZH: "这是一名学生自己的文件夹，所以对拍其中的 {0}。"}
	othersUntested = i18n.Text{
		EN: "Not tested: {0}. If those are other students', move {1} out, and drop the folder again.",
		ZH: "没有测试：{0}。如果它们是其他学生的，请把 {1} 移出去，再把文件夹拖过来。",
	}
	contestChosen = i18n.Text{
		EN: "Most programs open {0}.in and {0}.out, so a contest's file rules apply. If this was no contest, go by the scores after \"would be\".",
		ZH: "多数程序都打开了 {0}.in 和 {0}.out，所以按比赛的文件读写规则评分。如果这不是比赛，请看文件都正确时可得的分数。",
	}
	dataChosen   = i18n.Text{EN: "The class is graded on the test data in {0}.", ZH: "使用 {0} 里的测试数据评测。"}
	dataUnusable = i18n.Text{EN: "{0}; Cardtable's own tests are used", ZH: "{0}；改用 Cardtable 自己的测试数据"}
	scoresKept   = i18n.Text{EN: "{0} holds other scores, and is left as it is.", ZH: "{0} 里的成绩与这次不同，没有改动它。"}
)

// dropFolder grades a folder or a zip. If that is one student's own folder with
// one program, it tests that instead.
func (c *console) dropFolder(ctx context.Context, path string) error {
	var ownSource *roster.Source
	err := c.inWorkspace(ctx, func(ctx context.Context, w *run.Workspace) error {
		top, err := roster.Open(path, w.Dir())
		if err != nil {
			return err
		}
		students := roster.ReadClassOrStudent(top, catalog.All.Puzzles())
		// What came in a zip goes with the workspace, and has no folder to save a failing test in.
		if source := onlyOwnSource(students); source != nil && !strings.HasPrefix(source.Disk, w.Dir()) {
			ownSource = source
			c.sayOwnSource(source, students.Sources())
			return nil
		}
		return c.dropClass(ctx, w, students, path)
	})
	if err != nil || ownSource == nil {
		return err
	}
	return c.dropProgram(ctx, ownSource.Disk)
}

// sayOwnSource also names the other sources, since by names alone Ann/Ann.cpp looks just like chain/chain.cpp.
func (c *console) sayOwnSource(own *roster.Source, all []roster.Source) {
	c.say(c.stdout, printable(ownFolder.With(own.Path)))
	var others i18n.List[string]
	for _, source := range all {
		if source.Path != own.Path {
			others = append(others, source.Path)
		}
	}
	if others != nil {
		c.say(c.stdout, printable(othersUntested.With(others, own.Path)))
	}
}

// onlyOwnSource returns the one program in a student's own folder, or the one that
// is named for a puzzle. It returns nil for a class, and if there are several.
func onlyOwnSource(students *roster.Roster) *roster.Source {
	sources := students.Sources()
	if len(sources) > 1 {
		sources = slices.DeleteFunc(sources, func(s roster.Source) bool { return s.NamedFor == nil })
	}
	if !students.Personal || len(sources) != 1 {
		return nil
	}
	return &sources[0]
}

func (c *console) dropClass(ctx context.Context, w *run.Workspace, students *roster.Roster, path string) error {
	name := filepath.Base(path)
	if len(students.Sources()) == 0 {
		c.printSkipped(c.stderr, students.Skipped)
		return holdsNoSource.With(name)
	}
	built := grade.Build(ctx, w, students)
	p, err := c.choosePuzzleOfClass(ctx, students, built, name)
	if err != nil {
		return err
	}
	job := gradeJob{folder: path, rules: rules{puzzle: p, seed: droppedClassSeed, contest: grade.LooksLikeContest(students, p)}, built: built}
	if job.contest {
		c.say(c.stdout, contestChosen.With(p.Stem))
	}
	class, err := c.grade(ctx, w, students, c.droppedSuite(students, job.rules), job)
	if err != nil {
		return err
	}

	if roster.IsZip(name) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	dir, err := c.makeReportFolder(filepath.Join(writableOrTemporary(filepath.Dir(path)), name+"-"+p.ID+"-report"), class)
	if err != nil {
		return err
	}
	if err := c.saveClass(class, dir); err != nil {
		return err
	}
	openInBrowser(filepath.Join(dir, roster.ReportFile))
	return nil
}

// droppedSuite returns the class's own test data if it has any for the puzzle, or else a pack.
func (c *console) droppedSuite(students *roster.Roster, r rules) *grade.Suite {
	if students.Data != nil {
		suite, err := grade.DataSuite(students.Data, r.puzzle, catalog.All)
		if err == nil {
			c.say(c.stdout, printable(dataChosen.With(students.Data.Path)))
			return suite
		}
		c.say(c.stderr, printable(asWarning.With(dataUnusable.With(i18n.Describe(err)))))
	}
	return grade.PackSuite(r.puzzle, r.seed)
}

// makeReportFolder makes the first of base, base-2 and so on that holds no other
// scores than the class's, since the coach may have edited those.
func (c *console) makeReportFolder(base string, class *grade.Class) (string, error) {
	var scores bytes.Buffer
	if err := report.WriteScores(&scores, class, c.lang); err != nil {
		return "", err
	}
	dir := base
	for number := 2; ; number++ {
		path := filepath.Join(dir, roster.ScoresFile)
		old, _ := os.ReadFile(path) // one that Excel has locked counts as different
		if _, err := os.Lstat(path); err != nil || bytes.Equal(old, scores.Bytes()) {
			break
		}
		c.say(c.stdout, scoresKept.With(path))
		dir = fmt.Sprintf("%s-%d", base, number)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", cannotWrite.With(dir, run.Reason(err))
	}
	return dir, nil
}
