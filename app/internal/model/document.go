package model

import (
	"bytes"
	"io"
	"strings"

	"cardtable/app/internal/persist"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// MaxBoxSize is the most that a text box is given, in bytes. It takes about a
// quarter of a second to lay out that much, or maxBoxLines.
const (
	MaxBoxSize  = 48 << 10
	maxBoxLines = 3000
)

// An origin says where a document came from.
type origin uint8

const (
	typed origin = iota // or pasted
	opened
	sample
	generated
	reported // printed by a program that Cardtable ran, and has reported on
)

// A document is the input, or the user's own output. It never changes.
type document struct {
	origin origin
	// raw is the exact bytes, which a text box would not keep. Those of a very
	// large output stay in its file, and those of a large generated input are
	// never made.
	raw    []byte
	file   File
	name   string         // of an opened file, if known
	recipe persist.Recipe // of a generated input
}

func typedDocument(content string) document { return document{raw: []byte(content)} }

func sampleDocument(in puzzle.Input) document {
	return document{raw: []byte(puzzle.InputText(in)), origin: sample}
}

func documentOf(file File) document {
	if file.Name() == "" {
		return document{file: file}
	}
	return document{origin: opened, file: file, name: file.Name()}
}

// load reads the document's file into memory. It blocks.
func (d document) load() (document, error) {
	raw, err := text.ReadAll(d.file.Open(), d.file.Size())
	d.raw, d.file = raw, nil
	return d, err
}

func (d document) size() int64 {
	if d.file != nil {
		return d.file.Size()
	}
	return int64(len(d.raw))
}

// isAbsent tells an empty text box from an empty file, which is worth a verdict.
func (d document) isAbsent() bool { return d.size() == 0 && d.origin == typed }

// isOwn reports whether the user gave the text, and we could not make it again.
func (d document) isOwn() bool { return !d.isAbsent() && d.origin != sample && d.origin != generated }

func (d document) equal(other document) bool {
	sameSource := d.file == other.file && d.recipe == other.recipe
	return sameSource && d.isAbsent() == other.isAbsent() && bytes.Equal(d.raw, other.raw)
}

// isOnlyARecipe reports whether the document is a generated input without its text.
func (d document) isOnlyARecipe() bool { return d.origin == generated && d.raw == nil }

// isLarge reports whether the document is too much for a text box, and so for
// work that does not give way to the user.
func (d document) isLarge() bool {
	if d.size() > MaxBoxSize || d.isOnlyARecipe() {
		return true
	}
	return max(bytes.Count(d.raw, []byte("\n")), bytes.Count(d.raw, []byte("\r"))) > maxBoxLines
}

func (d document) isInBox() bool {
	return d.file == nil && !d.isLarge() && text.CheckIsText(d.raw) == nil
}

func (d document) open() io.Reader {
	if d.file != nil {
		return d.file.Open()
	}
	return bytes.NewReader(d.raw)
}

// boxText returns what the document's text box shows.
func (d document) boxText() string {
	if !d.isInBox() {
		return ""
	}
	decoded, _ := text.Decode(d.raw)
	return asInBox(decoded)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// asInBox does to a text what a text box would.
func asInBox(decoded []byte) string { return lineEnds.Replace(string(bytes.Runes(decoded))) }
