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

// trimEnd drops a line's trailing spaces and its line end.
func trimEnd(line []byte) []byte {
	end := len(line)
	for end > 0 && (line[end-1] == '\n' || line[end-1] == '\r' || line[end-1] == ' ') {
		end--
	}
	return line[:end]
}

// firstVisibleDifference returns where two texts first differ in more than
// white space, or where one of them ends.
func firstVisibleDifference(a, b []byte) (i, j int) {
	for {
		i, j = skipSpace(a, i), skipSpace(b, j)
		if i == len(a) || j == len(b) || a[i] != b[j] {
			return i, j
		}
		i, j = i+1, j+1
	}
}

func commonPrefix(a, b []byte) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
