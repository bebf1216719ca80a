package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/grade"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
)

var (
	cannotDrop = i18n.Text{
		EN: "{0} is no source file (.cpp, .c, .py), program or class folder; to solve an input, double-click Cardtable and drop it on the page",
		ZH: "{0} 不是源文件（.cpp、.c、.py）、程序或班级文件夹；要求解输入数据，请双击 Cardtable，再把它拖到网页上",
	}
	oneAtATime    = i18n.Text{EN: "give one file at a time, or the folder that holds them all", ZH: "一次只能给一个文件；有多个文件时，请给出它们所在的文件夹"}
	takenFor      = i18n.Text{EN: "Puzzle: {0}", ZH: "题目：{0}"}
	contestChosen = i18n.Text{EN: "Most programs open {0}.in, so a contest's file rules apply.", ZH: "多数程序都打开了 {0}.in，所以按比赛的文件读写规则评分。"}
	caseOnPage    = i18n.Text{EN: "The failing case is on the page: {0}", ZH: "出错的数据已放到网页上：{0}"}
	pressEnter    = i18n.Text{EN: "Press Enter to close.", ZH: "按回车键关闭。"}
)

// drop does the right thing with a path that was dropped on the program.
func (c *console) drop(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	r := rules{seed: puzzle.NewSeed(), timeout: defaultTimeout}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return c.dropFolder(ctx, path, r)
	}
	return c.dropProgram(ctx, path, r)
}

func (c *console) dropProgram(ctx context.Context, path string, r rules) error {
	if _, err := exec.LookPath(path); err != nil && !run.IsSource(path) {
		return cannotDrop.With(filepath.Base(path))
	}
	var failure *stress.Failure
	err := c.inWorkshop(ctx, false, false, func(ctx context.Context, w *run.Workshop) error {
		program, err := c.prepare(ctx, w, []string{path}, r)
		if err != nil {
			return err
		}
		if r.puzzle, err = c.choosePuzzle(ctx, namedNear(path), []*run.Program{program}); err == nil {
			failure, err = c.stress(ctx, program, stressJob{r, defaultRuns, writableOrTemporary(filepath.Dir(path))})
		}
		return err
	})
	if failure != nil && !errors.Is(err, statusInterrupted) {
		c.showOnPage(failure)
	}
	return err
}

// namedNear looks only at a path's end, as "Cambridge" far up means nothing.
func namedNear(path string) []*puzzle.Puzzle {
	return stress.Named(catalog.All.Puzzles(), filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))
}

func (c *console) dropFolder(ctx context.Context, folder string, r rules) error {
	students, err := grade.Students(folder)
	if err != nil {
		return run.CannotRead(folder, err)
	}
	if r.puzzle, err = c.choosePuzzleOfClass(ctx, folder, students); err != nil {
		return err
	}
	r.seed = 1 // nobody can give --seed here, and a second drop must not change the scores
	if r.contest = grade.UsesFiles(folder, students, r.puzzle, catalog.All.Puzzles()); r.contest {
		c.say(c.stdout, contestChosen.With(r.puzzle.Stem))
	}
	outDir := filepath.Join(writableOrTemporary(filepath.Dir(folder)), fmt.Sprintf("%s-%s-report", filepath.Base(folder), r.puzzle.ID))
	if err := c.grade(ctx, folder, r, outDir); err != nil {
		return err
	}
	openInBrowser(filepath.Join(outDir, grade.ReportFile))
	return nil
}

// writableOrTemporary makes up for a read-only share or a locked stick.
func writableOrTemporary(dir string) string {
	probe, err := os.MkdirTemp(dir, ".cardtable-")
	if err != nil || os.Remove(probe) != nil {
		return os.TempDir()
	}
	return dir
}

// showOnPage serves the page until the program ends. The console has said all
// that matters, so whatever fails here is only a note.
func (c *console) showOnPage(f *stress.Failure) {
	state := persist.State{Work: persist.Work{Puzzle: f.Solution.Puzzle.ID}}
	state.SetInput(f.Input)
	// The page judges an output alone, and would find another cause for a program that was cut short.
	if f.Ending == run.Finished && !f.OnlyChecked {
		state.SetMine(f.Output)
	}
	fragment, err := state.Fragment()
	if err != nil {
		state.SetMine(nil)
		fragment, err = state.Fragment()
	}
	var address string
	if err == nil {
		address, err = c.serveAside()
	}
	if err != nil {
		fmt.Fprintf(c.stderr, "note: %s\n", i18n.Describe(err).In(c.lang))
		return
	}
	link := address + "#" + fragment
	c.say(c.stdout, caseOnPage.With(link))
	openInBrowser(link)
}
