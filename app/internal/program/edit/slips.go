package edit

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

// UseTheseNames is the advice on files of other names. {0} is their stem.
var UseTheseNames = i18n.Text{
	EN: "The files must be {0}.in and {0}.out, in just that letter case, with no folder before them; for an online judge, open no file at all.",
	ZH: "文件名必须是 {0}.in 和 {0}.out，大小写要完全一致，前面也不要带路径；如果是交到在线评测，就不要打开任何文件。",
}

var (
	misopened = &slip{WrongFileCode,
		i18n.Text{EN: "The file, the mode and the stream of this freopen do not go together.", ZH: "这个 freopen 的文件、模式和输入输出流对不上。"},
		i18n.Text{EN: `{0}.in takes "r" and stdin, and {0}.out takes "w" and stdout.`, ZH: `{0}.in 要配 "r" 和 stdin，{0}.out 要配 "w" 和 stdout。`},
	}
	misnamed    = &slip{WrongFileCode, i18n.Text{EN: "This opens a file that is not the puzzle's.", ZH: "这里打开的文件名和题目要求的不一样。"}, UseTheseNames}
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
		i18n.Text{EN: "After sync_with_stdio(false), the reading and printing of C and of C++ no longer keep in step, and the program uses both.", ZH: "写了 sync_with_stdio(false) 之后，C 和 C++ 的两种输入输出就不再同步，而程序两种都用了。"},
		i18n.Text{EN: "Remove sync_with_stdio(false), or keep to one of the two.", ZH: "请删掉 sync_with_stdio(false)，或者只用其中一种。"},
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
		nameDiffers := strings.HasSuffix(name, `.in"`)
		if isInput {
			nameDiffers = strings.HasSuffix(name, `.out"`)
		}
		modeDiffers := strings.HasPrefix(mode, `"r`) != isInput
		if nameDiffers && modeDiffers { // so the stream is the odd one out
			isInput = !isInput
		}
		right := fmt.Sprintf(`freopen("%s.out", "w", stdout)`, s.stem)
		if isInput {
			right = fmt.Sprintf(`freopen("%s.in", "r", stdin)`, s.stem)
		}
		if nameDiffers || modeDiffers {
			e = e.and(s.replace(i, i+7, right))
		}
	}
	return []Edit{e}
}

// fileNames gives every file that the source opens the puzzle's name, but for a log.
func (s *Source) fileNames() []Edit {
	var e Edit
	onlyComputes := s.onlyComputes()
	for i, t := range s.tokens {
		followsOpener := s.at(i-2).is(openers) || s.at(i-3).is(openers) // a stream's name may stand between
		isOpened := followsOpener && s.at(i-1).is("(") && s.at(i+1).is(", )")
		// Elsewhere the name may be that of a file to delete.
		isNamed := onlyComputes && dataFile.MatchString(t.Text)
		if t.Class != Quoted || !isOpened && !isNamed {
			continue
		}
		call := t.Text
		if isOpened {
			call = s.between(max(0, i-3), max(i, s.skip(i-1)))
		}
		name := s.stem + ".in"
		if writes.MatchString(call) || !reads.MatchString(call) && isOutput.MatchString(t.Text) {
			name = s.stem + ".out"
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
	call := s.find(0, len(s.tokens), "sync_with_stdio")
	if call < 0 || !s.at(call+2).is("false 0 NULL") {
		return -1
	}
	return call + 2
}

func (s *Source) earlyClose() []Edit {
	if s.unsync() < 0 {
		return nil
	}
	return s.withoutCalls("fclose", "stdout")
}

func (s *Source) pauses() []Edit { return s.withoutCalls("system", `"pause"`) }

// mixedStreams synchronises the streams of C++ again, if functions of C read or print too.
func (s *Source) mixedStreams() []Edit {
	unsync, call := s.unsync(), s.find(0, len(s.tokens), "printf puts putchar scanf getchar gets")
	if unsync < 0 || call < 0 {
		return nil
	}
	return []Edit{s.set(unsync, "true").and(s.after(call, ""))} // the empty part gives the call's line a hint
}
