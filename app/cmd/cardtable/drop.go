package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
	"cardtable/app/internal/program/watch"
)

var (
	cannotDrop = i18n.Text{
		EN: "{0} is no source file (.cpp, .c, .py), program, class folder or zip; to solve an input, double-click Cardtable and drop it on the page",
		ZH: "{0} 不是源文件（.cpp、.c、.py）、程序、班级文件夹或 zip 压缩包；要求解输入数据，请双击 Cardtable，再把它拖到网页上",
	}
	oneAtATime     = i18n.Text{EN: "give one file at a time, or the folder that holds them all", ZH: "一次只能给一个文件；有多个文件时，请给出它们所在的文件夹"}
	answerInWindow = i18n.Text{EN: "Cardtable cannot tell the puzzle. Please choose it in Cardtable's window.", ZH: "Cardtable 看不出是哪一道题，请到 Cardtable 的窗口里选择。"}
	saveOrEnter    = i18n.Text{EN: "Each save is tested again. Press Enter to close.", ZH: "每次保存都会重新测试。按回车键关闭。"}
	pressEnter     = i18n.Text{EN: "Press Enter to close.", ZH: "按回车键关闭。"}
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

// dropProgram tests a program at each save, until the user presses Enter.
func (c *console) dropProgram(ctx context.Context, path string) error {
	if !isProgram(path) {
		return cannotDrop.With(filepath.Base(path))
	}
	job := stressJob{
		rules:   rules{seed: puzzle.NewSeed()},
		command: []string{path},
		runs:    defaultRuns,
		saveDir: writableOrTemporary(filepath.Dir(path)),
	}
	return c.inWorkspace(ctx, func(ctx context.Context, w *run.Workspace) error {
		view, err := c.newWatchView(job)
		if err != nil {
			return err
		}
		defer view.close()
		window := &dropWindow{watchView: view}
		tester := c.newTester(w, job)
		tester.Named, tester.Ask = namedNear(path), window.askForPuzzle
		return tester.Watch(ctx, window)
	})
}

// A dropWindow also opens the report, and ends when the user presses Enter.
type dropWindow struct {
	*watchView
	hasOpened bool
}

func (d *dropWindow) Show(ctx context.Context, o *watch.Outcome) error {
	if err := d.show(o); err != nil {
		return err
	}
	if !d.hasOpened {
		d.hasOpened = true
		openInBrowser(d.server.ReportURL())
	}
	d.say(d.stderr, saveOrEnter)
	ctx, stop := context.WithCancel(ctx)
	var search sync.WaitGroup
	search.Go(func() { d.warnOf(d.findLine(ctx, o)) })
	defer search.Wait()
	defer stop()
	// The end of the input counts as Enter.
	if _, typed := d.awaitLine(ctx); !typed && ctx.Err() != nil {
		return nil
	}
	d.owesEnter = false
	return statusOf(o)
}

// askForPuzzle sends the user to the window, as they may be looking at the report.
func (d *dropWindow) askForPuzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	waiting := &watch.Outcome{Outcome: stress.Outcome{Name: filepath.Base(d.job.command[0]), NotTested: answerInWindow}}
	if err := d.publish(waiting); err != nil {
		return nil, err
	}
	return d.console.askForPuzzle(ctx)
}

// isProgram reports whether a file is an executable, or a source in any language.
func isProgram(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil || run.IsSource(path) || run.IsOtherSource(path)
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
