package paste

import "cardtable/app/internal/cards"

// A role is what a word adds to a label.
type role uint8

const (
	roleInput role = 1 << iota
	roleOutput
	roleSample
	roleNumbered // may be followed by a number of its own
	roleFiller   // cannot start a label
)

// labelWords are what pages write next to a sample. Where one word starts
// another, the longer comes first.
var labelWords = []struct {
	word string
	role role
}{
	{"INPUTS", roleInput}, {"INPUT", roleInput}, {"STDIN", roleInput}, {"输入", roleInput}, {"輸入", roleInput}, {"입력", roleInput},
	{"OUTPUTS", roleOutput}, {"OUTPUT", roleOutput}, {"STDOUT", roleOutput}, {"输出", roleOutput}, {"輸出", roleOutput}, {"출력", roleOutput},
	{"SAMPLES", roleSample}, {"SAMPLE", roleSample}, {"EXAMPLES", roleSample}, {"EXAMPLE", roleSample},
	{"样例", roleSample}, {"樣例", roleSample}, {"示例", roleSample}, {"范例", roleSample}, {"範例", roleSample}, {"예제", roleSample},
	{"CASE", roleNumbered}, {"TEST", roleNumbered}, {"测试点", roleNumbered}, {"测试", roleNumbered}, {"第", roleNumbered},
	{"DEALER", 0}, {"PLAYER", 0}, {"DEAL", roleNumbered}, {"发牌员", 0}, {"发牌人", 0}, {"发牌者", 0}, {"庄家", 0},
	{"N =", 0}, {"N=", 0}, {"张数", 0},
	{"COPY", 0}, {"COPIED", 0}, {"DOWNLOAD", 0}, {"PLAINTEXT", 0}, {"TEXT", 0}, {"TXT", 0}, {"CPP", 0}, {"C++", 0}, {"EXPECTED", 0}, {"STANDARD", 0},
	{"复制", 0}, {"複製", 0}, {"已复制", 0}, {"登录后复制", 0}, {"下载", 0}, {"期望", 0}, {"标准", 0}, {"복사", 0},
	{"CODE", roleFiller}, {"DATA", roleFiller}, {"FOR", roleFiller}, {"THE", roleFiller}, {"TO", roleFiller}, {"IS", roleFiller}, {"CLIPBOARD", roleFiller},
	{"代码", roleFiller}, {"数据", roleFiller}, {"如下", roleFiller}, {"组", roleFiller}, {"是", roleFiller}, {"为", roleFiller},
}

// A label is a run of label words, such as "Sample Input #1 Copy".
type label struct {
	end   int
	roles role
}

// labelAt reads the label that starts at line[i]. Its end is i if there is none.
func labelAt(line []byte, i int) label {
	// A bound keeps a line of label words linear.
	const maxWords = 8
	l := label{end: i}
	for range maxWords {
		start := skipGap(line, l.end)
		width, role := labelWord(line[start:])
		if width == 0 || role == roleFiller && l.end == i {
			break
		}
		// In "Output for Sample Input", the first direction counts.
		if l.roles&(roleInput|roleOutput) != 0 {
			role &^= roleInput | roleOutput
		}
		l.end, l.roles = start+width, l.roles|role
		if role&^roleFiller != 0 {
			l.takeNumber(line)
		}
	}
	// The label must not be the mere start of a word, as "deal" is of "dealt".
	if rest := line[l.end:]; isLetter(at(line, l.end-1)) && isLetter(at(rest, 0)) && cardWidth(rest) == 0 && cardWidth(rest[1:]) == 0 {
		return label{end: i}
	}
	return l
}

// labelStarts lets most words skip the search through labelWords.
var labelStarts = func() (table [256]bool) {
	for _, w := range labelWords {
		table[w.word[0]] = true
	}
	return table
}()

func labelWord(text []byte) (width int, _ role) {
	first := plainLetters[at(text, 0)]
	if !labelStarts[first] {
		return 0, 0
	}
	for _, w := range labelWords {
		if w.word[0] == first && hasWord(text, w.word) {
			return len(w.word), w.role
		}
	}
	return 0, 0
}

// takeNumber adds the 1 of "Input 1" or "Input #1" to the label, but leaves
// the count in "Input: 4" and "Input 4 DQ H3 DQ DT".
func (l *label) takeNumber(line []byte) {
	start := l.end
	for at(line, start) == ' ' {
		start++
	}
	hashed := at(line, start) == '#'
	if hashed {
		start++
	}
	end := skipDigits(line, start)
	if end > start && (hashed || cardWidth(line[skipGap(line, end):]) == 0) {
		l.end = end
		l.roles |= roleSample
	}
}

// marker returns what the label is masked with.
func (l label) marker() byte {
	switch {
	case l.roles&roleOutput != 0:
		return markOutput
	case l.namesSample():
		return markSampleInput
	case l.roles&roleInput != 0:
		return markInput
	}
	return markLabel
}

// namesSample tells "Sample Input" from "Input", which also starts sentences
// and heads the description of the format.
func (l label) namesSample() bool {
	return l.roles&roleSample != 0 && l.roles&(roleInput|roleOutput) != 0
}

// answerEnd returns the end of the piece of a deal puzzle's output that
// starts at text[i], or i if none does.
func answerEnd(text []byte, i, lineEnd int, afterAnswer bool) int {
	line := text[:lineEnd]
	if _, width := seatName(line[i:]); width > 0 && hasWord(line[i+width:], " PLAYER:") {
		return lineEnd
	}
	isRankCell := at(line, i-1) == '|' && isRank(line[i]) && at(line, i+1) == ' ' && at(line, i+2) == line[i]
	if isRankCell && at(line, i+3) == '|' {
		return lineEnd
	}
	if afterAnswer && at(line, i-2) == '|' && isSuit(line[i]) && hasWord(line[i+1:], " |") {
		return lineEnd
	}
	isListTitle := func(i int) bool { return isSeat(at(text, i)) && at(text, i+1) == ':' }
	if !isListTitle(i) {
		return i
	}
	end := i + len("S:")
	for range cards.HandSize {
		end = skipGap(line, end)
		width := cardWidth(line[end:])
		if width == 0 {
			return i
		}
		end += width
	}
	// Alone, such a line could be a dealer and the first cards of a deal.
	next := skipGap(text, end)
	if number := skipDigits(text, next); number > next {
		next = skipGap(text, number)
	}
	if afterAnswer || isListTitle(next) {
		return end
	}
	return i
}
