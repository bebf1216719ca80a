package console

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A shape says who wrote a line, from the byte at start to its end.
type shape struct {
	kind  shapeKind
	start int
}

type shapeKind uint8

const (
	plain        shapeKind = iota // the program's output, or the echo
	command                       // a shell's prompt, or a report on building the program
	closing                       // a report that the program has ended
	crashMessage                  // a line of the runtime's last words
	pause                         // what system("pause") leaves in a window
	rule                          // a line of dashes
)

// maxShapedLine is longer than any line that a shell or an IDE writes, in bytes.
const maxShapedLine = 1000

// A pattern is compiled on its first use, which spares the page's start.
type pattern func() *regexp.Regexp

func newPattern(alternatives ...string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(alternatives, "|")) })
}

func (p pattern) matches(text string) bool {
	return len(text) <= maxShapedLine && p().MatchString(text)
}

// group returns what the pattern's parentheses match, or "".
func (p pattern) group(text string) string {
	if match := p().FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// The parts of a closing line, such as "Process exited after 0.1 seconds with return value 0".
var (
	subjectWord = newPattern(`(?i)process|program|application|execution|进程|程序|進程|程式|运行|执行`)
	processWord = newPattern(`(?i)^process\b|^[进進]程`)
	endingWord  = newPattern(`(?i)exit|finish|terminat|complete|\bended|success|退出|结束|結束|终止|完成|完毕`)
	returnWord  = newPattern(`(?i)return|返回`)
	namedStatus = newPattern(`(?i)(?:code|value|status|代码|[返退][回出][值码])` + statusNumber)
	bareStatus  = newPattern(`(?i)(?:exit(?:ed)?(?: with)?|return(?:ed|s)?|返回|退出)` + statusNumber)
	duration    = newPattern(`(?i)\d\s*(?:m?s\b|[a-z]*se[ckg]|毫?秒)`)
	framed      = newPattern(`^\s*(?:\d+\s*)?(?:[\[(（<【]|\.\.\.|\*\*|==|--)`)
	buildWord   = newPattern(`(?i)compil|build|编译|构建`)
	// windowsCrash is a status that needs no word before it, such as 0xC0000005 in decimal.
	windowsCrash = newPattern(`\b3221\d{6}\b`, `-1073\d{6}\b`, `(?i)\b0xC0000[0-9A-F]{3}\b`)
)

const statusNumber = `(?:[\s:：=为是]|is)*(0x[0-9a-f]+|-?\d+)`

var (
	// A shell's prompt is a folder or a user's name, and then a sign such as > or $.
	// That of Windows also shows where it starts, with Python's environment if there is one.
	windowsPrompt = newPattern(`(?:\([\w.-]+\) )?(?:PS )?[A-Za-z]:\\[^>|"]*>`)
	unixPrompt    = newPattern(
		`PS /[^>]*>`,
		`\[?[A-Za-z_][\w.-]*@[\w.-]+(?:[: ][^|]*?[$#%>](?: |$)| MINGW)`,
		`[~/][\w/.-]* ?[$#%](?: |$)`,
		`(?:ba|z)?sh-[\d.]+[$#]`,
		`^[$%](?: |$)`,
		`[➜❯]`,
		`>>>\s*$`,
		`^In \[\d+\]:`,
	)
	// showsFile and savesOutput find a file's name, without its folder, in a command.
	showsFile   = newPattern(`(?i)\b(?:type|cat|more|gc|get-content) +(?:[^\s|]*[\\/])?([^\s|]+)\s*$`)
	savesOutput = newPattern(`[^2>]> *(?:[^\s;&]*[\\/])?([^\s;&>]+)`)
	// freopenFile is what a program calls its own output. One with a number is a test's answer.
	freopenFile = newPattern(`(?i)^\D*out\D*$`)
	// A shell reports a job that is done, or how long it took.
	shellReport = newPattern(`^\[\d+\][ +-]+Done`, `^real\s+\d`)
	// pauseLine is Windows' own sentence, or another shell's word that it has no such command.
	// Any other request for a key may be the program's.
	pauseLine = newPattern(`(?:Press any key to continue|请按任意键继续|請按任意鍵繼續) ?\. \. \.`, `^\w*sh: .*not found`)
	dashes    = newPattern(`^\s*[-=_─]{10,}\s*$`)

	exception = newPattern(`std::\w+_\w+`, `\b[A-Z]\w+(?:Error|Exception)\b`, `KeyboardInterrupt`)
	crashWord = newPattern(
		`(?i)segmentation fault|floating point exception|bus error|illegal instruction|stack smashing`,
		`aborted|abort trap|assertion\b.*failed|double free|(?:free|malloc)\(\): |runtime error|SIG(?:SEGV|ABRT|FPE)`,
		`terminate called|terminat\w+ (?:due to|with) uncaught|requested the runtime to terminate`,
		`traceback \(|^\s*file ".*", line \d|^killed$|\^C$|段错误|浮点数例外|已放弃|已杀死`,
	)

	filePath    = newPattern(`\b[A-Za-z]:[\\/]\S`, `(?:^|[\s"'])(?:\.{1,2}|~)[\\/]\w`, `(?:^|[\s"'])/[\w.-]+/\S`)
	programFile = newPattern(`[\pL\d]\.(?:exe|py|cpp|cc|c|java)\b`)
	// toolLine is a command without a path, or a compiler's message.
	toolLine    = newPattern(`(?i)^\W*(?:g\+\+|gcc|py\w*|run) .*\.(?:py|cpp|cc|c)\b`, `^\S+\.exe$`, `\.(?:c|cc|cpp)(?::\d+:\d+|\([\d,]+\))?: `, `(?i)\[(?:error|错误)\]`)
	compileWord = newPattern(`(?i)compil|编译`)
	startWord   = newPattern(`(?i)running|launch|\bstart(?:ed|ing)\b|正在运行|运行中|开始运行`)
	// ownWindow closes a window that was opened for the program alone, and so has no banner.
	ownWindow = newPattern(`Process (?:exited after|returned)`, `进程退出, 总耗时`, `\((?:process|进程) \d+\)`)
	// shellBanner is what a new window opens with.
	shellBanner = newPattern(`(?i)copyright|版权|microsoft|powershell|last login|^python \d`)
)

func shapeOf(text string) shape {
	if len(text) > maxShapedLine || !hasProseOrPrompt(text) {
		return shape{}
	}
	if dashes.matches(text) {
		return shape{kind: rule}
	}
	// A prompt comes first, as the command after it may hold any word.
	if start, ok := firstMatch(text, windowsPrompt); ok {
		return shape{command, start}
	}
	if start, ok := firstMatch(text, unixPrompt); ok {
		return shape{command, outputBefore(text, start)}
	}
	if start, ok := firstMatch(text, crashWord, exception); ok {
		// A shell puts a process's number and a space before the name of a signal.
		if strings.HasSuffix(text[:start], " ") {
			start = 0
		}
		return shape{crashMessage, outputBefore(text, start)}
	}
	if shellReport.matches(text) {
		return shape{kind: closing}
	}
	if isClosing(text) {
		if buildWord.matches(text) && !namesProgram(text) {
			return shape{kind: command}
		}
		start, _ := firstMatch(text, subjectWord, endingWord, returnWord)
		return shape{closing, outputBefore(text, start)}
	}
	if start, ok := firstMatch(text, pauseLine); ok {
		return shape{pause, start}
	}
	return shape{}
}

// afterPrompt returns the command in a line with a shell's prompt, or "".
func afterPrompt(text string) string {
	for _, prompt := range []pattern{windowsPrompt, unixPrompt} {
		if match := prompt().FindStringIndex(text); match != nil {
			return text[match[1]:]
		}
	}
	return ""
}

// hasProseOrPrompt spares the patterns most lines of an answer and of an echo.
func hasProseOrPrompt(text string) bool {
	isProse := func(r rune) bool { return unicode.IsLower(r) || r >= utf8.RuneSelf }
	return strings.ContainsFunc(text, isProse) || strings.ContainsAny(text, "$%>=_^") || strings.HasPrefix(text, "--")
}

// isClosing asks for more than a word such as "finished" or a time, which a
// program may print too: for an exit status, or a frame.
func isClosing(text string) bool {
	if !endingWord.matches(text) {
		namesStatus := namedStatus.matches(text) || subjectWord.matches(text) && bareStatus.matches(text)
		return returnWord.matches(text) && namesStatus
	}
	hasStatus := namedStatus.matches(text) || bareStatus.matches(text)
	isReport := subjectWord.matches(text) || duration.matches(text)
	return hasStatus || framed.matches(text) && isReport
}

// reportsEndOfProcess is enough under an IDE's dashes, which are its frame.
func reportsEndOfProcess(text string) bool {
	return processWord.matches(text) && endingWord.matches(text)
}

func firstMatch(text string, patterns ...pattern) (start int, found bool) {
	start = len(text)
	for _, p := range patterns {
		if match := p().FindStringIndex(text); match != nil {
			start, found = min(start, match[0]), true
		}
	}
	return start, found
}

// endOfAnswer matches a text that ends in a number, a number and its unit, a card or a border.
var endOfAnswer = newPattern(`(?:\d\.?|[CDHS][TJQKA]|-\+|\|) *$`, `\d ?[\pL]{1,5}[.。!！]?$`)

// timeOfDay matches a time stamp.
var timeOfDay = newPattern(`\d:\d\d`)

// outputBefore returns the length of the output that shares a line with the
// console's words at start. It is 0 if what stands before them is the console's too.
func outputBefore(text string, start int) int {
	before := text[:start]
	if opening := strings.TrimRight(before, " .*=[(【"); strings.Trim(before[len(opening):], " .") != "" {
		before = opening // the words stand in a frame
	}
	if !endOfAnswer.matches(before) || namesProgram(before) || timeOfDay.matches(before) {
		return 0
	}
	return len(before)
}

// failureStatus returns the exit status in a line, unless that is 0.
func failureStatus(text string, kind shapeKind) string {
	status := cmp.Or(namedStatus.group(text), bareStatus.group(text))
	if kind != closing || status == "" {
		return windowsCrash().FindString(text)
	}
	if number, err := strconv.ParseInt(status, 0, 64); err != nil || number == 0 {
		return ""
	}
	return status
}

// crashPhrase returns the first words of what marks a line as a crash message.
func crashPhrase(text string) string {
	phrase := strings.TrimSpace(crashWord().FindString(text))
	if end := strings.IndexFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' && r != '^' }); end >= 0 {
		phrase = phrase[:end]
	}
	return strings.TrimSpace(phrase)
}

// namesProgram reports whether a line has a path, or the name of a program's file.
func namesProgram(text string) bool { return filePath.matches(text) || programFile.matches(text) }

// isLaunch reports whether a line shows a program being built or started. A file's
// name alone is not enough, as a program may print its own.
func isLaunch(text string) bool { return filePath.matches(text) || toolLine.matches(text) }
