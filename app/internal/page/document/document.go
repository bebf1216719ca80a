// Package document holds a text that the user gave to the page. It reads that
// as an input, and says how much of it a text box can show.
package document

import (
	"bytes"
	"io"
	"strings"

	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// MaxBoxSize is the most that a text box is given, in bytes. It takes about a
// quarter of a second to lay out that much, or maxBoxLines.
const (
	MaxBoxSize  = 48 << 10
	maxBoxLines = 3000
)

// A File is bytes that the browser holds: a file, or a large paste.
type File interface {
	// Name is empty for a paste.
	Name() string
	Size() int64
	// Open returns a reader whose Read blocks.
	Open() io.Reader
}

// An Origin says where a document came from.
type Origin uint8

// The origins.
const (
	Typed Origin = iota // or pasted
	Opened
	Sample
	Generated
	Reported // printed by a program that Cardtable ran, and has reported on
)

// A Document is the input, or the user's own output. It never changes.
type Document struct {
	Origin Origin
	// Raw is the exact bytes, which a text box would not keep. Those of a very
	// large output stay in its file, and those of a large generated input are
	// never made.
	Raw    []byte
	File   File
	Name   string         // of an opened file, if known
	Recipe persist.Recipe // of a generated input
}

// FromText returns a text that was typed or pasted.
func FromText(content string) Document { return Document{Raw: []byte(content)} }

// FromInput returns an input that the page gives, in the judge's format.
func FromInput(in puzzle.Input) Document {
	return Document{Raw: []byte(puzzle.InputText(in)), Origin: Sample}
}

// Generate returns random input. Of one that no box could show it holds only the recipe.
func Generate(p *puzzle.Puzzle, recipe persist.Recipe) Document {
	d := Document{Origin: Generated, Recipe: recipe}
	if recipe.Size <= maxBoxLines {
		d.Raw = []byte(puzzle.InputText(p.Generate(recipe.Seed, recipe.Size)))
	}
	return d
}

// Of returns a file as a document that is not loaded yet.
func Of(file File) Document {
	if file.Name() == "" {
		return Document{File: file}
	}
	return Document{Origin: Opened, File: file, Name: file.Name()}
}

// Load reads the document's file into memory. It blocks.
func (d Document) Load() (Document, error) {
	raw, err := text.ReadAll(d.File.Open(), d.File.Size())
	d.Raw, d.File = raw, nil
	return d, err
}

// Size returns the length of the text in bytes.
func (d Document) Size() int64 {
	if d.File != nil {
		return d.File.Size()
	}
	return int64(len(d.Raw))
}

// IsAbsent tells an empty text box from an empty file, which is worth a verdict.
func (d Document) IsAbsent() bool { return d.Size() == 0 && d.Origin == Typed }

// IsOwn reports whether the user gave the text, and we could not make it again.
func (d Document) IsOwn() bool { return !d.IsAbsent() && d.Origin != Sample && d.Origin != Generated }

// Equal reports whether two documents hold the same.
func (d Document) Equal(other Document) bool {
	sameSource := d.File == other.File && d.Recipe == other.Recipe
	return sameSource && d.IsAbsent() == other.IsAbsent() && bytes.Equal(d.Raw, other.Raw)
}

// IsOnlyARecipe reports whether the document is a generated input without its text.
func (d Document) IsOnlyARecipe() bool { return d.Origin == Generated && d.Raw == nil }

// IsLarge reports whether the document is too much for a text box, and so for
// work that does not give way to the user.
func (d Document) IsLarge() bool {
	if d.Size() > MaxBoxSize || d.IsOnlyARecipe() {
		return true
	}
	return max(bytes.Count(d.Raw, []byte("\n")), bytes.Count(d.Raw, []byte("\r"))) > maxBoxLines
}

// IsInBox reports whether a text box shows the document.
func (d Document) IsInBox() bool {
	return d.File == nil && !d.IsLarge() && text.CheckIsText(d.Raw) == nil
}

// Open returns a reader of the exact bytes, which blocks if they are in a file.
func (d Document) Open() io.Reader {
	if d.File != nil {
		return d.File.Open()
	}
	return bytes.NewReader(d.Raw)
}

// BoxText returns what the document's text box shows.
func (d Document) BoxText() string {
	if !d.IsInBox() {
		return ""
	}
	decoded, _ := text.Decode(d.Raw)
	return asInBox(decoded)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// asInBox does to a text what a text box would.
func asInBox(decoded []byte) string { return lineEnds.Replace(string(bytes.Runes(decoded))) }
