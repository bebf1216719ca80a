package text

import (
	"cmp"
	"slices"

	"cardtable/app/internal/core/i18n"
)

// MaxListed is how many errors, and how many warnings, are listed.
const MaxListed = 20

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

// A Log collects the errors, warnings and notes about one input. Positions are
// worked out only by [Log.Diagnostics], so a log that is thrown away costs
// little. The zero Log is empty.
type Log struct {
	listed, notes []entry
	counts        [Warning + 1]int
}

type entry struct {
	severity Severity
	span     Span
	message  i18n.Message // what was found
	repair   *Repair      // nil for an error
	// exact is set for characters that leave no trace in the folded text.
	exact *[2]cursor
}

// Fail reports an error.
func (l *Log) Fail(span Span, message i18n.Message) {
	l.list(entry{severity: Error, span: span, message: message})
}

// Warn reports input that has an answer, though perhaps not the one wanted.
func (l *Log) Warn(repair *Repair, span Span, args ...any) {
	l.list(entry{severity: Warning, span: span, message: repair.Found.With(args...), repair: repair})
}

func (l *Log) list(e entry) {
	l.counts[e.severity]++
	switch {
	case l.counts[e.severity] <= MaxListed:
		l.listed = append(l.listed, e)
	case l.counts[e.severity] == MaxListed+1:
		more := [...]i18n.Text{Error: tooManyErrors, Warning: tooManyWarnings}[e.severity]
		l.listed = append(l.listed, entry{severity: Note, span: e.span, message: more.With(MaxListed)})
	}
}

// NoteRepair notes a repair. Of each kind, only the first in the text is kept.
func (l *Log) NoteRepair(repair *Repair, span Span, args ...any) {
	if !l.HasNoted(repair, span.Start) {
		l.notes = slices.DeleteFunc(l.notes, func(e entry) bool { return e.repair == repair })
		message := repair.Found.With(args...)
		l.notes = append(l.notes, entry{severity: Note, span: span, message: message, repair: repair})
	}
}

// HasNoted reports whether a repair was noted at or before an offset. It
// spares hot loops the cost of building arguments for [Log.NoteRepair].
func (l *Log) HasNoted(repair *Repair, offset int) bool {
	for i := range l.notes {
		if l.notes[i].repair == repair {
			return l.notes[i].span.Start <= offset
		}
	}
	return false
}

// Failed reports whether [Log.Fail] was called.
func (l *Log) Failed() bool { return l.counts[Error] > 0 }

// IsFull reports whether further errors would go unlisted.
func (l *Log) IsFull() bool { return l.counts[Error] > MaxListed }

// HasEnoughWarnings reports whether further warnings would go unlisted.
func (l *Log) HasEnoughWarnings() bool { return l.counts[Warning] > MaxListed }

// Diagnostics returns all that was said about s, gravest first and then in the
// order of the text. Errors hide the repairs, as one typo often looks like
// several. With strict, every repair and warning is an error.
func (l *Log) Diagnostics(s *Source, strict bool) []Diagnostic {
	entries := l.listed
	if !l.Failed() {
		entries = slices.Concat(entries, l.notes)
	}
	var all []Diagnostic
	for _, e := range entries {
		all = append(all, e.diagnostic(s, strict))
	}
	slices.SortStableFunc(all, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.From.Line, b.From.Line),
			cmp.Compare(a.From.Column, b.From.Column),
		)
	})
	return all
}

func (e entry) diagnostic(s *Source, strict bool) Diagnostic {
	from, to := s.bounds(e.span)
	if e.exact != nil {
		from, to = e.exact[0], e.exact[1]
	}
	d := Diagnostic{Severity: e.severity, Range: Range{from.Position, to.Position}, Excerpt: s.excerpt(from.offset)}
	found := d.resolve(s, e.message)
	switch {
	case e.repair == nil:
		d.Message = found
	case strict:
		d.Severity, d.Message = Error, repaired.With(found, notAllowed)
	default:
		d.Message = repaired.With(found, e.repair.Done.With(found.Args...))
	}
	return d
}

// resolve replaces the spans among a message's arguments. That costs a search,
// so it is left until a message is known to be shown.
func (d *Diagnostic) resolve(s *Source, message i18n.Message) i18n.Message {
	args := slices.Clone(message.Args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Span:
			args[i] = s.Quote(arg)
		case At:
			other := s.Range(Span(arg))
			args[i] = other.From
			d.Others = append(d.Others, other)
		case InCase:
			d.Case = int(arg)
		case i18n.Message:
			args[i] = d.resolve(s, arg)
		}
	}
	return message.Text.With(args...)
}
