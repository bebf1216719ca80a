package text

import (
	"bytes"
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

// Decode returns raw as UTF-8 without a byte order mark, and names the encoding that it was in.
func Decode(raw []byte) (text []byte, encoding string) {
	decoder, encoding := Decoder(raw)
	if encoding == "" {
		return raw, ""
	}
	text, _, _ = transform.Bytes(decoder, raw) // a decoder replaces what it cannot read
	return text, encoding
}

// Decoder returns the way from a text that starts so to UTF-8, and its encoding. A byte order
// mark decides that. Without one, what is not valid UTF-8 is GBK, in which Dev-C++ saves.
func Decoder(start []byte) (_ transform.Transformer, encoding string) {
	decoder := unicode.BOMOverride(simplifiedchinese.GB18030.NewDecoder())
	switch {
	case bytes.HasPrefix(start, []byte("\xef\xbb\xbf")):
		return decoder, UTF8BOM
	case bytes.HasPrefix(start, []byte("\xff\xfe")), bytes.HasPrefix(start, []byte("\xfe\xff")):
		return decoder, UTF16
	case !utf8.Valid(start):
		return decoder, GBK
	}
	return transform.Nop, ""
}
