package text

// This file tells what was given in place of an input: a binary file, or source code.

import (
	"bytes"
	"slices"

	"cardtable/app/internal/core/i18n"
)

var (
	archive = i18n.Text{
		EN: "this is a zip or another archive, not text; unpack it, and open a file from it such as poker1.in",
		ZH: "这是压缩包（zip 等），不是文本；请先解压，再打开里面的文件，如 poker1.in",
	}
	program = i18n.Text{
		EN: "this is a program, not text; open the input that it reads, or the output that it prints",
		ZH: "这是可执行程序，不是文本；请打开它读入的数据，或它输出的结果",
	}
	document = i18n.Text{
		EN: "this is a PDF or an Office document, not plain text; copy the text out of it, and paste that",
		ZH: "这是 PDF 或 Office 文档，不是纯文本；请把里面的文字复制出来再粘贴",
	}
	picture = i18n.Text{
		EN: "this is a picture, not text; copy the text itself, and paste that",
		ZH: "这是图片，不是文本；请复制文字本身再粘贴",
	}
)

// headSize is how much of a file [CheckIsText] looks at.
const headSize = 512

// CheckIsText returns a [Refusal] that says what a file is, if it starts with
// the signature of a binary format. NULs and other control characters alone do
// not make a file binary, as faulty programs print them amid their text.
func CheckIsText(head []byte) error {
	head = head[:min(len(head), headSize)]
	startsWith := func(signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(signature string) bool {
			return bytes.HasPrefix(head, []byte(signature))
		})
	}
	isOfficeZip := startsWith("PK\x03\x04") && bytes.Contains(head, []byte("[Content_Types].xml"))
	// A text may start with the letters MZ too.
	isWindowsProgram := startsWith("MZ") && bytes.IndexByte(head, 0) >= 0
	switch {
	case isOfficeZip, startsWith("%PDF-", "\xd0\xcf\x11\xe0"):
		return Refusal{document.With()}
	case startsWith("PK\x03\x04", "PK\x05\x06", "Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b\x08"):
		return Refusal{archive.With()}
	case isWindowsProgram, startsWith("\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"):
		return Refusal{program.With()}
	case startsWith("\x89PNG", "\xff\xd8\xff", "GIF8"):
		return Refusal{picture.With()}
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
