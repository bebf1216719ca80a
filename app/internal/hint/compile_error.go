package hint

import (
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/run"
)

// OfCompileError returns the hints on a source that does not compile.
func OfCompileError(e *run.CompileError) []Hint {
	return []Hint{{Line: e.Line, Message: i18n.Text{EN: "{0}", ZH: "{0}"}.With(e.Message)}}
}
