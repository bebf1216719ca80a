package document

import "unicode/utf8"

// An Edit is a box's text after a change. Inserted is what came in one piece,
// by a paste, a drop or a phone's keyboard. After a key it is empty, and the
// text is split at the caret.
type Edit struct {
	Before, Inserted, After string
	// OverSelection is set if Inserted took the place of selected text.
	OverSelection bool
	// Deletes is set if a key has only removed text.
	Deletes bool
}

// Text returns the box's whole text.
func (e Edit) Text() string { return e.Before + e.Inserted + e.After }

// FillsBox reports whether the box holds nothing but what was inserted.
func (e Edit) FillsBox() bool { return e.Before == "" && e.After == "" }

// Between returns the smallest edit that turns one text into another.
func Between(old, edited string) Edit {
	head, tail, shorter := 0, 0, min(len(old), len(edited))
	for head < shorter && old[head] == edited[head] {
		head++
	}
	for head > 0 && head < len(edited) && !utf8.RuneStart(edited[head]) {
		head--
	}
	for tail < shorter-head && old[len(old)-1-tail] == edited[len(edited)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(edited[len(edited)-tail]) {
		tail--
	}
	end := len(edited) - tail
	return Edit{Before: edited[:head], Inserted: edited[head:end], After: edited[end:]}
}
