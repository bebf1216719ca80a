package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The names of the encodings other than plain UTF-8, whose name is empty.
const (
	UTF8BOM = "UTF-8 BOM"
	UTF16   = "UTF-16"
	GBK     = "GBK"
)

// Decode returns raw as UTF-8 without a byte order mark, and names the encoding
// that it was in. A byte order mark decides that. Without one, bytes that are
// not valid UTF-8 are taken for GBK, in which Dev-C++ saves.
func Decode(raw []byte) (text []byte, encoding string) {
	decoder, encoding := decoderFor(raw)
	if encoding == "" {
		return raw, ""
	}
	text, _, _ = transform.Bytes(decoder, raw) // a decoder replaces what it cannot read
	return text, encoding
}

func decoderFor(raw []byte) (_ transform.Transformer, encoding string) {
	fallback, encoding := transform.Transformer(transform.Nop), markedEncoding(raw)
	if encoding == "" && !utf8.Valid(raw) {
		fallback, encoding = simplifiedchinese.GB18030.NewDecoder(), GBK
	}
	return unicode.BOMOverride(fallback), encoding
}

// DecodeStream is [Decode] for a stream of any length. It undoes only what a
// byte order mark announces, as a shell adds one to a program's saved output.
func DecodeStream(r io.Reader) (text io.Reader, encoding string, err error) {
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(len(utf8Mark))
	if err != nil && err != io.EOF {
		return nil, "", err
	}
	encoding = markedEncoding(head)
	if encoding == "" {
		return buffered, "", nil
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), encoding, nil
}

const utf8Mark, littleEndianMark, bigEndianMark = "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"

// markedEncoding names the encoding that a byte order mark announces, which
// [unicode.BOMOverride] does not tell.
func markedEncoding(head []byte) string {
	switch {
	case bytes.HasPrefix(head, []byte(utf8Mark)):
		return UTF8BOM
	case bytes.HasPrefix(head, []byte(littleEndianMark)), bytes.HasPrefix(head, []byte(bigEndianMark)):
		return UTF16
	}
	return ""
}
