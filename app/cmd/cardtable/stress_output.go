package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
	"cardtable/app/internal/program/watch"
)

var (
	allPassed    = i18n.Text{EN: "Passed all {0} tests (seed {1}).", ZH: "{0} 个测试全部通过（种子 {1}）。"}
	failedTest   = i18n.Text{EN: "Test {0} failed: {1}.", ZH: "第 {0} 个测试未通过：{1}。"}
	shrunk       = i18n.Text{EN: "Shrunk from {0} to {1}.", ZH: "输入已从 {0}缩小到 {1}。"}
	stderrEnd    = i18n.Text{EN: "The end of its standard error:", ZH: "程序最后的报错信息："}
	inputShown   = i18n.Text{EN: "Input:", ZH: "输入："}
	compilerSaid = i18n.Text{EN: "The compiler said:", ZH: "编译信息："}
	nowMended    = i18n.Text{EN: "Mended:", ZH: "已改好："}
	hintsHeading = i18n.Text{EN: "Hints (leads, not proven causes):", ZH: "提示（只是线索，不一定是原因）："}
	hintAtLine   = i18n.Text{EN: "Line {0}: {1}", ZH: "第 {0} 行：{1}"}
	savedFiles   = i18n.Text{
		EN: "Saved:\n  input     {0}\n  expected  {1}\n  actual    {2}",
		ZH: "已保存：\n  输入      {0}\n  期望输出  {1}\n  实际输出  {2}",
	}
)

// printRemarks prints on standard error all that is no verdict.
func (c *console) printRemarks(o *watch.Outcome) {
	for _, warning := range o.Warnings() {
		c.say(c.stderr, asWarning.With(warning))
	}
	for _, remark := range o.Remarks() {
		c.say(c.stderr, asNote.With(remark))
	}
	if o.Interruption != nil {
		c.say(c.stderr, o.Interruption)
	} else if o.NotTested != nil {
		c.say(c.stderr, asWarning.With(o.NotTested))
	}
}

// printOutcome ends on the cause, which so stays in sight. saved may be "".
func (c *console) printOutcome(o *watch.Outcome, saved string) {
	if len(o.Changes.Mended) > 0 {
		c.printIndented(nowMended, []byte(strings.Join(c.translate(o.Changes.Mended), "\n")))
	}
	switch failure := o.Result.Failure; {
	case o.Passed():
		c.say(c.stdout, allPassed.With(o.Result.Passed, o.Seed))
	case o.CompileError != nil:
		c.printCompilerLog(o.CompileError.Log)
		c.printHints(o)
		c.printCauses(i18n.Text{EN: "Cause", ZH: "原因"}, o.Causes)
	case failure != nil:
		c.say(c.stdout, failedTest.With(o.Result.Passed+1, o.Result.TestName))
		c.printCase(failure, saved)
		c.printEvidence(failure.Report)
		c.printHints(o)
		if o.Causes != nil || !o.CanFindLine() {
			c.printDiagnosis(failure.Report)
		}
	}
}

// printSearch ends what printOutcome began: with the lines that a search has added, or else
// with the admission that there is no cause. It leaves the change out, so that the student thinks first.
func (c *console) printSearch(o *watch.Outcome) {
	added := len(o.Hints) - len(o.Failure.Hints) // a search puts its hints first
	for _, h := range o.Hints[:added] {
		c.printHint(h, o.Source, "")
	}
	if o.Causes == nil && o.ProvenLine() == 0 {
		c.printDiagnosis(o.Failure.Report)
	}
}

func (c *console) printCompilerLog(log string) {
	const maxLines = 12
	if lines := slices.Collect(strings.Lines(log)); len(lines) > 0 {
		c.printIndented(compilerSaid, []byte(strings.Join(lines[:min(maxLines, len(lines))], "")))
	}
}

func (c *console) printCase(f *stress.Failure, saved string) {
	const maxInputLines = 13
	if amount := f.Solution.Puzzle.Amount; f.Solution.Size() < f.OriginalSize {
		c.say(c.stdout, shrunk.With(amount.With(f.OriginalSize), amount.With(f.Solution.Size())))
	}
	if bytes.Count(f.Input, []byte("\n")) <= maxInputLines {
		c.printIndented(inputShown, f.Input)
	}
	if saved != "" {
		c.say(c.stdout, savedFiles.With(saved+inputEnding, saved+expectedEnding, saved+actualEnding))
	}
	// A sanitizer's long report is not shown, as the cause says the same in a sentence.
	if f.Ending != run.Finished && len(f.Stderr) > 0 && f.Fault == nil {
		c.printIndented(stderrEnd, f.Stderr)
	}
}

// printHints prints the likeliest hints that add to the cause, each above its line of the source.
func (c *console) printHints(o *watch.Outcome) {
	const maxHints = 3
	hints := slices.DeleteFunc(slices.Clone(o.Hints), func(h hint.Hint) bool { return h.RepeatsCause })
	if len(hints) > 0 {
		c.say(c.stdout, hintsHeading)
	}
	for _, h := range hints[:min(maxHints, len(hints))] {
		c.printHint(h, o.Source, "  ")
	}
}

func (c *console) printHint(h hint.Hint, source *run.Source, indent string) {
	if h.Line == 0 || source == nil {
		fmt.Fprintln(c.stdout, indent+printable(h.Message).In(c.lang))
		return
	}
	fmt.Fprintln(c.stdout, indent+printable(hintAtLine.With(h.Line, h.Message)).In(c.lang))
	fmt.Fprintf(c.stdout, "%s  %.100s\n", indent, text.Escape([]byte(source.Line(h.Line))))
}

func (c *console) printIndented(title i18n.Phrase, content []byte) {
	c.say(c.stdout, title)
	for line := range bytes.Lines(content) {
		fmt.Fprintf(c.stdout, "  %s\n", text.Escape(bytes.TrimRight(line, "\r\n")))
	}
}

// jsonStress is part of the public interface: fields may come, but never go.
type jsonStress struct {
	Passed      bool   `json:"passed"`
	TestsPassed int    `json:"tests_passed"`
	Seed        uint64 `json:"seed"`
	Interrupted bool   `json:"interrupted,omitempty"`
	*jsonReport
	Hints       []jsonHint `json:"hints"`
	Input       string     `json:"input,omitempty"`
	CompilerLog string     `json:"compiler_log,omitempty"`
	Standard    string     `json:"standard,omitempty"`
	Mended      []string   `json:"mended,omitempty"`
	Left        []string   `json:"left,omitempty"`
}

func (c *console) jsonStress(o *watch.Outcome) jsonStress {
	out := jsonStress{
		Passed:      o.Passed(),
		TestsPassed: o.Result.Passed,
		Seed:        o.Seed,
		Interrupted: o.Interruption != nil,
		Hints:       c.jsonHints(o.Hints),
		Mended:      c.translate(o.Changes.Mended),
		Left:        c.translate(o.Changes.Left),
	}
	if o.Standard != nil {
		out.Standard = o.Standard.Name
	}
	if e := o.CompileError; e != nil {
		out.jsonReport, out.CompilerLog = &jsonReport{Verdict: judge.Wrong, Causes: c.jsonCauses(o.Causes)}, e.Log
	}
	if f := o.Result.Failure; f != nil {
		out.jsonReport, out.Input = c.jsonReport(f.Report), string(f.Input)
	}
	return out
}
