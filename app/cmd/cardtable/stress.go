package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

var (
	testNumber  = i18n.Text{EN: "test {0} of {1}", ZH: "测试 {0} / {1}"}
	shrinking   = i18n.Text{EN: "shrinking the input: {0}", ZH: "正在缩小输入：{0}"}
	interrupted = i18n.Text{EN: "Stopped after {0} passed {0|test|tests}.", ZH: "已中止，此前通过了 {0} 个测试。"}
	allPassed   = i18n.Text{EN: "Passed all {0} tests (seed {1}).", ZH: "{0} 个测试全部通过（种子 {1}）。"}
	failedTest  = i18n.Text{EN: "Test {0} failed: {1}.", ZH: "第 {0} 个测试未通过：{1}。"}
	shrunk      = i18n.Text{EN: "Shrunk from {0} to {1}.", ZH: "输入已从 {0}缩小到 {1}。"}
	crashed     = i18n.Text{EN: "The program crashed ({0}).", ZH: "程序运行时崩溃（{0}）。"}
	timedOut    = i18n.Text{EN: "The program timed out: it was still running after {0}.", ZH: "程序超时：运行 {0} 后仍未结束。"}
	flooded     = i18n.Text{EN: "The program's output was endless, so it was stopped.", ZH: "程序不停地输出（输出超限），已被终止。"}
	stderrEnd   = i18n.Text{EN: "The end of its standard error:", ZH: "它的 stderr 的最后几行："}
	inputShown  = i18n.Text{EN: "Input:", ZH: "输入："}
	savedFiles  = i18n.Text{
		EN: "Saved:\n  input     {0}\n  expected  {1}\n  actual    {2}",
		ZH: "已保存：\n  输入      {0}\n  期望输出  {1}\n  实际输出  {2}",
	}
	usedFiles = i18n.Text{
		EN: "note: the program writes {0}.out, as contests ask; a judge that reads standard output would see nothing",
		ZH: "note: 程序把答案写入了 {0}.out，符合比赛的要求；但在使用标准输入输出的评测机上会没有输出",
	}
	failsOnCRLF = i18n.Text{
		EN: `warning: the program fails on {0} when lines end in CRLF, as in some judges' data; read with scanf(" %c") or cin, not getchar`,
		ZH: `warning: 行尾是 CRLF 时（有些评测数据如此），程序在{0}上出错；请用 scanf(" %c") 或 cin 读入，不要用 getchar`,
	}
)

func (c *console) stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stress --puzzle ID [--runs N] [--seed N] [--timeout D] [--save DIR] -- PROGRAM [ARG...]",
		Short:   i18n.Text{EN: "Run your program until it fails, and shrink that input", ZH: "对拍：反复运行你的程序，找出并缩小出错的输入"}.In(c.lang),
		Example: "cardtable stress --puzzle poker -- ./a.out",
		Args:    argumentCount(1, math.MaxInt),
	}
	chosen, seed, flags := c.addRequiredPuzzle(cmd), c.addSeed(cmd), cmd.Flags()
	flags.SetInterspersed(false) // what follows the program is its own
	runs := addNumber(cmd, "runs", 100, 1e9, i18n.Text{EN: "try `N` random inputs after the samples", ZH: "样例之后再测 `N` 组随机数据"}.In(c.lang))
	timeout := flags.Duration("timeout", 2*time.Second, i18n.Text{EN: "stop a run after the time `D`", ZH: "每次运行的时限 `D`"}.In(c.lang))
	saveDir := flags.String("save", ".", i18n.Text{EN: "save the failing test in `DIR`", ZH: "把出错的测试保存到文件夹 `DIR`"}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *timeout <= 0 {
			return usageError(cmd, badValue.With("timeout", *timeout, positiveTime))
		}
		return c.stress(cmd, stress.Options{Puzzle: chosen.puzzle, Command: args, Runs: int(*runs), Seed: seed(), Timeout: *timeout}, *saveDir)
	}
	return cmd
}

