package pokercheck

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
)

var (
	tooHigh   = i18n.Text{EN: "{0} is {1} too high: the answer is {2}.", ZH: "程序输出了 {0}，比正确答案 {2} 大 {1}。"}
	tooLow    = i18n.Text{EN: "{0} is {1} too low: the answer is {2}.", ZH: "程序输出了 {0}，比正确答案 {2} 小 {1}。"}
	oneNumber = i18n.Text{EN: "The output should be just {0}: one whole number, written plainly.", ZH: "输出应该正好是 {0}：只有这一个整数，不能有别的内容。"}
	hasCards  = i18n.Text{EN: "It has cards in it: was the program run on this very input?", ZH: "输出里有牌：运行程序时用的是这份输入吗？"}

	outOfRange = i18n.Text{
		EN: "No answer can be below 0 or above 52: is a variable not set to 0, or an array too small?",
		ZH: "答案不可能小于 0 或大于 52：是不是变量没有清零，或数组开小了？",
	}
	printNumber = i18n.Text{EN: "Print just how many cards are missing, once, as an int.", ZH: "请只输出还缺几张牌：用 int 输出，只输出一次。"}
	tryMore     = i18n.Text{EN: `"Test my program" in the page tries further inputs.`, ZH: "网页上的“测试我的程序”可以换几份输入再查。"}
)

func isOneNumber(text []byte) bool {
	_, err := strconv.Atoi(string(bytes.TrimSpace(text)))
	return err == nil
}

// An examiner looks for the number that a program meant as its answer.
type examiner struct {
	input input
	// numbers counts all, and loneNumbers those that have a line to themselves.
	numbers, loneNumbers int
	// last is the last lone number, or the last of all if none is lone.
	last              string
	hasText, hasCards bool
}

const decimalDigits = "0123456789"

func isOutsideNumber(r rune) bool { return !strings.ContainsRune(decimalDigits+"+-.", r) }

func (e *examiner) Line(line []byte) {
	line = bytes.TrimSpace(line)
	if isOneCard(line) {
		e.hasText, e.hasCards = true, true
		return
	}
	isLone := false
	for word := range bytes.FieldsFuncSeq(line, isOutsideNumber) {
		word = bytes.TrimRight(word, ".") // a full stop may end a sentence
		if !bytes.ContainsAny(word, decimalDigits) {
			continue
		}
		e.numbers++
		isLone = len(word) == len(line)
		if isLone {
			e.loneNumbers++
		}
		if isLone || e.loneNumbers == 0 {
			e.last = string(word)
		}
	}
	e.hasText = e.hasText || len(line) > 0 && !isLone
}

func isOneCard(line []byte) bool {
	if len(line) != 2 {
		return false
	}
	_, ok := cards.Parse(line[0], line[1])
	return ok
}

func (e *examiner) hasExtraText() bool { return e.hasText || e.numbers > 1 }

// answer returns the program's answer: its one number, or the one that has a line
// to itself. Among several, the last counts only if it is right.
func (e *examiner) answer() (_ int, ok bool) {
	isUnique := !e.hasCards && (e.numbers == 1 || e.loneNumbers == 1)
	if !isUnique && e.last != strconv.Itoa(rightAnswer(e.input)) {
		return 0, false
	}
	// With 32 bits the result is the same on every platform. 049 and +49 fail, as a judge compares text.
	parsed, err := strconv.ParseInt(e.last, 10, 32)
	return int(parsed), err == nil && strconv.Itoa(int(parsed)) == e.last
}

func (e *examiner) Findings(isCut bool, _ progress.Func) (finding.Findings, error) {
	f := e.examineNumber()
	// Cards may be the echo of another input, and a flood has no answer to stand amid it.
	isAmidText := e.hasExtraText() && e.numbers > 0 && !isCut
	if !isAmidText || e.hasCards && f.Printed == "" {
		return f, nil
	}
	switch {
	case f.Printed == "":
		f.Certainty = finding.Possible
	case f.Causes == nil && f.Printed != strconv.Itoa(rightAnswer(e.input)):
		f.Certainty = finding.Partial
	}
	f.Causes = finding.With(f.Causes, finding.ExtraText)
	return f, nil
}

// examineNumber looks at the program's answer, whatever stands round it.
func (e *examiner) examineNumber() finding.Findings {
	right := rightAnswer(e.input)
	number, ok := e.answer()
	if ok && number == right {
		return finding.Findings{Printed: e.last}
	}
	f := finding.Findings{Printed: e.last, Facts: []i18n.Phrase{describeError(number, right)}, NextStep: tryMore}
	if ok {
		f.Causes = likelyCauses(observation{e.input, number})
	}
	// A number amid words may be an IDE's, so it counts only if a common mistake gives it.
	isAnswer := ok && (e.loneNumbers > 0 || f.Causes != nil)
	switch {
	case !isAnswer && e.hasCards:
		return finding.Findings{Facts: []i18n.Phrase{oneNumber.With(right), hasCards}}
	case !isAnswer:
		return finding.Findings{Facts: []i18n.Phrase{oneNumber.With(right)}, NextStep: printNumber}
	case f.Causes != nil:
		f.Certainty = finding.Possible
	}
	if number < 0 || number > cards.DeckSize {
		f.NextStep = outOfRange
	}
	return f
}

func describeError(printed, right int) i18n.Phrase {
	excess := int64(printed) - int64(right)
	if excess > 0 {
		return tooHigh.With(printed, excess, right)
	}
	return tooLow.With(printed, -excess, right)
}

const (
	// maxExplained is how many wrong numbers have a cause for one input. It keeps
	// a random number's chance of getting one near a tenth.
	maxExplained = 6
	// maxCauses is how many causes are worth listing as possible.
	maxCauses = 3
	// maxDiagnosed is so far beyond the statement's 52 cards that any program may go wrong.
	maxDiagnosed = 20 * cards.DeckSize
)

// likelyCauses explains one wrong number. That is little evidence, so it names
// only common mistakes, and only for the numbers that the likeliest of them give.
func likelyCauses(o observation) []finding.Cause {
	if len(o.input) > maxDiagnosed {
		return nil
	}
	common := hypotheses()[:commonCount]
	var explained []int
	for _, p := range common {
		number := p.run(o.input)
		if p.failsOn(o.input) && !slices.Contains(explained, number) {
			explained = append(explained, number)
		}
	}
	if !slices.Contains(explained[:min(len(explained), maxExplained)], o.number) {
		return nil
	}
	causes := causesOf(matching(common, []observation{o}), o.input)
	return causes[:min(len(causes), maxCauses)]
}
