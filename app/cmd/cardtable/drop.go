package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/roster"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
)

var (
	cannotDrop = i18n.Text{
		EN: "{0} is no source file (.cpp, .c, .py), program, class folder or zip; to solve an input, double-click Cardtable and drop it on the page",
		ZH: "{0} 不是源文件（.cpp、.c、.py）、程序、班级文件夹或 zip 压缩包；要求解输入数据，请双击 Cardtable，再把它拖到网页上",
	}
	oneAtATime = i18n.Text{EN: "give one file at a time, or the folder that holds them all", ZH: "一次只能给一个文件；有多个文件时，请给出它们所在的文件夹"}
	caseOnPage = i18n.Text{EN: "The failing case is on the page: {0}", ZH: "出错的数据已放到网页上：{0}"}
	pressEnter = i18n.Text{EN: "Press Enter to close.", ZH: "按回车键关闭。"}
)

// drop tests the program, or grades the class, that was dropped on Cardtable.
func (c *console) drop(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() || roster.IsZip(path) {
		return c.dropFolder(ctx, path)
	}
	return c.dropProgram(ctx, path)
}

func (c *console) dropProgram(ctx context.Context, path string) error {
	if !isProgram(path) {
		return cannotDrop.With(filepath.Base(path))
	}
	var failure *stress.Failure
	err := c.inWorkspace(ctx, func(ctx context.Context, w *run.Workspace) error {
		job := stressJob{rules: rules{seed: puzzle.NewSeed()}, runs: defaultRuns, saveDir: writableOrTemporary(filepath.Dir(path))}
		program, err := c.prepare(ctx, w, []string{path}, job.rules)
		if err != nil {
			return err
		}
		job.puzzle, err = c.choosePuzzle(ctx, []*run.Program{program}, namedNear(path))
		if err != nil {
			return err
		}
		failure, err = c.stress(ctx, program, job)
		return err
	})
	if failure != nil && !errors.Is(err, statusInterrupted) {
		c.showOnPage(failure)
	}
	return err
}

// isProgram reports whether a file is an executable, or a source in any language.
func isProgram(path string) bool {
	_, err := exec.LookPath(path)
	_, isOtherSource := run.AdviceOnLanguage(path)
	return err == nil || run.IsSource(path) || isOtherSource
}

// namedNear returns the puzzles that a file or its own folder is named for.
func namedNear(path string) []*puzzle.Puzzle {
	return roster.NamedFor(catalog.All.Puzzles(), filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path))
}

// writableOrTemporary returns dir, or the temporary folder if dir is read-only, as a share or a USB stick may be.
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
	link, err := c.linkToCase(f)
	if err != nil {
		c.say(c.stderr, asNote.With(i18n.Describe(err)))
		return
	}
	c.say(c.stdout, caseOnPage.With(link))
	openInBrowser(link)
}

// linkToCase starts a server, and returns the address of its page with the failing case on it.
func (c *console) linkToCase(f *stress.Failure) (string, error) {
	state := persist.State{Work: persist.Work{Puzzle: f.Solution.Puzzle.ID}}
	state.SetInput(f.Input)
	// The page judges an output alone, and would find another cause for a program that was cut short.
	if f.Ending == run.Finished && !f.OnlyChecked {
		state.SetOutput(f.Output)
	}
	fragment, err := state.Fragment()
	if err != nil {
		// The output may be too long for a link.
		state.SetOutput(nil)
		fragment, err = state.Fragment()
	}
	if err != nil {
		return "", err
	}
	address, err := c.serveInBackground()
	return address + "#" + fragment, err
}
