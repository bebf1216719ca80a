package paste

import (
	"cmp"
	"slices"

	"cardtable/app/internal/i18n"
)

// A Severity says what a diagnostic means for the answer.
type Severity uint8

// The severities, gravest first.
const (
	Error   Severity = iota // there is no answer
	Warning                 // the input breaks the statement but has an answer
	Note                    // the input was repaired
)

// String returns the word that scripts match, whatever the language.
func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// A Diagnostic is one thing said about the input.
type Diagnostic struct {
	Severity Severity
	// From and To bound the text concerned. To is the first place after it.
	From, To Position
	Message  i18n.Message
	// Excerpt is the line round From, for when the text is not on display.
	Excerpt string
}

// MaxListed is how many errors, and how many warnings, are listed.
const MaxListed = 20

// A Repair is something that a judge would not forgive, and what we do about it.
type Repair struct {
	Found, Done i18n.Text
}

type forgiven struct {
	start int // in the folded text
	Diagnostic
}

var (
	repaired      = i18n.Text{EN: "{0}; {1}", ZH: "{0}；{1}"}
	notAllowed    = i18n.Text{EN: "the judge's exact format does not allow that", ZH: "评测机的标准格式不允许这样"}
	tooManyErrors = i18n.Text{
		EN: "stopped after {0} errors; there are more from here on",
		ZH: "已列出 {0} 个错误，从这里起还有更多",
	}
	tooManyWarnings = i18n.Text{
		EN: "only the first {0} warnings are listed; there are more from here on",
		ZH: "只列出前 {0} 条警告，从这里起还有更多",
	}
)

// Fail reports an error.
func (s *Source) Fail(span Span, message i18n.Message) { s.list(Error, span, message) }

// Warn reports input that breaks the statement and still has an answer.
func (s *Source) Warn(repair *Repair, span Span, args ...any) {
	severity, message := s.describe(Warning, repair, args)
	s.list(severity, span, message)
}

// Forgive notes a repair. Of each kind, only the first in the text is kept.
func (s *Source) Forgive(repair *Repair, span Span, args ...any) {
	if earlier, ok := s.forgiven[repair]; ok && earlier.start <= span.Start {
		return
	}
	severity, message := s.describe(Note, repair, args)
	from, to := s.bounds(span)
	s.forgiven[repair] = forgiven{span.Start, s.diagnostic(severity, from, to, message)}
}

// forgiveFolding is Forgive for characters that may leave no folded trace.
func (s *Source) forgiveFolding(repair *Repair, from, to cursor) {
	if _, ok := s.forgiven[repair]; !ok {
		severity, message := s.describe(Note, repair, []any{Quote(s.text[from.offset:to.offset])})
		s.forgiven[repair] = forgiven{from.folded, s.diagnostic(severity, from, to, message)}
	}
}

// Failed reports whether [Source.Fail] was called.
func (s *Source) Failed() bool { return s.counts[Error] > 0 }

// GaveUp reports whether further errors would go unlisted.
func (s *Source) GaveUp() bool { return s.counts[Error] > MaxListed }

// Diagnostics returns all that was said, gravest first and then in the order
// of the text. Errors hide the repairs, as one slip often looks like several.
func (s *Source) Diagnostics() []Diagnostic {
	all := slices.Clone(s.diagnostics)
	if !s.Failed() {
		for _, f := range s.forgiven {
			all = append(all, f.Diagnostic)
		}
	}
	slices.SortFunc(all, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.From.Line, b.From.Line),
			cmp.Compare(a.From.Column, b.From.Column),
			cmp.Compare(a.Message.Error(), b.Message.Error()),
		)
	})
	return all
}

func (s *Source) describe(severity Severity, repair *Repair, args []any) (Severity, i18n.Message) {
	if s.options.Strict {
		return Error, repaired.With(repair.Found.With(args...), notAllowed)
	}
	return severity, repaired.With(repair.Found.With(args...), repair.Done.With(args...))
}

func (s *Source) list(severity Severity, span Span, message i18n.Message) {
	s.counts[severity]++
	switch count := s.counts[severity]; {
	case count > MaxListed+1:
		return
	case count > MaxListed && severity == Error:
		severity, message = Note, tooManyErrors.With(MaxListed)
	case count > MaxListed:
		severity, message = Note, tooManyWarnings.With(MaxListed)
	}
	from, to := s.bounds(span)
	s.diagnostics = append(s.diagnostics, s.diagnostic(severity, from, to, message))
}

func (s *Source) diagnostic(severity Severity, from, to cursor, message i18n.Message) Diagnostic {
	return Diagnostic{severity, from.Position, to.Position, s.resolve(message), s.excerpt(from.offset)}
}

// resolve replaces the spans and offsets among a message's arguments. That
// costs a search, so it is left until a message is known to be listed.
func (s *Source) resolve(message i18n.Message) i18n.Message {
	args := slices.Clone(message.Args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Span:
			from, to := s.bounds(arg)
			args[i] = Quote(s.text[from.offset:to.offset])
		case At:
			from, _ := s.locate(int(arg))
			args[i] = from.Position
		case i18n.Message:
			args[i] = s.resolve(arg)
		}
	}
	return message.Text.With(args...)
}
