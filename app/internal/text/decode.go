package text

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"cardtable/app/internal/progress"
)

const sniffSize = 4096

var utf8BOM = []byte("\uFEFF")

// Decode returns raw as UTF-8 without a byte order mark. Unless raw was just
// that already, it also names the encoding. What is no text is left as it is.
func Decode(raw []byte) (text []byte, encoding string) {
	text, encoding, err := decode(raw, nil)
	if err != nil {
		return raw, ""
	}
	return text, encoding
}

func decode(raw []byte, progress progress.Func) (text []byte, encoding string, err error) {
	if order, ok := sniffUTF16(raw[:min(len(raw), sniffSize)]); ok {
		text, err = decodeWith(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader, raw, progress)
		return text, "UTF-16", err
	}
	if text, ok := bytes.CutPrefix(raw, utf8BOM); ok {
		return text, "UTF-8 BOM", nil
	}
	switch {
	case mostlyUTF8(raw):
		return raw, "", nil
	case onlyLatin1Spaces(raw) && len(raw)+bytes.Count(raw, []byte{0xA0}) <= maxDecoded:
		return bytes.ReplaceAll(raw, []byte{0xA0}, []byte("\u00A0")), "Latin-1", nil
	}
	text, err = decodeWith(gbkReader, raw, progress)
	return text, "GBK", err
}

// maxDecoded is the most that a text of [MaxSize] can take in UTF-8. Only
// noise, full of characters that stand for unreadable bytes, takes more.
const maxDecoded = MaxSize * 3 / 2

func decodeWith(decoder func(io.Reader) io.Reader, raw []byte, progress progress.Func) ([]byte, error) {
	rest := bytes.NewReader(raw)
	decoded := decoder(rest)
	text := bytes.NewBuffer(make([]byte, 0, min(3*len(raw), maxDecoded+progressStep)+bytes.MinRead))
	for text.Len() <= maxDecoded {
		// A decoder replaces what it cannot read, so the only error is the end.
		if _, err := io.CopyN(text, decoded, progressStep); err != nil {
			return text.Bytes(), nil
		}
		if err := progress.Tell(len(raw)-rest.Len(), len(raw)); err != nil {
			return nil, err
		}
	}
	return nil, errNoText
}

// DecodeStream is [Decode] for a stream of any length. It undoes only what a
// shell does to a program's output: UTF-16 and the byte order mark.
func DecodeStream(r io.Reader) (text io.Reader, encoding string, err error) {
	buffered := bufio.NewReaderSize(r, sniffSize)
	head, err := buffered.Peek(sniffSize)
	if err != nil && err != io.EOF {
		return nil, "", err
	}
	if order, ok := sniffUTF16(head); ok {
		return unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(buffered), "UTF-16", nil
	}
	if bytes.HasPrefix(head, utf8BOM) {
		_, err := buffered.Discard(len(utf8BOM))
		return buffered, "UTF-8 BOM", err
	}
	return buffered, "", nil
}

// sniffUTF16 knows UTF-16 by its mark, or else by its high bytes, which are
// 0x00 for ASCII and 0xFF for full-width characters.
func sniffUTF16(head []byte) (unicode.Endianness, bool) {
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		return unicode.BigEndian, true
	}
	isPair := func(high, low byte) bool {
		// The ideographic space, read the wrong way round, is the digit 0.
		return (high == 0 || high == 0xFF) && low >= 1 && low < 0x7F || high == 0x30 && low == 0
	}
	var little, big int
	for i := 0; i+1 < len(head); i += 2 {
		if isPair(head[i+1], head[i]) {
			little++
		}
		if isPair(head[i], head[i+1]) {
			big++
		}
	}
	order := unicode.LittleEndian
	if big > little {
		order = unicode.BigEndian
	}
	lead := max(little-big, big-little)
	return order, lead >= max(2, len(head)/16)
}

// mostlyUTF8 keeps one damaged byte from turning a whole text into GBK.
func mostlyUTF8(raw []byte) bool {
	if utf8.Valid(raw) {
		return true
	}
	var good, bad int
	for rest := raw[:min(len(raw), 1<<20)]; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		rest = rest[size:]
	}
	return good > 2*bad
}

// onlyLatin1Spaces spots no-break spaces saved by a Western Notepad. Read as
// GBK, each would swallow the letter after it.
func onlyLatin1Spaces(raw []byte) bool {
	for _, b := range raw {
		if b >= utf8.RuneSelf && b != 0xA0 {
			return false
		}
	}
	return true
}
