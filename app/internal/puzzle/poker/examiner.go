package poker

import (
	"bytes"
	"cmp"
	"math"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

var (
	tooHigh       = i18n.Text{EN: "{0} is {1} too high.", ZH: "{0} 比正确答案大 {1}。"}
	tooLow        = i18n.Text{EN: "{0} is {1} too low.", ZH: "{0} 比正确答案小 {1}。"}
	outOfRange    = i18n.Text{EN: "No answer can be below 0 or above 52: is a variable not set to 0, or an array too small?", ZH: "答案不可能小于 0 或大于 52：是不是变量没有清零，或数组开小了？"}
	sameNumber    = i18n.Text{EN: "{0} is the right number, but a judge compares text, and expects {1}.", ZH: "{0} 的数值是对的，但评测机比较的是文字，必须写成 {1}。"}
	noNumber      = i18n.Text{EN: "There is no number in this output.", ZH: "这份输出里没有数字。"}
	severalValues = i18n.Text{EN: "The output should be one number and nothing else.", ZH: "输出应该只有一个数字，不能有别的内容。"}
	hasCards      = i18n.Text{EN: "It has cards in it: was the program run on this very input?", ZH: "输出里有牌：运行程序时用的是这份输入吗？"}
	trySamples    = i18n.Text{
		EN: `Try the samples "Full deck" and "Three copies": the first tests how you read cards, the second how you count copies.`,
		ZH: "请再试试样例“完整的一副牌”和“三张相同的牌”：前者能查出读牌的问题，后者能查出处理重复牌的问题。",
	}
)

// An examiner looks for the number that a program meant as its answer.
type examiner struct {
	*answer
	// last is the last number, and alone the last that has a line of its own.
	last, alone     string
	numbers, alones int
	hasText         bool
	hasCards        bool
}

func (a *answer) Examiner() puzzle.Examiner { return &examiner{answer: a} }

func (e *examiner) Line(line []byte) {
	endsNumber := func(r rune) bool { return (r < '0' || r > '9') && r != '-' && r != '+' && r != '.' }
	line = bytes.TrimSpace(line)
	if len(line) == len("SA") {
		_, isCard := cards.Parse(line[0], line[1])
		if e.hasCards = e.hasCards || isCard; isCard {
			e.hasText = true
			return
		}
	}
	for word := range bytes.FieldsFuncSeq(line, endsNumber) {
		// A full stop may end a sentence.
		if word = bytes.TrimRight(word, "."); len(word) <= len("-9223372036854775808") && bytes.ContainsAny(word, "0123456789") {
			if e.numbers++; len(word) == len(line) {
				e.alones++
				e.alone = string(word)
			}
			e.last = string(word)
		}
	}
	e.hasText = e.hasText || bytes.ContainsFunc(line, func(r rune) bool { return r > ' ' && endsNumber(r) })
}

func (e *examiner) number() string { return cmp.Or(e.alone, e.last) }
func (e *examiner) hasNoise() bool { return e.hasText || e.numbers > 1 }

func (e *examiner) Findings(cut bool, _ progress.Func) (puzzle.Findings, error) {
	f := puzzle.Findings{NextStep: trySamples}
	printed, right := e.number(), e.missing()
	value, err := strconv.ParseFloat(printed, 64)
	hasNoise := e.hasNoise()
	switch {
	case e.numbers == 0:
		f.Facts, f.NextStep = []i18n.Phrase{noNumber}, nil
	case printed == strconv.Itoa(right):
		if hasNoise && !cut {
			f.Causes = []puzzle.Cause{{puzzle.ExtraText}}
		}
	case value == float64(right) && err == nil:
		f.Facts, f.NextStep = []i18n.Phrase{sameNumber.With(printed, right)}, nil
	case e.hasCards:
		f.Facts, f.NextStep = []i18n.Phrase{severalValues, hasCards}, nil
	case err != nil, value != math.Trunc(value), e.alones > 1, e.alones == 0 && e.numbers > 1 && !e.hasText:
		f.Facts = []i18n.Phrase{severalValues}
	default:
		f.Printed = printed
		if f.Facts = []i18n.Phrase{compare(printed, value, right)}; value < 0 || value > cards.DeckSize {
			f.NextStep = outOfRange
		}
		if math.Abs(value) < math.MaxInt32 {
			f.Causes, f.Weak = e.likelyCauses(int(value)), true
		}
		if hasNoise && f.Causes != nil {
			f.Causes = puzzle.With(f.Causes, puzzle.ExtraText)
		} else if hasNoise {
			f.Facts = append(f.Facts, severalValues)
		}
	}
	return f, nil
}

func compare(printed string, value float64, right int) i18n.Phrase {
	distance := strconv.FormatFloat(math.Abs(value-float64(right)), 'f', 0, 64)
	if value > float64(right) {
		return tooHigh.With(printed, distance)
	}
	return tooLow.With(printed, distance)
}
