package document

import (
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// A Read is a document, and what it was read as.
type Read struct {
	Document
	catalog.Reading
}

// Join adds another input of the same puzzle to this one. Its cases go behind
// the last, as they were written, slips and all. Inputs that are always one
// case are written anew as one. It fails if either text holds no such input.
func (r Read) Join(other Read) (_ Edit, ok bool) {
	if !r.isJoinable() || !other.isJoinable() {
		return Edit{}, false
	}
	if r.Puzzle.CaseName == (i18n.Text{}) {
		if r.Solution == nil || other.Solution == nil {
			return Edit{}, false
		}
		return Edit{Inserted: puzzle.InputText(r.Solution.Append(other.Solution.Input))}, true
	}
	old, added := r.Inputs[r.Choice-1], other.Inputs[other.Choice-1]
	if r.isTerminated() {
		old.To = r.Terminator
		if other.isTerminated() {
			added.To = other.Terminator
		}
	}
	before, cases, after := r.cut(old)
	_, inserted, _ := other.cut(added)
	return Edit{Before: before + endLine(cases), Inserted: endLine(inserted), After: strings.TrimPrefix(after, "\n")}, true
}

func (r Read) isJoinable() bool { return len(r.Inputs) > 0 && !r.Bare }

func (r Read) isTerminated() bool { return r.Terminator != text.Position{} }

// cut splits the text round a range.
func (d Document) cut(r text.Range) (before, within, after string) {
	decoded, _ := text.Decode(d.Raw)
	from, to := text.Offset(decoded, r.From), text.Offset(decoded, r.To)
	return asInBox(decoded[:from]), asInBox(decoded[from:to]), asInBox(decoded[to:])
}

func endLine(lines string) string {
	if lines == "" || strings.HasSuffix(lines, "\n") {
		return lines
	}
	return lines + "\n"
}
