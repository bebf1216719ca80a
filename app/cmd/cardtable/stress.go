package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

const (
	defaultRuns = 100
	maxRuns     = 1e9
)

var (
	building     = i18n.Text{EN: "building {0}", ZH: "正在编译 {0}"}
	interrupted  = i18n.Text{EN: "Stopped after {0} passed {0|test|tests}.", ZH: "已中止，此前通过了 {0} 个测试。"}
	allPassed    = i18n.Text{EN: "Passed all {0} tests (seed {1}).", ZH: "{0} 个测试全部通过（种子 {1}）。"}
	failedTest   = i18n.Text{EN: "Test {0} failed: {1}.", ZH: "第 {0} 个测试未通过：{1}。"}
	shrunk       = i18n.Text{EN: "Shrunk from {0} to {1}.", ZH: "输入已从 {0}缩小到 {1}。"}
	stderrEnd    = i18n.Text{EN: "The end of its standard error:", ZH: "程序最后的报错信息："}
	inputShown   = i18n.Text{EN: "Input:", ZH: "输入："}
	compilerSaid = i18n.Text{EN: "The compiler said:", ZH: "编译信息："}
	savedFiles   = i18n.Text{
		EN: "Saved:\n  input     {0}\n  expected  {1}\n  actual    {2}",
		ZH: "已保存：\n  输入      {0}\n  期望输出  {1}\n  实际输出  {2}",
	}
	usedFiles = i18n.Text{
		EN: "note: the program writes {0}.out, as contests ask; a judge that reads standard output would see nothing",
		ZH: "note: 程序把答案写入了 {0}.out，符合比赛的要求；但在使用标准输入输出的评测机上会没有输出",
	}
	misnamed = i18n.Text{
		EN: "warning: the source is named {0}; a contest looks only for {1}",
		ZH: "warning: 源文件名是 {0}；比赛时只认 {1}",
	}
	failsOnCRLF = i18n.Text{
		EN: `warning: the program fails on {0} when lines end in CRLF, as in some judges' data; read with scanf(" %c") or cin, not getchar`,
		ZH: `warning: 行尾是 CRLF 时（有些评测数据如此），程序在{0}上出错；请用 scanf(" %c") 或 cin 读入，不要用 getchar`,
	}
)

// A stressJob is one stress test.
type stressJob struct {
	rules
	runs    int
	saveDir string
}

func (c *console) stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stress --puzzle ID [--contest] [--runs N] [--seed N] [--timeout D] [--save DIR] [--json] -- PROGRAM|SOURCE [ARG...]",
		Short:   i18n.Text{EN: "Run your program until it fails, and find out why", ZH: "对拍：反复运行你的程序，找出出错的输入和原因"}.In(c.lang),
		Example: "cardtable stress --puzzle poker poker.cpp",
		Args:    argumentCount(1, math.MaxInt),
	}
	chosenRules := c.addRules(cmd)
	cmd.Flags().SetInterspersed(false) // what follows the program is its own
	runs := addNumber(cmd, "runs", defaultRuns, maxRuns, i18n.Text{EN: "try `N` random inputs after the samples", ZH: "样例之后再测 `N` 组随机数据"}.In(c.lang))
	saveDir := cmd.Flags().String("save", ".", i18n.Text{EN: "save the failing test in `DIR`", ZH: "把出错的测试保存到文件夹 `DIR`"}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		job := stressJob{chosenRules(), int(*runs), *saveDir}
		return c.inWorkspace(cmd.Context(), func(ctx context.Context, w *run.Workspace) error {
			program, err := c.prepare(ctx, w, args, job.rules)
			if err != nil {
				return err
			}
			_, err = c.stress(ctx, program, job)
			return err
		})
	}
	return cmd
}

// prepare builds or finds a program, and reports a compile error. The rules may lack a puzzle.
func (c *console) prepare(ctx context.Context, w *run.Workspace, command []string, r rules) (*run.Program, error) {
	stem, name := "", filepath.Base(command[0])
	if r.puzzle != nil {
		stem = r.puzzle.Stem
	}
	if r.contest && run.IsSource(name) && name != run.ContestName(stem, name) {
		c.say(c.stderr, misnamed.With(name, run.ContestName(stem, name)))
	}
	status := c.statusLine()
	status(building.With(name))
	program, err := w.Prepare(ctx, command, stem, r.contest)
	status(i18n.Text{})
	if compileError, ok := errors.AsType[*run.CompileError](err); ok {
		c.printCompileError(compileError, r)
		return nil, statusRejected
	}
	if err == nil && program.Standard != nil {
		c.say(c.stderr, asNote.With(program.Standard.Note()))
	}
	return program, err
}

