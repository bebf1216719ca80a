// Package judge compares a program's output with the right one as online
// judges do, and lets the puzzle say where and why it differs.
package judge

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/transform"

	"cardtable/app/internal/check/console"
	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// An Origin says how an output came to us, and so what in it may not be the program's.
type Origin uint8

// The origins.
const (
	// Saved is a file. A shell may have encoded it, and if it shows that it was
	// copied from a console, what the console added is left out.
	Saved Origin = iota
	// Pasted is like Saved, but an echo of the input is left out without any other sign.
	Pasted
	// Captured is just what the program printed.
	Captured
)

// Options say how to check.
type Options struct {
	Origin Origin
	// Exact lets only the same bytes pass.
	Exact bool
	// VerdictOnly saves the time that it takes to find places and causes.
	VerdictOnly bool
	// Cut says that the output is only the start of what a program printed.
	Cut bool
	// Stopped says that the program died or was ended, so that it did not mean to stop there.
	Stopped bool
	// Families are those whose outputs the user may have given by mistake.
	Families []*puzzle.Family
	// FindInput, unless it is nil, finds the input that a copied window echoes, which may be another one.
	FindInput func(*puzzle.Puzzle, []byte) puzzle.Input
	Progress  progress.Func
}

const (
	// headSize is how much of a text shows what kind of text it is.
	headSize = 4 << 10
	// maxLineSize is the size of the pieces in which a longer line is passed on.
	maxLineSize = 64 << 10
	// maxExcess is by how much an output may exceed twice the right one before it counts as endless.
	maxExcess = 64 << 20
	// progressStep is how many bytes are read between two reports of progress.
	progressStep = 64 << 10
)

var (
	endlessOutput = i18n.Text{EN: "The output is far longer than the answer, and was not read to its end.", ZH: "输出比答案长得多，所以只看了前面的一部分。"}
	onlyGapsWrong = i18n.Text{
		EN: "Every character is right, but spaces or line ends stand in the wrong places.",
		ZH: "字符都是对的，只是空格或换行的位置不对。",
	}
	checkGaps = i18n.Text{EN: "Look at where you print spaces and line ends.", ZH: "请检查程序在哪里输出空格和换行。"}

	shellsEncoding = i18n.Text{
		EN: "The output was saved as {0}, probably by the shell. That was not held against it.",
		ZH: "输出文件的编码是 {0}，多半是用 > 保存时变成这样的，不影响对比。",
	}
	ownEncoding    = i18n.Text{EN: "The program prints its text as {0}, which judges do not read.", ZH: "程序按 {0} 编码输出，评测机不认。"}
	printPlainText = i18n.Text{EN: "Print plain ASCII, with no byte order mark.", ZH: "请输出普通的 ASCII 文本，不要带 BOM。"}
)

type checker struct {
	solution  *puzzle.Solution
	diagnosis finding.Diagnosis
	Options
}

// Check reads an output once, as a stream. The error is that of reading it, or of the progress.
func Check(s *puzzle.Solution, output io.Reader, options Options) (*Report, error) {
	raw, err := io.ReadAll(io.LimitReader(output, console.MaxSize+1))
	if err != nil {
		return nil, err
	}
	decoder, encoding := text.Decoder(raw)
	var decoded io.Reader = bytes.NewReader(raw)
	isLong := len(raw) > console.MaxSize
	if isLong {
		decoded = io.MultiReader(decoded, output)
	}
	if encoding != "" {
		decoded = transform.NewReader(decoded, decoder)
	}
	c := checker{solution: s, Options: options}
	if !options.VerdictOnly {
		c.diagnosis = diagnosis.Of(s.Puzzle.Family)
	}
	var report *Report
	switch {
	case text.CheckIsText(raw) != nil:
		report = notOutput(binaryData, runItFirst)
	case isLong:
		report, err = c.checkOutput(decoded)
	default:
		report, err = c.checkShort(decoded)
	}
	if err != nil {
		return nil, err
	}
	if encoding == text.UTF8BOM || encoding == text.UTF16 {
		c.noteEncoding(report, encoding)
	}
	c.conclude(report)
	return report, nil
}

