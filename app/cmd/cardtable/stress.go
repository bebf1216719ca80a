package main

import (
	"cmp"
	"context"
	"io"
	"math"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
	"cardtable/app/internal/program/watch"
)

const (
	defaultRuns = 100
	maxRuns     = 1e9
)

var (
	notHTML     = i18n.Text{EN: "--report cannot be {0}: the name must end in .html", ZH: "--report 不能是 {0}：文件名必须以 .html 结尾"}
	savedReport = i18n.Text{EN: "The report is in {0}", ZH: "报告已保存到 {0}"}
)

// A stressJob is what the user has asked of a stress test.
type stressJob struct {
	rules
	command []string
	runs    int
	saveDir string
	// reportFile is empty unless one is wanted.
	reportFile string
	watch      bool
}

func (c *console) stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "stress --puzzle ID [--contest] [--runs N] [--seed N] [--timeout D] [--save DIR] [--report FILE.html] [--watch] [--json]" +
			" -- PROGRAM|SOURCE [ARG...]",
		Short:   i18n.Text{EN: "Run your program until it fails, and find out why", ZH: "对拍：反复运行你的程序，找出出错的输入和原因"}.In(c.lang),
		Example: "cardtable stress --puzzle poker --watch poker.cpp",
		Args:    argumentCount(1, math.MaxInt),
	}
	var job stressJob
	chosenRules, seed, flags := c.addRules(cmd), c.addSeed(cmd), cmd.Flags()
	flags.SetInterspersed(false) // what follows the program is its own
	runs := addNumber(cmd, "runs", defaultRuns, maxRuns, i18n.Text{EN: "try `N` random inputs after the samples", ZH: "样例之后再测 `N` 组随机数据"}.In(c.lang))
	flags.StringVar(&job.saveDir, "save", ".", i18n.Text{EN: "save the failing test in `DIR`", ZH: "把出错的测试保存到文件夹 `DIR`"}.In(c.lang))
	flags.StringVar(&job.reportFile, "report", "", i18n.Text{EN: "write a report for the browser to `FILE.html`", ZH: "把网页版报告保存为 `FILE.html`"}.In(c.lang))
	flags.BoolVar(&job.watch, "watch", false, i18n.Text{EN: "test again at each save, until Ctrl-C", ZH: "每次保存后重新测试，按 Ctrl-C 停止"}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job.rules, job.command, job.runs = chosenRules(*seed), args, int(*runs)
		// A forgotten name would make the source the report, and overwrite it.
		if flags.Changed("report") && !isHTML(job.reportFile) {
			return usageError(cmd, notHTML.With(job.reportFile))
		}
		return c.inWorkspace(cmd.Context(), func(ctx context.Context, w *run.Workspace) error {
			if job.watch {
				return c.watch(ctx, w, job)
			}
			return c.stress(ctx, w, job)
		})
	}
	return cmd
}

func isHTML(path string) bool {
	_, extension := run.SplitExtension(path)
	return extension == ".html" || extension == ".htm"
}

func (c *console) newTester(w *run.Workspace, job stressJob) *watch.Tester {
	return &watch.Tester{
		Workspace: w,
		Command:   job.command,
		Puzzle:    job.puzzle,
		Contest:   job.contest,
		TimeLimit: job.timeLimit(),
		Options:   c.testOptions(job),
	}
}

func (c *console) testOptions(job stressJob) stress.Options {
	return stress.Options{Runs: job.runs, Seed: job.seed, Progress: c.statusLine()}
}

// stress tests once. It reports and saves a failure also if it is interrupted.
func (c *console) stress(ctx context.Context, w *run.Workspace, job stressJob) error {
	o, err := c.newTester(w, job).Test(ctx)
	if err != nil {
		return err
	}
	saved, saveErr := saveFailure(o, job.saveDir)
	reportErr := c.saveReport(o, job.reportFile, nil)
	if job.reportFile != "" && reportErr == nil {
		c.say(c.stderr, savedReport.With(job.reportFile))
	}
	c.printRemarks(o)
	if !job.asJSON {
		c.printOutcome(o, saved)
	}
	if o.FindLine(ctx, c.testOptions(job)) && reportErr == nil {
		reportErr = c.saveReport(o, job.reportFile, nil)
	}
	if job.asJSON {
		c.printJSON(c.jsonStress(o))
	} else if o.CanFindLine() {
		c.printSearch(o)
	}
	return cmp.Or[error](saveErr, reportErr, statusOf(o))
}

// saveReport does nothing if path is empty.
func (c *console) saveReport(o *watch.Outcome, path string, live *report.Live) error {
	if path == "" {
		return nil
	}
	return writeFile(path, func(w io.Writer) error { return o.WriteReport(w, live, c.lang) })
}

func statusOf(o *watch.Outcome) exitStatus {
	if o.Passed() {
		return statusDone
	}
	return statusRejected
}
