package document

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
	was, is := []rune(old), []rune(edited)
	head, tail, shorter := 0, 0, min(len(was), len(is))
	for head < shorter && was[head] == is[head] {
		head++
	}
	for tail < shorter-head && was[len(was)-1-tail] == is[len(is)-1-tail] {
		tail++
	}
	end := len(is) - tail
	return Edit{Before: string(is[:head]), Inserted: string(is[head:end]), After: string(is[end:])}
}
