package main

import (
	"context"
	"path/filepath"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
)

var (
	holdsNoSource = i18n.Text{EN: "{0} holds no source file (.cpp, .c, .py)", ZH: "{0} 里没有源文件（.cpp、.c、.py）"}
	ownFolder     = i18n.Text{EN: "This is one student's folder, so {0} is tested.", ZH: "这是一名学生自己的文件夹，所以直接测试其中的 {0}。"}
	wasContest    = i18n.Text{
		EN: "Some programs write {0}.out. Was this a contest, where a wrong file name or a missing freopen scores 0?",
		ZH: "有的程序写入了 {0}.out。这是一场比赛吗？按比赛规则，文件名写错或没写 freopen，都得 0 分。",
	}
	useData = i18n.Text{
		EN: "{0} holds test data. Grade on it, and not on Cardtable's own tests?",
		ZH: "{0} 里有测试数据。要用它评测，而不用 Cardtable 自己的数据吗？",
	}
	dataUnusable = i18n.Text{EN: "{0}; Cardtable's own tests are used", ZH: "{0}。这次改用 Cardtable 自己的测试数据"}
	scoresKept   = i18n.Text{EN: "What is in {0} has been edited or is open, and is left as it is.", ZH: "{0} 里的文件被修改过，或者正开着，所以保留原样；这次的结果另外保存。"}
)

// dropFolder grades a folder or a zip. If that is one student's own folder with
// one program, it tests that instead.
func (c *console) dropFolder(ctx context.Context, path string) error {
	ownSource := ""
	err := c.inWorkspace(ctx, func(ctx context.Context, w *run.Workspace) error {
		students, err := readRoster(w, path, "")
		if err != nil {
			return err
		}
		// What came in a zip goes with the workspace, and has no folder to save a failing test in.
		if own := students.OwnSource(); own != nil && !strings.HasPrefix(own.Disk, w.Dir()) {
			ownSource = own.Disk
			c.say(c.stdout, printable(ownFolder.With(own.Path)))
			return nil
		}
		return c.dropClass(ctx, w, students, path)
	})
	if err != nil || ownSource == "" {
		return err
	}
	return c.dropProgram(ctx, ownSource)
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
	// A guess from the folder would let one student's file change the scores of the others.
	isContest := grade.MayBeContest(students, p) && c.confirm(ctx, wasContest.With(p.Stem))
	job := gradeJob{folder: path, rules: rules{puzzle: p, seed: classSeed, contest: isContest}, built: built}
	class, err := c.grade(ctx, w, students, c.droppedSuite(ctx, students, job.rules), job)
	if err != nil {
		return err
	}

	usualDir := filepath.Join(writableOrTemporary(filepath.Dir(path)), students.Name+"-"+p.ID+"-report")
	job.outDir = firstUnedited(usualDir, "/"+roster.ReportFile, "/"+roster.ScoresFile)
	if job.outDir != usualDir {
		c.say(c.stdout, scoresKept.With(usualDir))
	}
	if err := makeFolder(job.outDir); err != nil {
		return err
	}
	if err := c.saveClass(class, job.outDir); err != nil {
		return err
	}
	openInBrowser(filepath.Join(job.outDir, roster.ReportFile))
	return c.findLines(ctx, w, class, job)
}

// droppedSuite returns a pack, unless the class has test data for the puzzle and the user wants that.
func (c *console) droppedSuite(ctx context.Context, students *roster.Roster, r rules) *grade.Suite {
	if students.Data != nil {
		suite, err := grade.DataSuite(students.Data, r.puzzle)
		if err != nil {
			c.say(c.stderr, printable(asWarning.With(dataUnusable.With(i18n.Describe(err)))))
		} else if c.confirm(ctx, printable(useData.With(students.Data.Path))) {
			return suite
		}
	}
	return grade.PackSuite(r.puzzle, r.seed)
}
