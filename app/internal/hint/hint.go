// Package hint finds the lines of a failing program that are worth a look. It
// reads what the compiler, the checked build and Python say, and explains each
// finding in one plain sentence.
//
// A hint is a lead and no proof. Causes, which running the program confirms, are
// the work of package stress.
package hint

import "cardtable/app/internal/i18n"

// A Hint is a lead to a mistake in a source.
type Hint struct {
	// Line is counted from 1. It is 0 if the hint is about no one line.
	Line int
	// Message does not repeat the line's number or its code.
	Message i18n.Phrase
	// RepeatsCause is set if a cause says the same of the same line.
	RepeatsCause bool
}