func (c *console) stress(cmd *cobra.Command, options stress.Options, saveDir string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	status := c.statusLine()
	options.Progress = func(done, total int) { status(testNumber.With(done+1, total)) }
	options.Shrinking = func(size int) { status(shrinking.With(options.Puzzle.Amount.With(size))) }
	result, err := stress.Test(ctx, options)
	status(i18n.Text{})
	if ctx.Err() != nil {
		c.say(c.stderr, interrupted.With(result.Passed))
		return statusInterrupted
	}
	if err != nil {
		return err
	}
	if result.UsedFiles {
		c.say(c.stderr, usedFiles.With(options.Puzzle.Stem))
	}
	if result.Failure == nil {
		c.say(c.stdout, allPassed.With(result.Passed, options.Seed))
		if result.CRLFFailure != nil {
			c.say(c.stderr, failsOnCRLF.With(result.CRLFFailure.Name))
		}
		return nil
	}
	c.say(c.stdout, failedTest.With(result.Passed+1, result.Failure.Name))
	c.printFailure(result.Failure, options.Timeout)
	if err := c.saveFailure(result.Failure, saveDir); err != nil {
		return err
	}
	return statusRejected
}

// statusLine returns a function that rewrites one line of a terminal, and does
// nothing if standard error is not one.
func (c *console) statusLine() func(i18n.Phrase) {
	isTerminal, shown := term.IsTerminal(int(c.stderr.Fd())), 0
	return func(phrase i18n.Phrase) {
		if text := phrase.In(c.lang); isTerminal {
			// Spaces, since old Windows consoles know no escape codes.
			fmt.Fprintf(c.stderr, "\r%*s\r%s", shown, "", text)
			shown = columns(text)
		}
	}
}

func (c *console) printFailure(f *stress.Failure, timeout time.Duration) {
	const mostLinesShown = 13
	if amount := f.Solution.Puzzle.Amount; f.Solution.Size() < f.OriginalSize {
		c.say(c.stdout, shrunk.With(amount.With(f.OriginalSize), amount.With(f.Solution.Size())))
	}
	if bytes.Count(f.Input, []byte("\n")) <= mostLinesShown {
		c.printIndented(inputShown, f.Input)
	}
	switch f.Run.Ending {
	case stress.Crashed:
		c.say(c.stdout, crashed.With(f.Run.Exit))
	case stress.TimedOut:
		c.say(c.stdout, timedOut.With(timeout))
	case stress.Flooded:
		c.say(c.stdout, flooded)
	}
	if f.Run.Ending != stress.Finished && len(f.Run.Stderr) > 0 {
		c.printIndented(stderrEnd, f.Run.Stderr)
	}
	// A program that was cut short has lost its buffered output, and a report
	// on the rest would point the wrong way.
	if f.Run.Ending == stress.Finished || f.Run.Ending == stress.Flooded && len(f.Run.Output) > 0 {
		c.printReport(f.Report)
	}
}

func (c *console) printIndented(title i18n.Phrase, content []byte) {
	c.say(c.stdout, title)
	for line := range bytes.Lines(content) {
		fmt.Fprintf(c.stdout, "  %s\n", text.Escape(bytes.TrimRight(line, "\r\n")))
	}
}

// saveFailure never uses the names of the contest's own files, which may be the user's.
func (c *console) saveFailure(f *stress.Failure, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite.With(dir, reason(err))
	}
	base := filepath.Join(dir, "stress-"+f.Solution.Puzzle.ID)
	input, expected, actual := base+".in", base+".expected.out", base+".actual.out"
	if err := writeBytes(input, f.Input); err != nil {
		return err
	}
	if err := writeFile(expected, f.Solution.WriteOutput); err != nil {
		return err
	}
	if err := writeBytes(actual, f.Run.Output); err != nil {
		return err
	}
	c.say(c.stdout, savedFiles.With(input, expected, actual))
	return nil
}
