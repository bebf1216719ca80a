//go:build !js

package text

import "golang.org/x/text/encoding/simplifiedchinese"

func decodeGBK(raw []byte) []byte {
	// The decoder replaces what it cannot read, and so never fails.
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(raw)
	return text
}

// UseGBKDecoder does nothing here. See its twin for js.
func UseGBKDecoder(func(raw []byte) (text []byte)) {}
