package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// UseTheseNames is the advice on files of other names. {1} is their stem.
var UseTheseNames = i18n.Text{
	EN: "The files must be {1}.in and {1}.out, in just that letter case, with no folder before them.",
	ZH: "文件名必须是 {1}.in 和 {1}.out，大小写要完全一致，前面也不要带路径。",
}

var (
	misopened = &slip{WrongFileCode,
		i18n.Text{EN: "The file, the mode and the stream of this freopen do not go together.", ZH: "这个 freopen 的文件、模式和输入输出流对不上。"},
		i18n.Text{EN: "Write {0}.", ZH: "应该写成 {0}。"},
	}
	misnamed    = &slip{WrongFileCode, i18n.Text{EN: "This opens a file that is not the puzzle's.", ZH: "这里打开的不是本题的文件。"}, UseTheseNames}
	closedEarly = &slip{finding.NoOutputCode,
		i18n.Text{
			EN: "After sync_with_stdio(false), cout holds its text back, and fclose(stdout) closes the file before that is written.",
			ZH: "写了 sync_with_stdio(false) 之后，cout 的内容不会马上写出；fclose(stdout) 先把文件关了，这些内容就丢了。",
		},
		i18n.Text{EN: "Remove fclose(stdout); the file is closed when the program ends.", ZH: "请删掉 fclose(stdout)；程序结束时文件会自动关闭。"},
	}
	paused = &slip{finding.ExtraTextCode,
		i18n.Text{EN: `On Windows, system("pause") prints a line of its own and waits for a key.`, ZH: `在 Windows 上，system("pause") 会多输出一行文字，还会等待按键。`},
		i18n.Text{EN: "Remove it before you hand the program in.", ZH: "提交之前请把它删掉。"},
	}
	mixed = &slip{MixedStreamsCode,
		i18n.Text{EN: "After sync_with_stdio(false), {0} no longer keeps in step with the streams of C++.", ZH: "写了 sync_with_stdio(false) 之后，{0} 和 C++ 的输入输出流就不再同步了。"},
		i18n.Text{EN: "Remove sync_with_stdio(false), or do without {0}.", ZH: "请删掉 sync_with_stdio(false)，或者不用 {0}。"},
	}
	tooLong = &slip{
		what: i18n.Text{EN: "With {0} the loop goes one step too far.", ZH: "写成 {0}，循环就多走了一步。"},
		fix:  i18n.Text{EN: "With {0} the loop goes one step too far; write < for <=.", ZH: "写成 {0}，循环就多走了一步；请把 <= 改成 <。"},
	}
	tooSmall = &slip{
		what: i18n.Text{EN: "The array {0} is too small.", ZH: "数组 {0} 开小了。"},
		fix:  i18n.Text{EN: "Make {0} larger: with more room, the program passes the samples.", ZH: "请把 {0} 开大一些：加大之后，样例就都能通过了。"},
	}
)

const openers = "freopen fopen open ifstream ofstream fstream"

var (
	dataFile = regexp.MustCompile(`(?i)\w[.,](?:in|out|ans|txt|dat).$`)
	writes   = regexp.MustCompile(`["'][wa][bt+]*["']|\b(?:stdout|ofstream|ios::out)\b`)
	reads    = regexp.MustCompile(`["']r[bt+]*["']|\b(?:stdin|ifstream|ios::in)\b`)
	isOutput = regexp.MustCompile(`(?i)(?:out|ans)[^\\/]*$`)
)

// freopenModes rewrites each freopen whose file, mode and stream disagree, as two of the three have it.
func (s *Source) freopenModes() []Edit {
	var e Edit
	for i, t := range s.tokens {
		name, mode, stream := s.at(i+2).Text, s.at(i+4).Text, s.at(i+6)
		if !t.is("freopen") || !stream.is("stdin stdout") || s.partner[i+1] != i+7 {
			continue
		}
		isInput := stream.is("stdin")
		nameDiffers := strings.HasSuffix(name, `.in"`) && !isInput || strings.HasSuffix(name, `.out"`) && isInput
		modeDiffers := strings.HasPrefix(mode, `"r`) != isInput
		right := fmt.Sprintf(`freopen("%s.out", "w", stdout)`, s.Stem)
		if isInput != (nameDiffers && modeDiffers) {
			right = fmt.Sprintf(`freopen("%s.in", "r", stdin)`, s.Stem)
		}
		if nameDiffers || modeDiffers {
			e = e.and(s.replace(i, i+7, right).of(right))
		}
	}
	return []Edit{e}
}

