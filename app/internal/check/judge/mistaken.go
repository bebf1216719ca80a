package judge

import (
	"regexp"
	"strings"
	"sync"

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// What users give in place of an output, and what they should do.
var (
	binaryData = i18n.Text{EN: "This is binary data, not text.", ZH: "这是二进制数据，不是文本。"}
	runItFirst = i18n.Text{EN: "If it is the program itself, run it, and check what it prints.", ZH: "如果这是程序本身，请先运行它，再对比它输出的内容。"}

	sourceCode    = i18n.Text{EN: "This is source code, and not what it prints.", ZH: "这是源代码，不是程序的输出。"}
	twoWaysToTest = i18n.Text{
		EN: "Run it and paste what it prints, or drop the source file on {0}, which runs it for you.",
		ZH: "请运行程序，把输出粘贴过来；或者把源文件拖到 {0} 上，让它替你运行。",
	}.With(i18n.Executable{})

	theInput    = i18n.Text{EN: "This is the input, and not what your program prints.", ZH: "这是输入数据，不是程序的输出。"}
	giveItInput = i18n.Text{
		EN: "Give it to your program, press Enter, and copy what the program prints.",
		ZH: "请把它粘贴到程序的运行窗口里，按回车，再复制程序输出的内容。",
	}

	anotherInput = i18n.Text{
		EN: "This shows other input data, so the program seems to have been run on that.",
		ZH: "这里面是另一份输入数据，程序好像是用那份数据运行的。",
	}
	runItOnThis = i18n.Text{EN: "Run it on this input, and copy what it prints.", ZH: "请用现在这份输入重新运行程序，再复制它的输出。"}

	severalAnswers = i18n.Text{EN: "This window shows several commands, and they printed different answers.", ZH: "这个窗口里有好几条命令，它们输出的答案不一样。"}
	otherFile      = i18n.Text{EN: "This window lists a file, and does not show that your program wrote it.", ZH: "这个窗口显示的是一个文件的内容，看不出它是不是你的程序输出的。"}
	copyOneRun     = i18n.Text{EN: "Run your program once in a new window, and copy that.", ZH: "请在新窗口里只运行一次程序，再把它复制过来。"}

	// OnlyTheEnd is said of a text that lacks the start of its window.
	OnlyTheEnd = i18n.Text{
		EN: "This seems to be only the end of the window. Select all of it, and copy again.",
		ZH: "这好像只是窗口最后的一部分。请全选之后再复制一次。",
	}

	compilerError = i18n.Text{EN: "This is an error message from the compiler, so the program has not run.", ZH: "这是编译错误信息，程序还没有运行起来。"}
	fixItFirst    = i18n.Text{EN: "Correct the first line that it names, and compile again.", ZH: "请先改正它提到的第一处错误，再重新编译。"}

	otherPuzzles = i18n.Text{EN: `This looks like the output for another puzzle: "{0}".`, ZH: "这像是另一道题“{0}”的输出。"}
	switchPuzzle = i18n.Text{EN: "If that is your puzzle, switch to it. If not, check which program you ran.", ZH: "如果你做的是那道题，请切换过去；否则看看是不是运行错了程序。"}
)

// notOutput returns the report on a text that no program has printed as its answer.
func notOutput(what, nextStep i18n.Phrase) *Report {
	return &Report{
		standard:  different,
		NotOutput: true,
		Findings:  finding.Findings{Facts: []i18n.Phrase{what}, NextStep: nextStep},
	}
}

// compilerMessage matches a line that names a source file and then an error.
var compilerMessage = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\.(?:c|cc|cpp)\b.*(?:(?:\d\)?: (?:fatal )?|\[)(?:error|错误))`)
})

// echoesAnotherInput reports whether the start of a text holds an input in the
// judge's format, which is neither the solution's nor the start of that.
func (c checker) echoesAnotherInput(copied []byte) bool {
	const searched = 16 << 10
	if c.FindInput == nil {
		return false
	}
	start := copied[:min(len(copied), searched)]
	found := c.FindInput(c.solution.Puzzle, start)
	if found == nil || found.Size() == 0 { // a printed 0 also reads as an input without cards
		return false
	}
	own := &prefixWriter{limit: 2 * searched}
	_ = c.solution.WriteInput(own) // fails only at the limit
	echo := text.Words(strings.TrimRight(puzzle.InputText(found), "#\n"))
	return strings.Contains(text.Words(string(start)), echo) && !strings.Contains(text.Words(own.String()), echo)
}

// otherFamily returns the family whose output a text looks like, unless it also
// looks like the puzzle's own.
func (c checker) otherFamily(head []byte) *puzzle.Family {
	looksLike := func(family *puzzle.Family) bool {
		recognizes := diagnosis.Of(family).LooksLikeOutput
		return recognizes != nil && recognizes(head)
	}
	if len(c.Families) == 0 || looksLike(c.solution.Puzzle.Family) {
		return nil
	}
	for _, family := range c.Families {
		if looksLike(family) {
			return family
		}
	}
	return nil
}

// suggest says that the output is another family's, and so answers none of the cases.
func (r *Report) suggest(other *puzzle.Family, cases int) {
	r.OtherFamily = other
	r.Findings = finding.Findings{Facts: []i18n.Phrase{otherPuzzles.With(other.Name)}, NextStep: switchPuzzle, WrongCases: cases}
}
