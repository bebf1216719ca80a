package judge

import "bytes"

// isSpace is C's isspace, which is what judges go by.
func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// isOtherCase reports whether two bytes are the capital and the small form of one letter.
func isOtherCase(a, b byte) bool {
	capital, small := min(a, b), max(a, b)
	return capital >= 'A' && capital <= 'Z' && small == capital+'a'-'A'
}

func skipSpace(text []byte, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

func isBlank(text []byte) bool { return skipSpace(text, 0) == len(text) }

func hasLineEnd(line []byte) bool { return len(line) > 0 && line[len(line)-1] == '\n' }

func withoutLineEnd(line []byte) []byte {
	if hasLineEnd(line) {
		return bytes.TrimSuffix(line[:len(line)-1], []byte("\r"))
	}
	return line
}

func trimEnd(line []byte) []byte {
	end := len(line)
	for end > 0 && isSpace(line[end-1]) {
		end--
	}
	return line[:end]
}

// firstWordDifference returns where the words of two lines first differ, which
// is the end of both if they do not.
func firstWordDifference(a, b []byte) (i, j int) {
	i, j = skipSpace(a, 0), skipSpace(b, 0)
	for {
		if endsWord(a, i) && endsWord(b, j) {
			i, j = skipSpace(a, i), skipSpace(b, j)
		}
		if i == len(a) || j == len(b) || a[i] != b[j] {
			return i, j
		}
		i, j = i+1, j+1
	}
}

func endsWord(text []byte, i int) bool { return i == len(text) || isSpace(text[i]) }

func commonPrefix(a, b []byte) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func countTrailingDigits(text []byte) int {
	return len(text) - len(bytes.TrimRight(text, "0123456789"))
}

// inOneLine turns each white-space character into a space, but for those that end a line or the text.
func inOneLine(text []byte) (joined []byte) {
	for line := range bytes.Lines(text) {
		joined = append(append(joined, trimEnd(line)...), ' ')
	}
	for i, b := range joined {
		if isSpace(b) {
			joined[i] = ' '
		}
	}
	return trimEnd(joined)
}
