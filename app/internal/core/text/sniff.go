package text

// This file tells what was given in place of an input: a binary file, or source code.

import (
	"bytes"
	"slices"

	"cardtable/app/internal/core/i18n"
)

var notText = i18n.Text{
	EN: "this is an archive, a program, a document or a picture, not plain text; open a text file such as poker1.in, or paste the text itself",
	ZH: "这是压缩包、程序、文档或图片之类的文件，不是纯文本；请打开 poker1.in 这样的文本文件，或者直接粘贴文字",
}

// signatures are what binary formats start with.
var signatures = []string{
	"PK\x03\x04", "PK\x05\x06", "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b\x08", // archives
	"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", // programs
	"%PDF-", "\xd0\xcf\x11\xe0", // documents
	"\x89PNG", "\xff\xd8\xff", "GIF8", // pictures
}

// headSize is how much of a file [CheckIsText] looks at.
const headSize = 512

// CheckIsText returns a [Refusal] if a file starts with the signature of a binary
// format. NULs and other control characters alone do not make a file binary, as
// faulty programs print them amid their text.
func CheckIsText(head []byte) error {
	head = head[:min(len(head), headSize)]
	startsWith := func(signature string) bool { return bytes.HasPrefix(head, []byte(signature)) }
	// A text may start with the letters MZ too.
	isWindowsProgram := startsWith("MZ") && bytes.IndexByte(head, 0) >= 0
	if isWindowsProgram || slices.ContainsFunc(signatures, startsWith) {
		return Refusal{notText.With()}
	}
	return nil
}

// signsOfSource are what a program in C, C++, Python, Java, Go or Pascal starts
// with or reads its input with.
var signsOfSource = []string{
	"#include", "using namespace ", " main(", "scanf(", "cin >>", "cin>>",
	"input()", "import sys", "sys.stdin", "import java.", "readln(",
}

// LooksLikeSource reports whether a text holds a program's source code.
func LooksLikeSource(text []byte) bool {
	return slices.ContainsFunc(signsOfSource, func(sign string) bool {
		return bytes.Contains(text, []byte(sign))
	})
}
