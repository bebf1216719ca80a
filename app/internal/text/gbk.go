//go:build !js

package text

import (
	"io"

	"golang.org/x/text/encoding/simplifiedchinese"
)

func gbkReader(raw io.Reader) io.Reader { return simplifiedchinese.GB18030.NewDecoder().Reader(raw) }

// UseGBKDecoder does nothing here. See its twin for js.
func UseGBKDecoder(func(raw io.Reader) (text io.Reader)) {}