// checkShort takes an output that a window could hold.
func (c checker) checkShort(output io.Reader) (*Report, error) {
	whole, err := io.ReadAll(output)
	if err != nil {
		return nil, err
	}
	if c.Origin == Captured {
		return c.checkText(whole)
	}
	report, err := c.checkCopied(whole)
	if err == nil && !c.accepts(report.standard) && c.echoesAnotherInput(whole) {
		return notOutput(anotherInput, runItOnThis), nil
	}
	return report, err
}

// checkText is checkOutput for an output that is in memory.
func (c checker) checkText(output []byte) (*Report, error) {
	r, err := c.checkOutput(bytes.NewReader(output))
	if err == nil && r.standard > sameButTrailing && r.standard <= sameWords {
		r.swapsSpaces = bytes.Equal(inOneLine(output), inOneLine(c.solution.Output()))
	}
	return r, err
}

// checkOutput judges all of an output as the program's own.
func (c checker) checkOutput(output io.Reader) (*Report, error) {
	lines := bufio.NewReaderSize(output, maxLineSize)
	head, err := lines.Peek(headSize)
	if err != nil && err != io.EOF {
		return nil, err
	}
	if c.Origin != Captured && text.LooksLikeSource(head) {
		return notOutput(sourceCode, twoWaysToTest), nil
	}
	otherFamily := c.otherFamily(head)

	comparison := newComparison(c.solution)
	var examiner finding.Examiner
	if c.diagnosis.Examine != nil {
		examiner = c.diagnosis.Examine(c.solution)
	}
	isEmpty := true
	isEndless, err := c.eachLine(lines, func(line []byte) {
		isEmpty = isEmpty && isBlank(line)
		comparison.line(line)
		if examiner != nil {
			examiner.Line(withoutLineEnd(line))
		}
	})
	if err != nil {
		return nil, err
	}

	r := &Report{standard: comparison.finish(), endsInSpaces: comparison.endsInSpaces}
	isCut := c.Cut || isEndless
	if isCut {
		r.standard, r.Notes = different, []i18n.Phrase{endlessOutput}
	}
	r.Difference = comparison.describe(c.decidingStandard(r.standard), c.diagnosis)
	if c.passes(r.standard) {
		return r, nil
	}
	isWrong := c.verdict(r.standard) == Wrong
	r.CountsCases = c.diagnosis.Locate != nil && isWrong && c.solution.Cases() > 0
	switch {
	case isEmpty && isWrong && !isCut:
		r.Causes, r.WrongCases = []finding.Cause{{finding.NoOutput}}, c.solution.Cases()
	case otherFamily != nil:
		r.suggest(otherFamily, c.solution.Cases())
	case examiner != nil:
		r.Findings, err = examiner.Findings(isCut || c.Stopped, c.Progress)
	}
	if r.standard == different && comparison.onlyGapsDiffer() && !isCut {
		r.blameGaps()
	}
	return r, err
}

// blameGaps is for an output whose characters are all right. Whatever an examiner
// made of its broken lines, no card in it is wrong.
func (r *Report) blameGaps() {
	findings := finding.Findings{Facts: []i18n.Phrase{onlyGapsWrong}, NextStep: checkGaps}
	if r.IsSure() && r.WrongCases == 0 {
		findings.Causes = r.Causes
	}
	r.Findings = findings
}

// eachLine reports whether it gave up on an output that seems to have no end.
func (c checker) eachLine(lines *bufio.Reader, visit func(line []byte)) (isEndless bool, _ error) {
	expectedSize := c.solution.OutputSize()
	var size, nextReport int64
	for size <= 2*expectedSize+maxExcess {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			visit(line)
		}
		if err == io.EOF {
			return false, nil
		}
		if err != nil && err != bufio.ErrBufferFull {
			return false, err
		}
		size += int64(len(line))
		if size >= nextReport {
			nextReport = size + progressStep
			// In kilobytes, as an int may have 32 bits.
			if err := c.Progress.Tell(int(size>>10), int(max(size, expectedSize)>>10)); err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

func (c checker) noteEncoding(r *Report, encoding string) {
	if c.Origin != Captured {
		r.standard = max(r.standard, sameButLineEnds)
		r.Notes = append(r.Notes, shellsEncoding.With(encoding))
		return
	}
	if c.passes(r.standard) {
		r.Difference = nil
	}
	r.standard = different
	r.Facts = append(r.Facts, ownEncoding.With(encoding))
	if r.Causes == nil {
		r.NextStep = printPlainText
	}
}
