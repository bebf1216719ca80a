package judge

import "bytes"

// isSpace is C's isspace, which is what judges go by.
func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

func skipSpace(text []byte, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

func isBlank(text []byte) bool { return skipSpace(text, 0) == len(text) }

func withoutLineEnd(line []byte) []byte {
	if line, ok := bytes.CutSuffix(line, []byte("\n")); ok {
		return bytes.TrimSuffix(line, []byte("\r"))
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
	for i, j = skipSpace(a, 0), skipSpace(b, 0); ; i, j = i+1, j+1 {
		if (i == len(a) || isSpace(a[i])) && (j == len(b) || isSpace(b[j])) {
			i, j = skipSpace(a, i), skipSpace(b, j)
		}
		if i == len(a) || j == len(b) || a[i] != b[j] {
			return i, j
		}
	}
}

func isOtherCase(a, b byte) bool { return a^b == 0x20 && a|0x20 >= 'a' && a|0x20 <= 'z' }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func commonPrefix(a, b []byte) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
