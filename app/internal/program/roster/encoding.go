package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// decodeNames turns the names that Windows left in GBK into UTF-8. A short
// name may be valid in both encodings, as 谢强 is. It is taken for GBK if another
// name can only be that, or if Windows zipped it.
func decodeNames(top *Entry) {
	entries := slices.Collect(top.all())
	hasGBK := slices.ContainsFunc(entries, func(e *Entry) bool { return !utf8.ValidString(e.Name) })
	for _, e := range entries {
		e.Name = decodeName(e.Name, hasGBK || e.fromWindowsZip)
	}
}

func decodeName(name string, preferGBK bool) string {
	asGBK, _ := simplifiedchinese.GB18030.NewDecoder().String(name) // it replaces what it cannot read
	if !utf8.ValidString(name) {
		return asGBK
	}
	isChineseUTF8 := strings.ContainsFunc(name, isHan)
	if preferGBK && !isChineseUTF8 && !strings.ContainsRune(asGBK, utf8.RuneError) {
		return asGBK
	}
	return name
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }
