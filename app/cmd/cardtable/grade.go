package main

import (
	"cmp"
	"context"
	"io"
	"math"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// classSeed is that of the pack which a class is graded on, unless --seed names another.
// It is fixed, as a second run must not change the scores.
const classSeed = 1

var (
	noSandbox = i18n.Text{
		EN: "note: this is no sandbox; the programs run with your rights, so grade only work that you trust",
		ZH: "note: 评测没有沙箱保护，学生的程序会以你的权限直接运行；请只评测你信得过的代码",
	}
	noSubmissions = i18n.Text{
		EN: "{0} holds no submissions for this puzzle; expected NAME/{1}/{1}.cpp or NAME.cpp",
		ZH: "{0} 里没有这道题的提交；应为 姓名/{1}/{1}.cpp 或 姓名.cpp",
	}
	dataNotUsed = i18n.Text{
		EN: "note: the test data in {0} is not used; --data grades on it",
		ZH: "note: 没有使用 {0} 里的测试数据；要用它评测，请加上 --data",
	}
	severalLists  = i18n.Text{EN: "{0} and {1} are both lists of names; keep only one", ZH: "{0} 和 {1} 都是名单；请只保留一份"}
	someNotGraded = i18n.Text{
		EN: "{0} {0|student|students} could not be graded, and {0|has|have} no score",
		ZH: "有 {0} 名学生的程序没能评测，因此没有成绩",
	}
	seekingLines = i18n.Text{
		EN: "The scores are final. Looking for the faulty line in {0} {0|program|programs}; reload a report to see what is found. Ctrl-C stops it.",
		ZH: "成绩已经确定。正在为 {0} 个程序查找出错的行，刷新报告就能看到结果。按 Ctrl-C 可以停止。",
	}
	searchStep   = i18n.Text{EN: "({0}/{1}) {2}", ZH: "（{0}/{1}）{2}"}
	studentsLine = i18n.Text{EN: "{0}, line {1}: {2}", ZH: "{0}，第 {1} 行：{2}"}
	gradedSoFar  = i18n.Text{EN: "graded {0} of {1}", ZH: "已评测 {0} / {1}"}
	reportsSaved = i18n.Text{EN: "Saved:\n  report  {0}\n  scores  {1}", ZH: "已保存：\n  报告    {0}\n  成绩表  {1}"}
)

// A gradeJob is one grading, as the command line asks for it.
type gradeJob struct {
	rules
	// listFile, dataDir and outDir may be "".
	folder, listFile, dataDir, outDir string
	noSearch                          bool
	// built has the programs that a drop has built already.
	built grade.Programs
}

func (c *console) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "grade --puzzle ID [--contest] [--roster FILE] [--seed N] [--data DIR] [--timeout D] [--json] [--out DIR] [--no-search] FOLDER|FILE.zip",
		Short:   i18n.Text{EN: "Score a class's programs, and say who has which bug", ZH: "给全班的程序评分，并指出每个人的错误"}.In(c.lang),
		Example: "cardtable grade --puzzle poker --contest --out results class",
		Args:    argumentCount(1, 1),
	}
	var job gradeJob
	seed := addNumber(cmd, "seed", classSeed, math.MaxUint64, i18n.Text{EN: "grade on the test pack with seed `N`", ZH: "用种子为 `N` 的数据包评测"}.In(c.lang))
	chosenRules := c.addRules(cmd)
	cmd.Flags().StringVar(&job.listFile, "roster", "", i18n.Text{
		EN: "take the students from the list of names in `FILE` (default: roster.txt or roster.csv in the folder)",
		ZH: "从名单文件 `FILE` 读取学生（默认用文件夹里的 名单.txt 或 名单.csv）",
	}.In(c.lang))
	cmd.Flags().StringVar(&job.dataDir, "data", "", i18n.Text{
		EN: "grade on the pairs of .in and .out or .ans files in `DIR`",
		ZH: "用文件夹 `DIR` 里成对的 .in 和 .out（或 .ans）文件评测",
	}.In(c.lang))
	cmd.Flags().StringVar(&job.outDir, "out", "", i18n.Text{
		EN: "write report.html and scores.csv to `DIR`",
		ZH: "把 report.html 和 scores.csv 写入文件夹 `DIR`",
	}.In(c.lang))
	cmd.Flags().BoolVar(&job.noSearch, "no-search", false, i18n.Text{
		EN: "end with the scores, and look for no faulty lines",
		ZH: "评完分就结束，不查找出错的行",
	}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job.rules, job.folder = chosenRules(*seed), args[0]
		return c.inWorkspace(cmd.Context(), func(ctx context.Context, w *run.Workspace) error { return c.runGradeJob(ctx, w, job) })
	}
	return cmd
}

func (c *console) runGradeJob(ctx context.Context, w *run.Workspace, job gradeJob) error {
	students, err := readRoster(w, job.folder, job.listFile)
	if err != nil {
		return err
	}
	suite, err := job.suite(w)
	if err != nil {
		return err
	}
	if students.Data != nil && job.dataDir == "" {
		c.say(c.stderr, printable(dataNotUsed.With(students.Data.Path)))
	}
	// This comes before the work, which a folder that cannot be made would waste.
	if err := makeFolder(cmp.Or(job.outDir, ".")); err != nil {
		return err
	}
	class, err := c.grade(ctx, w, students, suite, job)
	if err != nil {
		return err
	}
	if job.outDir != "" {
		if err := c.saveClass(class, job.outDir); err != nil {
			return err
		}
	}
	return c.findLines(ctx, w, class, job)
}

