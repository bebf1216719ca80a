package judge

import (
	"io"
	"strings"

	"cardtable/app/internal/check/console"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

var (
	leftOut = i18n.Text{
		EN: "This is a console window: its own lines, and any input that you typed, were left out.",
		ZH: "这是从运行窗口里复制的：窗口自带的文字和你输入的数据已经去掉，只对比程序的输出。",
	}
	echoLeftOut = i18n.Text{
		EN: "The input stands in this text too, and was left out. If your program prints it itself, a judge will not accept that.",
		ZH: "这段文字里也有输入数据，已经去掉。如果这是你的程序自己输出的，提交后就不能通过。",
	}
	echoKept = i18n.Text{
		EN: "The input stands in this output. If it was copied from a console, that is only the echo of your typing: save the output with > instead.",
		ZH: "这份输出里有输入数据。如果是从运行窗口里复制的，那只是你敲进去的内容，请改用 > 把输出保存到文件。",
	}
	unsureBlankLine = i18n.Text{
		EN: "A window cannot show whether the blank line after the input is your own Enter or the program's. To be sure, save the output to a file.",
		ZH: "输入后面的空行是你按的回车还是程序输出的，从窗口里看不出来。想确定的话，请把输出保存到文件再对比。",
	}

	didNotWait = i18n.Text{EN: "The program printed nothing here, and the window shows no input either.", ZH: "程序在窗口里没有任何输出，窗口里也看不到输入。"}
	lookInFile = i18n.Text{
		EN: "If it uses freopen, put the input in {0}.in beside it, run it again, and look in {0}.out.",
		ZH: "如果用了 freopen，请把输入存成程序旁边的 {0}.in，再运行一次，然后打开 {0}.out 查看。",
	}
)

// checkCopied judges a text that may have been copied from a console window.
func (c checker) checkCopied(copied []byte) (*Report, error) {
	// A window cannot echo more of the input than it holds text, but the end of a
	// window echoes the end of whatever input a user would paste.
	const pastedInput = 64 << 10
	input := &prefixWriter{limit: len(copied) + pastedInput}
	_ = c.solution.WriteInput(input) // fails only at the limit
	window := console.Read(string(copied), input.String())

	isCopied := window.IsConsole || c.Origin == Pasted
	switch {
	case window.RunsDiffer:
		return notOutput(severalAnswers, copyOneRun), nil
	case window.ShowsOtherFile:
		return notOutput(otherFile, copyOneRun), nil
	case window.LacksStart && isCopied && window.Failure == "":
		return notOutput(OnlyTheEnd, nil), nil
	case window.SkipsInput && isCopied:
		return notOutput(anotherInput, runItOnThis), nil
	case window.IsConsole:
		if isSilent(window) && compilerMessage().Match(copied) {
			return notOutput(compilerError, fixItFirst), nil
		}
		return c.checkWindow(window)
	case !window.HasEcho:
		return c.checkText(copied)
	case isBlank(window.Outputs[0].Text()):
		return notOutput(theInput, giveItInput), nil
	case c.Origin == Saved:
		return c.blameEcho(window, copied)
	}
	return c.checkWindow(window)
}

// isSilent reports whether a window shows neither the input nor a crash.
func isSilent(window *console.Window) bool { return !window.HasEcho && window.Failure == "" }

// A prefixWriter keeps what is written to it until it has reached a limit.
type prefixWriter struct {
	strings.Builder
	limit int
}

func (w *prefixWriter) Write(p []byte) (int, error) {
	if w.Len() >= w.limit {
		return 0, io.ErrShortWrite
	}
	return w.Builder.Write(p)
}

// checkWindow judges what is left of a window without the console's own text.
func (c checker) checkWindow(window *console.Window) (*Report, error) {
	c.Stopped = window.Failure != ""
	r, isUnsure, err := c.checkBestReading(window.Outputs)
	if err != nil {
		return nil, err
	}
	// A window shows neither the kind of its line ends nor what white space ends it.
	r.standard = max(r.standard, sameButLineEnds)
	if c.verdict(r.standard) == Accepted {
		r.Difference = nil
	}
	if window.IsConsole {
		r.Notes = append(r.Notes, leftOut)
	} else {
		r.Notes = append(r.Notes, echoLeftOut)
	}
	if isUnsure {
		r.Notes = append(r.Notes, unsureBlankLine)
	}

	isEmpty := isBlank(window.Outputs[0].Text())
	switch {
	case window.Failure != "":
		r.blameCrash(Crash(window.Failure), isEmpty)
	case isEmpty && !window.HasEcho && r.Causes != nil:
		r.Causes = []finding.Cause{{{Code: finding.NoOutputCode, What: didNotWait, Fix: lookInFile.With(c.solution.Puzzle.Stem)}}}
	}
	return r, nil
}

// checkBestReading gives the program the benefit of the doubt. It reports whether
// the verdict depends on the reading.
func (c checker) checkBestReading(outputs []console.Output) (best *Report, isUnsure bool, _ error) {
	for _, output := range outputs {
		r, err := c.checkText(output.Text())
		if err != nil {
			return nil, false, err
		}
		if r.Difference != nil {
			r.Difference.Position = output.Position(r.Difference.Position)
		}
		if best != nil && c.accepts(r.standard) != c.accepts(best.standard) {
			isUnsure = true
		}
		if best == nil || c.accepts(r.standard) && !c.accepts(best.standard) {
			best = r
		}
	}
	return best, isUnsure, nil
}

// blameCrash puts a crash before whatever is wrong with the output up to it.
func (r *Report) blameCrash(crash finding.Mistake, isEmpty bool) {
	r.standard, r.NotOutput = different, false
	if isEmpty {
		r.Causes, r.Difference = nil, nil
	}
	r.Causes = finding.Before(finding.Cause{crash}, r.Causes)
}

// blameEcho is for a saved file that has the input in it, and no other sign of a
// console. The verdict is that of the whole text, and the findings are those of the rest.
func (c checker) blameEcho(window *console.Window, copied []byte) (*Report, error) {
	rest, _, err := c.checkBestReading(window.Outputs)
	if err != nil {
		return nil, err
	}
	r, err := c.checkText(copied)
	if err != nil {
		return nil, err
	}
	r.Findings, r.Notes = rest.Findings, []i18n.Phrase{echoKept}
	if c.verdict(rest.standard) == Wrong {
		r.Difference = rest.Difference
	}
	if len(r.Causes) == 0 || !r.Causes[0].Has(finding.ExtraTextCode) {
		if r.Causes == nil && !c.accepts(rest.standard) {
			r.Certainty = finding.Partial
		}
		r.Causes = finding.With(r.Causes, finding.ExtraText)
	}
	return r, nil
}
