package text

import "cardtable/app/internal/core/i18n"

// A Severity says what a diagnostic means for the answer.
type Severity uint8

// The severities, gravest first.
const (
	Error   Severity = iota // there is no answer
	Warning                 // there is an answer, which may not be the one wanted
	Note                    // the input was repaired
)

// String returns the word that scripts match, whatever the language.
func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// A Diagnostic is one thing said about the input.
type Diagnostic struct {
	Severity Severity
	Range
	Message i18n.Message
	// Others are the further places that the message names.
	Others []Range
	// Case is the case that the message is about, from 1, or 0.
	Case int
	// Excerpt is the line round From, for when the text is not on display.
	Excerpt string
}

// At is a span that, as an argument of a diagnostic, stands for its position.
type At Span

// InCase is a case's number, from 1. As an argument of a diagnostic it also
// says which case that is about.
type InCase int

// A Repair is something that a judge would not forgive, and what we do about it.
type Repair struct {
	Found, Done i18n.Text
}