// readRoster takes the names from listFile or, if that is "", from a list in the folder.
func readRoster(w *run.Workspace, folder, listFile string) (*roster.Roster, error) {
	top, err := roster.Open(folder, w.Dir())
	if err != nil {
		return nil, err
	}
	var names []string
	switch lists := roster.Lists(top); {
	case listFile != "":
		names, err = roster.ReadList(listFile, listFile)
	case len(lists) > 1:
		err = severalLists.With(lists[0].Path, lists[1].Path)
	case len(lists) == 1:
		names, err = roster.ReadList(lists[0].Disk, lists[0].Path)
	}
	if err != nil {
		return nil, err
	}
	return roster.Read(top, catalog.All.Puzzles(), names), nil
}

func (job gradeJob) suite(w *run.Workspace) (*grade.Suite, error) {
	if job.dataDir == "" {
		return grade.PackSuite(job.puzzle, job.seed), nil
	}
	data, err := roster.Open(job.dataDir, w.Dir())
	if err != nil {
		return nil, err
	}
	return grade.DataSuite(data, job.puzzle)
}

// grade grades a class, and prints the results.
func (c *console) grade(ctx context.Context, w *run.Workspace, students *roster.Roster, suite *grade.Suite, job gradeJob) (*grade.Class, error) {
	for _, warning := range suite.Warnings {
		c.say(c.stderr, printable(asWarning.With(warning)))
	}
	if len(students.Sources()) > 0 {
		c.say(c.stderr, noSandbox)
	}
	status := c.statusLine()
	options := grade.Options{Suite: suite, Contest: job.contest, TimeLimit: job.timeLimit(), Built: job.built}
	class, err := grade.Grade(ctx, w, students, options, func(done, total int) { status(gradedSoFar.With(done, total)) })
	status(i18n.Text{})
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(class.Results, func(r *grade.Result) bool { return r.Path != "" }) {
		c.printSkipped(c.stderr, class.Skipped)
		return nil, noSubmissions.With(job.folder, job.puzzle.Stem)
	}
	if job.asJSON {
		c.printJSON(c.jsonClass(class, job.seed))
	} else {
		c.printClass(class)
	}
	if count := class.Figures().NotGraded; count > 0 {
		c.say(c.stderr, asWarning.With(someNotGraded.With(count)))
	}
	if !class.HasList {
		c.say(c.stderr, asNote.With(report.NoListNote))
	}
	return class, nil
}

func (c *console) saveClass(class *grade.Class, dir string) error {
	reportPath, scoresPath := filepath.Join(dir, roster.ReportFile), filepath.Join(dir, roster.ScoresFile)
	// Both are tried, as Excel locks the one that it has open.
	reportErr := c.saveClassReport(class, dir)
	scoresErr := writeOwn(scoresPath, func(w io.Writer) error { return report.WriteScores(w, class, c.lang) })
	if err := cmp.Or(reportErr, scoresErr); err != nil {
		return err
	}
	c.say(c.stderr, reportsSaved.With(reportPath, scoresPath))
	return nil
}

func (c *console) saveClassReport(class *grade.Class, dir string) error {
	return writeOwn(filepath.Join(dir, roster.ReportFile), func(w io.Writer) error { return report.WriteClass(w, class, c.lang) })
}

// findLines searches each failing source for its line, once the scores are out: first those
// without a cause. Each line is printed and saved at once, so that Ctrl-C loses none.
func (c *console) findLines(ctx context.Context, w *run.Workspace, class *grade.Class, job gradeJob) error {
	failing := slices.DeleteFunc(slices.Clone(class.Results), func(r *grade.Result) bool { return !r.CanFindLine() })
	hasNoReader := job.asJSON && job.outDir == "" // the JSON is printed already
	if len(failing) == 0 || job.noSearch || hasNoReader {
		return nil
	}
	slices.SortStableFunc(failing, func(a, b *grade.Result) int { return min(len(a.Causes), 1) - min(len(b.Causes), 1) })
	c.say(c.stderr, seekingLines.With(len(failing)))
	status := c.statusLine()
	for i, r := range failing {
		w.RemoveBuilds()
		progress := func(step i18n.Phrase) { status(searchStep.With(i+1, len(failing), step)) }
		found := r.FindLine(ctx, stress.Options{Seed: job.seed, Further: class.Suite.Inputs(), Progress: progress})
		status(i18n.Text{})
		if found && !job.asJSON {
			c.say(c.stdout, printable(studentsLine.With(r.Label(c.lang), r.ProvenLine(), r.Hints[0].Message)))
		}
		// The coach may have edited the report since it was saved.
		if found && job.outDir != "" && !isUsers(filepath.Join(job.outDir, roster.ReportFile)) {
			if err := c.saveClassReport(class, job.outDir); err != nil {
				return err
			}
		}
	}
	return nil
}
