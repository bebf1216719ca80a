package catalog

import (
	"bytes"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

var (
	notExact = i18n.Text{
		EN: "the text leaves the judge's exact format here; expected {0}",
		ZH: "从这里起与评测机的标准格式不符，这里应该是{0}",
	}
	endOfInput = i18n.Text{EN: "the end of the input", ZH: "输入的结尾"}
)

// checkExact reports what is too slight to count as a repair, such as a missing
// last line end, and yet keeps raw from being the exact format.
func checkExact(raw []byte, in puzzle.Input) []text.Diagnostic {
	clean := bytes.NewBuffer(make([]byte, 0, len(raw)+len("\n")))
	_ = in.WriteInput(clean) // a Buffer does not fail
	want, same := clean.Bytes(), 0
	if bytes.Equal(raw, want) {
		return nil
	}
	for same < min(len(raw), len(want)) && raw[same] == want[same] {
		same++
	}
	var expected any = endOfInput
	if same < len(want) {
		expected = text.Quote(want[same : same+1])
	}
	return errorAt(text.End(raw[:same]), notExact.With(expected))
}
