package console

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// minPartialEcho is how many words of an input make an echo without the rest,
// which a program that stops reading never shows.
const minPartialEcho = 3

// endOfInputKeys are what a console shows for the keys that end an input.
var endOfInputKeys = []string{"^Z", "^D"}

// removeEcho takes the input's own lines out of a run, in any letter case and
// spacing, whether they stand before the output or between its cases.
func (r *run) removeEcho(inputWords []string) {
	var kept []line
	var beforeEcho, afterEcho int
	unseen := inputWords
	for _, l := range r.lines {
		before, count, after := cutEcho(l, unseen)
		if count == 0 {
			if !slices.Contains(endOfInputKeys, strings.TrimSpace(l.text)) {
				kept = append(kept, l)
			}
			continue
		}
		if len(unseen) == len(inputWords) {
			beforeEcho = len(kept)
		}
		unseen = unseen[count:]
		if !before.isBlank() {
			kept = append(kept, before)
		}
		afterEcho = len(kept)
		if !after.isBlank() {
			kept = append(kept, after)
		}
	}
	seen := len(inputWords) - len(unseen)
	isWhole := len(unseen) == 0 && seen > 1
	// A program may stop reading at once. In an IDE's window even one word is then
	// an echo, if it comes first and is not all that there is.
	isAtTop := r.hasEnded && seen > 0 && beforeEcho == 0
	hasMore := countLeadingBlanks(kept) < len(kept) || r.failure() != ""
	stoppedAtOnce := isAtTop && hasMore
	hasStart := isWhole || seen >= minPartialEcho
	r.hasEndOfEcho = !hasStart && echoesEnd(r.lines, inputWords)
	r.hasGapInEcho = hasStart && len(unseen) > 1 && echoesEnd(kept, inputWords)
	if hasStart || stoppedAtOnce {
		r.lines, r.hasEcho = kept, true
		r.beforeEcho, r.afterEcho = beforeEcho, afterEcho
	}
}

// echoesEnd reports whether a line is one of the input's last two words, as a closing
// # is not always typed. A number does not count: it may be the answer.
func echoesEnd(lines []line, inputWords []string) bool {
	end := inputWords[max(0, len(inputWords)-2):]
	return slices.ContainsFunc(lines, func(l line) bool {
		word := strings.TrimSpace(l.text)
		return slices.Contains(end, word) && strings.TrimFunc(word, unicode.IsDigit) != ""
	})
}

// startsEcho reports whether a line echoes the start of the input.
func startsEcho(l line, inputWords []string) bool {
	before, count, _ := cutEcho(l, inputWords)
	return count > 0 && !strings.ContainsFunc(before.text, unicode.IsDigit) && shapeOf(l.text).kind == plain
}

// cutEcho returns how many of the unseen words of the input a line echoes. A
// prompt may stand before them, and output after the input's very last word.
func cutEcho(l line, unseen []string) (before line, count int, after line) {
	words := strings.Fields(l.text)
	if len(unseen) == 0 || len(words) == 0 {
		return line{}, 0, line{}
	}
	if len(words) <= len(unseen) && slices.EqualFunc(words, unseen[:len(words)], strings.EqualFold) {
		return line{}, len(words), line{}
	}
	next := unseen[0]
	if prompt, ok := strings.CutSuffix(strings.TrimRight(l.text, " "), next); ok && endsLikePrompt(prompt) {
		return line{prompt, l.at}, 1, line{}
	}
	if output, ok := strings.CutPrefix(l.text, next); ok && len(unseen) == 1 {
		l.at.Column += len(next)
		return line{}, 1, line{output, l.at}
	}
	return line{}, 0, line{}
}

// endsLikePrompt tells "n = " from a line of an answer that happens to end in
// the input's next word. No answer has a small letter there.
func endsLikePrompt(prompt string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(prompt, " "))
	isBeyondASCII := last >= utf8.RuneSelf && last != utf8.RuneError
	return strings.ContainsRune(":=?>)", last) || unicode.IsLower(last) || isBeyondASCII
}
