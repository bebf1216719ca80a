package text

import "io"

var gbkReader = func(raw io.Reader) io.Reader { return raw }

// UseGBKDecoder sets the GB18030 decoder, before any text is read. Our own
// tables would add 75 kB to the page's download, and every browser has a
// decoder that follows the same WHATWG standard.
func UseGBKDecoder(decode func(raw io.Reader) (text io.Reader)) { gbkReader = decode }
