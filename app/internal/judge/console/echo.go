package console

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// removeEcho takes the input out of a run, if it is there: before the output or
// between its cases, and in any case and spacing. A start of it counts if it is
// more than one line, as the program may have stopped reading.
func (r *run) removeEcho(input []string) {
	var kept []line
	unseen, afterEcho := input, false
	for _, l := range r.lines {
		rest, count := cutEcho(l, unseen)
		switch trimmed := strings.TrimSpace(l.text); {
		case count > 0:
			unseen, afterEcho = unseen[count:], true
		case afterEcho && (trimmed == "" || trimmed == "^Z" || trimmed == "^D"):
			continue // the user's own Enter, or end of input
		default:
			afterEcho = false
			kept = append(kept, l)
			continue
		}
		if !rest.isBlank() {
			kept = append(kept, rest)
		}
	}
	if seen := len(input) - len(unseen); seen >= 3 || seen == len(input) && seen > 1 {
		r.lines, r.echo = kept, true
	}
}

// cutEcho returns how many of the next words of the input a line echoes, and
// what else is on it: a prompt before them, or output after the very last.
func cutEcho(l line, unseen []string) (rest line, count int) {
	words := strings.Fields(l.text)
	if len(unseen) == 0 || len(words) == 0 {
		return l, 0
	}
	if len(words) <= len(unseen) && slices.EqualFunc(words, unseen[:len(words)], strings.EqualFold) {
		return line{}, len(words)
	}
	if prompt, ok := strings.CutSuffix(strings.TrimRight(l.text, " "), unseen[0]); ok && endsLikePrompt(prompt) {
		return line{prompt, l.at}, 1
	}
	if output, ok := strings.CutPrefix(l.text, unseen[0]); ok && len(unseen) == 1 {
		l.at.Column += len(unseen[0])
		return line{output, l.at}, 1
	}
	return l, 0
}

// endsLikePrompt keeps a line of output that happens to end as the input goes on.
func endsLikePrompt(prompt string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(prompt, " "))
	return strings.ContainsRune(":=?>", last) || last >= utf8.RuneSelf && last != utf8.RuneError
}
