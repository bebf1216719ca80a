package document

import (
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// An Input is a document, and what it was read as.
type Input struct {
	Document
	catalog.Reading
}

// Join adds another input of the same puzzle to this one. Its cases go behind
// the last, as they were written, slips and all. Inputs that are always one
// case are written anew as one. It fails if either text holds no such input.
func (in Input) Join(other Input) (_ Edit, ok bool) {
	if !in.isJoinable() || !other.isJoinable() {
		return Edit{}, false
	}
	if in.Puzzle.CaseName == (i18n.Text{}) {
		if in.Solution == nil || other.Solution == nil {
			return Edit{}, false
		}
		return Edit{Inserted: puzzle.InputText(in.Solution.Append(other.Solution.Input))}, true
	}
	old, added := in.Inputs[in.Choice-1], other.Inputs[other.Choice-1]
	if in.isTerminated() {
		old.To = in.Terminator
		if other.isTerminated() {
			added.To = other.Terminator
		}
	}
	before, cases, after := in.cut(old)
	_, inserted, _ := other.cut(added)
	return Edit{Before: before + endLine(cases), Inserted: endLine(inserted), After: strings.TrimPrefix(after, "\n")}, true
}

func (in Input) isJoinable() bool { return len(in.Inputs) > 0 && !in.Bare }

func (in Input) isTerminated() bool { return in.Terminator != text.Position{} }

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
