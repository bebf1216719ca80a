package text

import (
	"bytes"

	"cardtable/app/internal/i18n"
)

var errNoText = Refusal{i18n.Text{EN: "this is binary data, not text", ZH: "这是二进制数据，不是文本"}.With()}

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

	signatures = []struct {
		start string
		what  i18n.Text
	}{
		{"PK\x03\x04", archive}, {"PK\x05\x06", archive}, {"Rar!\x1a", archive}, {"7z\xbc\xaf", archive}, {"\x1f\x8b\x08", archive},
		{"MZ", program}, {"\x7fELF", program}, {"\xcf\xfa\xed\xfe", program}, {"\xca\xfe\xba\xbe", program},
		{"%PDF-", document}, {"\xd0\xcf\x11\xe0", document},
		{"\x89PNG", picture}, {"\xff\xd8\xff", picture}, {"GIF8", picture},
	}
)

// CheckIsText returns a [Refusal] that says what a file is, if its first bytes
// show that it is no text.
func CheckIsText(head []byte) error {
	head = head[:min(len(head), 512)]
	for _, s := range signatures {
		switch {
		case !bytes.HasPrefix(head, []byte(s.start)):
		case s.start == "MZ" && bytes.IndexByte(head, 0) < 0: // a name, perhaps
		case s.what == archive && bytes.Contains(head, []byte("[Content_Types].xml")):
			return Refusal{document.With()}
		default:
			return Refusal{s.what.With()}
		}
	}
	return nil
}
