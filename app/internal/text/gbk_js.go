package text

import "bytes"

var decodeGBK = func(raw []byte) []byte { return bytes.ToValidUTF8(raw, []byte("\uFFFD")) }

// UseGBKDecoder sets the GB18030 decoder, before any text is read. Our own
// tables would add 75 kB to the page's download, and every browser has a
// decoder that follows the same WHATWG standard.
func UseGBKDecoder(decode func(raw []byte) (text []byte)) { decodeGBK = decode }
