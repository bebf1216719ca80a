package main

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/watch"
	"cardtable/web"
)

var (
	cannotWatch = i18n.Text{
		EN: "--watch needs a source file, or a program's file with no arguments",
		ZH: "--watch 后面要给出源文件，或者不带参数的程序文件",
	}
	reportAt     = i18n.Text{EN: "The report is at {0}", ZH: "报告的网址：{0}"}
	changedAt    = i18n.Text{EN: "\n==== {0} changed at {1} ====", ZH: "\n==== {0} 在 {1} 有改动 ===="}
	saveOrCancel = i18n.Text{EN: "Each save is tested again. Ctrl-C stops it.", ZH: "每次保存都会重新测试。按 Ctrl-C 停止。"}
)

// watch tests at each save, until it is interrupted.
func (c *console) watch(ctx context.Context, w *run.Workspace, job stressJob) error {
	path := job.command[0]
	// In "python3 a.py", the file that is saved is not the one that is run.
	if !run.IsSource(path) && len(job.command) > 1 {
		return cannotWatch.With()
	}
	if _, err := os.Stat(path); err != nil {
		return run.CannotRead(path, err)
	}
	view, err := c.newWatchView(job)
	if err != nil {
		return err
	}
	defer view.close()
	return c.newTester(w, job).Watch(ctx, view)
}

// A watchView shows each test of a watched program: on the console, in the
// saved files, and in a report that renews itself.
type watchView struct {
	*console
	job    stressJob
	server *watch.Server
	// last is nil until a test has been shown.
	last *watch.Outcome
	// saves counts those since the first test.
	saves int
}

func (c *console) newWatchView(job stressJob) (*watchView, error) {
	page, err := pageHandler(web.Bundle())
	if err != nil {
		page = http.NotFoundHandler() // the report does without the page, so only its link to the table fails
	}
	server, err := watch.StartServer(page)
	return &watchView{console: c, job: job, server: server}, err
}

// close leaves a saved report that no longer needs the server.
func (v *watchView) close() {
	if v.last != nil {
		v.warnOf(v.saveReport(v.last, v.job.reportFile, nil))
	}
	_ = v.server.Close() // the program is about to end
}

func (v *watchView) Begin() {
	v.saves++
	v.server.AnnounceTest()
	if v.last != nil && !v.job.asJSON {
		v.say(v.stdout, changedAt.With(filepath.Base(v.job.command[0]), time.Now().Format(time.TimeOnly)))
	}
}

func (v *watchView) Show(ctx context.Context, o *watch.Outcome) error {
	if err := v.show(o); err != nil {
		return err
	}
	if err := v.findLine(ctx, o); err != nil {
		return err
	}
	if !v.job.asJSON {
		v.say(v.stderr, saveOrCancel)
	}
	return nil
}

// findLine searches until the next save at the latest, and renews the report with what it proves.
// It prints no JSON, of which a script expects one object for each save.
func (v *watchView) findLine(ctx context.Context, o *watch.Outcome) error {
	if !o.CanFindLine() {
		return nil
	}
	if o.FindLine(ctx, v.testOptions(v.job)) {
		if err := v.publish(o); err != nil {
			return err
		}
	}
	if !v.job.asJSON && ctx.Err() == nil {
		v.printSearch(o)
	}
	return nil
}

// show prints the verdict last, so that a script that reads it finds the files in place.
func (v *watchView) show(o *watch.Outcome) error {
	saved, err := saveFailure(o, v.job.saveDir)
	v.warnOf(err)
	if o.Passed() {
		removeFailures(v.job.saveDir, o.Puzzle.Family)
	}
	if err := v.publish(o); err != nil {
		return err
	}
	v.introduce(o)
	v.last = o
	v.printRemarks(o)
	if !v.job.asJSON {
		v.printOutcome(o, saved)
	} else if o.NotTested == nil {
		_ = json.NewEncoder(v.stdout).Encode(v.jsonStress(o)) // only writing can fail, and stdout remembers that
	}
	return v.stdout.err
}

// introduce says where the report is, once, and which puzzle was guessed, whenever that changes.
func (v *watchView) introduce(o *watch.Outcome) {
	known := v.job.puzzle
	switch {
	case v.last != nil:
		known = v.last.Puzzle
	case v.job.asJSON:
		v.say(v.stderr, reportAt.With(v.server.ReportURL()))
	default:
		v.say(v.stdout, reportAt.With(v.server.ReportURL()))
	}
	if o.Puzzle != known {
		v.say(v.stdout, takenFor.With(o.Puzzle.Title))
	}
}

// publish writes the report's file before open reports hear of it.
func (v *watchView) publish(o *watch.Outcome) error {
	return v.server.Publish(func(w io.Writer, revision int) error {
		renewal := &report.Live{Server: v.server.Origin(), EventsPath: v.server.EventsPath(), Revision: revision, Attempt: v.saves + 1}
		err := v.saveReport(o, v.job.reportFile, renewal)
		if err != nil && v.last == nil {
			return err // the path is wrong, while later on the file may only be locked
		}
		v.warnOf(err)
		return o.WriteReport(w, renewal, v.lang)
	})
}

// warnOf prints an error that is no reason to stop watching. It may be nil.
func (v *watchView) warnOf(err error) {
	if err != nil {
		v.say(v.stderr, asWarning.With(i18n.Describe(err)))
	}
}