// fileNames gives every file that the source opens the puzzle's name, but for a log.
func (s *Source) fileNames() []Edit {
	var e Edit
	for i, t := range s.tokens {
		isOpened := s.at(i-1).is("(") && (s.at(i-2).is(openers) || s.at(i-3).is(openers)) && s.at(i+1).is(", )")
		if t.Class != Quoted || !isOpened && !dataFile.MatchString(t.Text) {
			continue
		}
		call := t.Text
		if isOpened {
			call = s.between(max(0, i-3), max(i, s.skip(i-1)))
		}
		name := s.Stem + ".in"
		if writes.MatchString(call) || !reads.MatchString(call) && isOutput.MatchString(t.Text) {
			name = s.Stem + ".out"
		}
		if strings.TrimPrefix(unquoted(t), "./") != name && !strings.Contains(call, "stderr") {
			e = e.and(s.set(i, strconv.Quote(name)))
		}
	}
	return []Edit{e}
}

// withoutCalls removes every call of a function with one argument.
func (s *Source) withoutCalls(function, argument string) []Edit {
	var e Edit
	for _, c := range s.clauses {
		if s.at(c.first).is(function) && strings.EqualFold(s.at(c.first+2).Text, argument) {
			e = e.and(s.delete(c))
		}
	}
	return []Edit{e}
}

// unsync returns the argument of sync_with_stdio(false), or -1.
func (s *Source) unsync() int {
	if call := s.call("sync_with_stdio"); call >= 0 && s.at(call+2).is("false 0 NULL") {
		return call + 2
	}
	return -1
}

func (s *Source) earlyClose() []Edit {
	if s.unsync() < 0 {
		return nil
	}
	return s.withoutCalls("fclose", "stdout")
}

func (s *Source) pauses() []Edit { return s.withoutCalls("system", `"pause"`) }

// mixedStreams synchronises the streams of C++ again, if functions of C use the same file.
func (s *Source) mixedStreams() []Edit {
	for _, rivals := range [][2]string{{"cout", "printf puts putchar"}, {"cin", "scanf getchar gets"}} {
		unsync, call := s.unsync(), s.call(rivals[1])
		usesStream := slices.ContainsFunc(s.clauses, func(c clause) bool {
			i := s.find(c.first, c.last, rivals[0])
			return i >= 0 && !s.at(i+1).is(".")
		})
		if unsync >= 0 && call >= 0 && usesStream {
			return []Edit{s.set(unsync, "true").and(s.after(call, "")).of(s.at(call).Text)}
		}
	}
	return nil
}

// isAtFault reports whether the line of a bad access mentions a name.
func (s *Source) isAtFault(name Token) bool {
	isMention := func(t Token) bool { return t.Line == s.Fault.Line && t.Text == name.Text }
	return s.Fault != nil && name.Class == Name && slices.ContainsFunc(s.tokens, isMention)
}

// longLoops writes < for <= in the loops that count a variable of the fault's line, the nearest first.
func (s *Source) longLoops() (edits []Edit) {
	for _, c := range slices.Backward(s.clauses) {
		i := s.find(c.first, c.last, "<=")
		if s.at(c.first).is("for while") && s.isAtFault(s.at(i-1)) && s.at(i).Line <= s.Fault.Line {
			edits = append(edits, s.set(i, "<").of(s.between(i-1, s.reach(c, i, 1, "; &&"))))
		}
	}
	return edits
}

// smallArrays gives more room to each array of the fault's line.
func (s *Source) smallArrays() (edits []Edit) {
	const spare = 128
	for _, i := range s.declarators() {
		if !s.at(i+1).is("[") || !s.isAtFault(s.at(i)) || s.Fault.Index < 0 {
			continue
		}
		var e Edit
		last := i
		for s.at(last+1).is("[") && s.skip(last+1) > last+2 {
			size, err := strconv.ParseInt(s.between(last+2, s.skip(last+1)-1), 10, 64)
			last = s.skip(last + 1)
			// Who counts from 1 in one dimension mostly does so in all.
			room := 1
			if err != nil || size == s.Fault.Length || s.Fault.Kind != run.BadIndex {
				room = int(s.Fault.Index) + spare
			}
			e = e.and(s.shift(last-1, room))
		}
		edits = append(edits, e.of(s.between(i, last)))
	}
	return edits
}
