package judge

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge/console"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	leftOut     = i18n.Text{EN: "Left out, as no output of your program: {0}.", ZH: "这些内容不是程序的输出，已经去掉：{0}。"}
	echoPart    = i18n.Text{EN: "the input that you typed or pasted", ZH: "你输入的数据"}
	promptPart  = i18n.Text{EN: "the command line", ZH: "命令行提示符"}
	closingPart = i18n.Text{EN: "the window's closing lines", ZH: "窗口最后的提示文字"}
	otherPart   = i18n.Text{EN: "what other commands printed", ZH: "其他命令的输出"}

	echoLeftOut = i18n.Text{
		EN: "The input stands in this text too, and was left out. If your program prints it itself, a judge will not accept that.",
		ZH: "这段文字里也有输入数据，已经去掉。如果这是你的程序自己输出的，评测机不会通过。",
	}
	echoKept = i18n.Text{
		EN: "The input stands in this output. If it was copied from a console, that is only the echo of your typing: save the output with > instead.",
		ZH: "这份输出里有输入数据。如果它是从控制台复制的，那只是你敲进去的内容：请改用 > 把输出保存到文件。",
	}
	didNotWait = puzzle.Mistake{
		Code: puzzle.NoOutput.Code,
		What: i18n.Text{EN: "The program printed nothing here, and did not wait for any input.", ZH: "程序在窗口里没有任何输出，也没有等你输入。"},
	}
	lookInFile = i18n.Text{
		EN: "If it uses freopen, put the input in {0}.in beside it, run it again, and look in {0}.out.",
		ZH: "如果用了 freopen，请把输入存成程序旁边的 {0}.in，再运行一次，然后打开 {0}.out 查看。",
	}
)

// readConsole returns nil unless the output has more in it than a program prints.
func (c *checker) readConsole(output []byte) *console.Session {
	if c.Origin == Captured || len(output) > console.MaxSize || looksBinary(output[:min(len(output), 512)]) {
		return nil
	}
	decoded, _ := text.Decode(output)
	// A window shows no more of the input than it holds text.
	shown := &prefixWriter{room: len(decoded) + 1}
	_ = c.solution.WriteInput(shown) // fails only when there is no more room
	if session := console.Read(decoded, shown.String()); session.IsConsole() || session.Echo {
		return session
	}
	return nil
}

type prefixWriter struct {
	strings.Builder
	room int
}

func (w *prefixWriter) Write(p []byte) (int, error) {
	if w.Len() >= w.room {
		return 0, io.ErrShortWrite
	}
	return w.Builder.Write(p)
}

// checkConsole judges what is left of a text without the console's own.
func (c *checker) checkConsole(session *console.Session, given []byte) (*Report, error) {
	c.Stopped = session.Exit != ""
	report, err := c.check(bytes.NewReader(session.Output))
	if err != nil {
		return nil, err
	}
	if !session.IsConsole() && c.Origin == Saved {
		return c.blameEcho(report, given)
	}
	if d := report.Difference; d != nil {
		d.Position = session.Position(d.Position)
	}
	c.standard, report.Notes = max(c.standard, sameButLineEnds), append(report.Notes, whatWasLeftOut(session))

	switch isEmpty := isBlank(session.Output); {
	case session.Exit != "" && isEmpty:
		c.standard, report.Causes, report.Difference = different, []puzzle.Cause{{Crash(session.Exit)}}, nil
	case session.Exit != "":
		c.standard, report.Causes = different, puzzle.Before(puzzle.Cause{Crash(session.Exit)}, report.Causes)
	case isEmpty && !session.Echo && report.Causes != nil:
		mistake := didNotWait
		mistake.Fix = lookInFile.With(c.solution.Puzzle.Stem)
		report.Causes = []puzzle.Cause{{mistake}}
	}
	return report, nil
}

// blameEcho judges the whole text, and keeps the causes of what is wrong beside the echo.
func (c *checker) blameEcho(withoutEcho *Report, given []byte) (*Report, error) {
	report, err := c.check(bytes.NewReader(given))
	if err != nil {
		return nil, err
	}
	report.Findings, report.Notes = withoutEcho.Findings, []i18n.Phrase{echoKept}
	if !slices.ContainsFunc(report.Causes, func(c puzzle.Cause) bool { return c.Has(puzzle.ExtraText.Code) }) {
		report.Partial = report.Partial || report.Causes == nil && withoutEcho.Difference != nil
		report.Causes = puzzle.With(report.Causes, puzzle.ExtraText)
	}
	return report, nil
}

func whatWasLeftOut(session *console.Session) i18n.Phrase {
	if !session.IsConsole() {
		return echoLeftOut
	}
	var parts i18n.List[i18n.Text]
	for part, isThere := range []bool{session.Prompt, session.Echo, session.OtherRuns, session.Closing} {
		if isThere {
			parts = append(parts, [...]i18n.Text{promptPart, echoPart, otherPart, closingPart}[part])
		}
	}
	return leftOut.With(parts)
}