func (c *console) printCompileError(e *run.CompileError, r rules) {
	const maxLogLines = 12
	causes := []puzzle.Cause{{stress.CompileMistake(e)}}
	if r.asJSON {
		report := jsonReport{Verdict: judge.Wrong, Causes: c.jsonCauses(causes)}
		c.printJSON(jsonStress{Seed: r.seed, jsonReport: &report, CompilerLog: e.Log})
		return
	}
	if e.Log != "" {
		c.printIndented(compilerSaid, firstLines(e.Log, maxLogLines))
	}
	c.printCauses(i18n.Text{EN: "Cause", ZH: "原因"}, causes)
}

func firstLines(log string, count int) []byte {
	lines := strings.SplitAfter(log, "\n")
	return []byte(strings.Join(lines[:min(count, len(lines))], ""))
}

// jsonStress is part of the public interface: fields may come, but never go.
type jsonStress struct {
	Passed      bool   `json:"passed"`
	TestsPassed int    `json:"tests_passed"`
	Seed        uint64 `json:"seed"`
	Interrupted bool   `json:"interrupted,omitempty"`
	*jsonReport
	Input       string `json:"input,omitempty"`
	CompilerLog string `json:"compiler_log,omitempty"`
	Standard    string `json:"standard,omitempty"`
}

// stress reports and saves the failure that it returns, also if it is interrupted.
func (c *console) stress(ctx context.Context, program *run.Program, job stressJob) (*stress.Failure, error) {
	status := c.statusLine()
	subject := stress.NewSubject(job.puzzle, program, job.contest, job.timeLimit())
	result, err := stress.Test(ctx, subject, stress.Options{Runs: job.runs, Seed: job.seed, Progress: status})
	status(i18n.Text{})
	stopped, failure := ctx.Err() != nil, result.Failure
	if stopped {
		c.say(c.stderr, interrupted.With(result.Passed))
	} else if err != nil && failure == nil {
		return nil, err
	}
	if result.UsedFiles && !job.contest {
		c.say(c.stderr, usedFiles.With(job.puzzle.Stem))
	}
	if result.FailsWithCRLF != nil && !stopped {
		c.say(c.stderr, failsOnCRLF.With(result.FailsWithCRLF))
	}

	switch {
	case job.asJSON:
		out := jsonStress{Passed: failure == nil && !stopped, TestsPassed: result.Passed, Seed: job.seed, Interrupted: stopped}
		if program.Standard != nil {
			out.Standard = program.Standard.Name
		}
		if failure != nil {
			out.jsonReport, out.Input = c.jsonReport(failure.Report), string(failure.Input)
		}
		c.printJSON(out)
	case failure != nil:
		c.say(c.stdout, failedTest.With(result.Passed+1, result.TestName))
		c.printFailure(failure)
	case !stopped:
		c.say(c.stdout, allPassed.With(result.Passed, job.seed))
	}
	if failure == nil {
		return nil, nil
	}
	if err := c.saveFailure(failure, job); err != nil {
		return failure, err
	}
	return failure, statusRejected
}

func (c *console) printFailure(f *stress.Failure) {
	const maxInputLines = 13
	if amount := f.Solution.Puzzle.Amount; f.Solution.Size() < f.OriginalSize {
		c.say(c.stdout, shrunk.With(amount.With(f.OriginalSize), amount.With(f.Solution.Size())))
	}
	if bytes.Count(f.Input, []byte("\n")) <= maxInputLines {
		c.printIndented(inputShown, f.Input)
	}
	// A sanitizer's long report is not shown, as the cause says the same in a sentence.
	if f.Ending != run.Finished && len(f.Stderr) > 0 && f.Fault == nil {
		c.printIndented(stderrEnd, f.Stderr)
	}
	c.printReport(f.Report)
}

func (c *console) printIndented(title i18n.Phrase, content []byte) {
	c.say(c.stdout, title)
	for line := range bytes.Lines(content) {
		fmt.Fprintf(c.stdout, "  %s\n", text.Escape(bytes.TrimRight(line, "\r\n")))
	}
}

// saveFailure never uses the names of the contest's own files, which may be the user's.
func (c *console) saveFailure(f *stress.Failure, job stressJob) error {
	if err := os.MkdirAll(job.saveDir, 0o777); err != nil {
		return cannotWrite.With(job.saveDir, run.Reason(err))
	}
	base := filepath.Join(job.saveDir, "stress-"+job.puzzle.ID)
	input, expected, actual := base+".in", base+".expected.out", base+".actual.out"
	if err := writeBytes(input, f.Input); err != nil {
		return err
	}
	if err := writeFile(expected, f.Solution.WriteOutput); err != nil {
		return err
	}
	if err := writeBytes(actual, f.Output); err != nil {
		return err
	}
	if !job.asJSON {
		c.say(c.stdout, savedFiles.With(input, expected, actual))
	}
	return nil
}
