package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/grade"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

var (
	noSandbox = i18n.Text{
		EN: "note: this is no sandbox; the programs run with your rights, so grade only work that you trust",
		ZH: "note: 这里没有沙箱，程序会以你的权限运行，请只评测你信得过的代码",
	}
	noSubmissions = i18n.Text{
		EN: "{0} holds no submissions for this puzzle; expected NAME/{1}/{1}.cpp or NAME.cpp",
		ZH: "{0} 里没有这道题的提交；应为 姓名/{1}/{1}.cpp 或 姓名.cpp",
	}
	gradedSoFar  = i18n.Text{EN: "graded {0} of {1}", ZH: "已评测 {0} / {1}"}
	classGraded  = i18n.Text{EN: "Graded {0} {0|student|students} (seed {1}).", ZH: "已评测 {0} 名学生（种子 {1}）。"}
	reportsSaved = i18n.Text{EN: "Saved:\n  report  {0}\n  scores  {1}", ZH: "已保存：\n  报告    {0}\n  成绩表  {1}"}
)

func (c *console) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "grade --puzzle ID [--contest] [--seed N] [--timeout D] [--json] [--out DIR] FOLDER",
		Short:   i18n.Text{EN: "Score a class's programs, and say who has which bug", ZH: "给全班的程序评分，并指出每个人的错误"}.In(c.lang),
		Example: "cardtable grade --puzzle poker --contest --out results class",
		Args:    argumentCount(1, 1),
	}
	chosenRules := c.addRules(cmd)
	outDir := cmd.Flags().String("out", "", i18n.Text{EN: "write report.html and scores.csv to `DIR`", ZH: "把 report.html 和 scores.csv 写入文件夹 `DIR`"}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := chosenRules()
		if err != nil {
			return err
		}
		return c.grade(cmd.Context(), args[0], rules, *outDir)
	}
	return cmd
}

func (c *console) grade(ctx context.Context, folder string, r rules, outDir string) error {
	students, err := grade.Students(folder)
	if err != nil {
		return run.CannotRead(folder, err)
	}
	all := catalog.All.Puzzles()
	if !slices.ContainsFunc(students, func(s grade.Student) bool {
		source, _ := s.Source(r.puzzle, all)
		return source != ""
	}) {
		return noSubmissions.With(folder, r.puzzle.Stem)
	}
	// Before the work, which a folder that cannot be made would waste.
	if err := os.MkdirAll(cmp.Or(outDir, "."), 0o777); err != nil {
		return cannotWrite.With(outDir, run.Reason(err))
	}
	c.say(c.stderr, noSandbox)
	return c.inWorkshop(ctx, r.contest, true, func(ctx context.Context, w *run.Workshop) error {
		status := c.statusLine()
		class, err := grade.Grade(ctx, w, students, grade.Options{
			Folder: folder, Puzzle: r.puzzle, All: all, Seed: r.seed, Contest: r.contest, Timeout: r.timeout,
			Progress: func(done, total int) { status(gradedSoFar.With(done, total)) },
		})
		if status(i18n.Text{}); err != nil {
			return err
		}
		if r.asJSON {
			c.printJSON(c.jsonClass(class))
		} else {
			c.printClass(class)
		}
		if outDir == "" {
			return nil
		}
		return c.saveClass(class, outDir)
	})
}

func (c *console) printClass(class *grade.Class) {
	rows := [][3]string{{grade.StudentHeading.In(c.lang), grade.ScoreHeading.In(c.lang), grade.BugHeading.In(c.lang)}}
	for _, r := range class.Results {
		summary := r.Summary(c.lang)
		if len(r.Causes) > 0 {
			summary = fmt.Sprintf("[%s] %s", strings.Join(r.Causes[0].Codes(), " "), summary)
		}
		rows = append(rows, [3]string{text.Escape([]byte(r.Student)), strconv.Itoa(r.Score()), summary})
	}
	widest := 0
	for _, row := range rows {
		widest = max(widest, columns(row[0]+row[1]))
	}
	for _, row := range rows {
		gap := strings.Repeat(" ", widest+2-columns(row[0]+row[1]))
		fmt.Fprintln(c.stdout, strings.TrimRight(row[0]+gap+row[1]+"  "+row[2], " "))
	}
	c.say(c.stdout, classGraded.With(len(class.Results), class.Seed))
}

func (c *console) saveClass(class *grade.Class, dir string) error {
	report, scores := filepath.Join(dir, grade.ReportFile), filepath.Join(dir, grade.ScoresFile)
	// Excel locks the one that it has open, which must not cost the other.
	if err := cmp.Or(
		writeFile(report, func(w io.Writer) error { return class.WriteReport(w, c.lang) }),
		writeFile(scores, func(w io.Writer) error { return class.WriteScores(w, c.lang) }),
	); err != nil {
		return err
	}
	c.say(c.stderr, reportsSaved.With(report, scores))
	return nil
}

// jsonClass and jsonResult are part of the public interface: fields may come, but never go.
type jsonClass struct {
	Seed    uint64       `json:"seed"`
	Results []jsonResult `json:"results"`
}

type jsonResult struct {
	Student string       `json:"student"`
	Source  string       `json:"source,omitempty"`
	Score   int          `json:"score"`
	Tests   []grade.Mark `json:"tests"`
	Causes  []jsonCause  `json:"causes"`
}

func (c *console) jsonClass(class *grade.Class) jsonClass {
	out := jsonClass{Seed: class.Seed}
	for _, r := range class.Results {
		out.Results = append(out.Results, jsonResult{r.Student, r.Source, r.Score(), r.Marks[:], c.jsonCauses(r.Causes)})
	}
	return out
}
