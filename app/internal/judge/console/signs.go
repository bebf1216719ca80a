package console

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

type signKind uint8

const (
	noSign signKind = iota
	prompt
	closing
)

// A sign is the part of a line that a shell or an IDE has written. It reaches to the line's end.
type sign struct {
	kind  signKind
	start int
	exit  string // a status other than 0, or a signal's name
}

var patterns = sync.OnceValue(func() (p struct{ exit, signal, pause, prompt, path *regexp.Regexp }) {
	const status = `(-?\d+)`
	p.exit = regexp.MustCompile(
		`(?i)(?:Process exited (?:after|normally|with).*?(?:return value ` + status + `|$)` + // Dev-C++, Red Panda
			`|Process (?:returned|finished with exit code|terminated with status) ` + status + // Code::Blocks, CLion
			`|^.*\((?:process|进程) ?\d+\) ?(?:exited with code|已退出.代码为) ?` + status + // Visual Studio
			`|\[Done\] exited with code=` + status + `|进程已?(?:结束|退出).*?(?:代码为?|返回值[为是]?) ?` + status + `)`)
	p.signal = regexp.MustCompile(`(?:^zsh: )?(?i:(segmentation fault|floating point exception|bus error|段错误)|^(Aborted))`)
	p.pause = regexp.MustCompile(`(?i)press (?:any|enter)\b.{0,8} to |请?按任意键|請按任意鍵|^To automatically close|^要在调试停止时`)
	p.prompt = regexp.MustCompile(
		`PS [A-Za-z]:\\[^>]*>|PS /[^>]*>|[A-Za-z]:\\[^>|]*>|^\[Running\] |^\$(?: |$)` +
			`|(?:\(\w+\) )?\[?[A-Za-z_][\w.-]*@[\w.-]+(?:[: ][^|]*?[$#%](?: |$)| MINGW)|\b(?:ba|z)?sh-[\d.]+[$#]`)
	p.path = regexp.MustCompile(`^"?(?:[A-Za-z]:\\.*\.exe|/\S.*/[^/]+)"?\s*$`)
	return p
})

func findSign(text string) sign {
	// This spares the patterns nearly every line of an answer.
	if !strings.ContainsAny(text, "$@\\/os") && !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) || strings.HasSuffix(text, " player:") {
		return sign{}
	}
	p := patterns()
	if match := p.exit.FindStringSubmatchIndex(text); match != nil {
		status := string(p.exit.ExpandString(nil, "${1}${2}${3}${4}${5}", text, match))
		if number, _ := strconv.ParseInt(status, 10, 64); number == 0 {
			status = ""
		}
		return sign{closing, match[0], status}
	}
	if match := p.signal.FindStringSubmatchIndex(text); match != nil {
		return sign{closing, match[0], string(p.signal.ExpandString(nil, "${1}${2}", text, match))}
	}
	if match := p.pause.FindStringIndex(text); match != nil {
		return sign{kind: closing, start: match[0]}
	}
	if match := p.prompt.FindStringIndex(text); match != nil {
		return sign{kind: prompt, start: match[0]}
	}
	return sign{}
}

// isRule spots the line of dashes above Dev-C++'s closing lines.
func isRule(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) >= 10 && strings.Trim(text, "-") == ""
}

// isProgramPath spots the first line of CLion's window.
func isProgramPath(text string) bool { return patterns().path.MatchString(text) }
