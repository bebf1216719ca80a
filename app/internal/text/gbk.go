package text

import (
	"io"

	"golang.org/x/text/encoding/simplifiedchinese"
)

func gbkReader(raw io.Reader) io.Reader { return simplifiedchinese.GB18030.NewDecoder().Reader(raw) }
