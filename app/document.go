package app

import (
	"bytes"
	"io"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

// A text box takes about a quarter of a second to lay out more than this.
const (
	maxBoxSize  = 48 << 10
	maxBoxLines = 3000
)

// A document is the input, or the user's own output.
type document struct {
	// raw is the exact bytes, which a text box would not keep. It is nil for an
	// output that is so large that it stays in blob.
	raw  []byte
	blob *browser.Blob
	// held is set if it is too large for its text box, which is then empty.
	held bool
	// origin says where it came from, and is nil if it was typed.
	origin   i18n.Phrase
	fileName string
}

func newDocument(raw []byte, origin i18n.Phrase) document {
	held := len(raw) > maxBoxSize || max(bytes.Count(raw, []byte("\n")), bytes.Count(raw, []byte("\r"))) > maxBoxLines
	if held && origin == nil {
		origin = pastedText
	}
	return document{raw: raw, held: held, origin: origin}
}

func typed(text string) document { return newDocument([]byte(text), nil) }

var (
	pastedText = i18n.Text{EN: "pasted text", ZH: "粘贴的文本"}
	namedFile  = i18n.Text{EN: "file {0}", ZH: "文件 {0}"}
)

func originOf(blob *browser.Blob) i18n.Phrase {
	if blob.Name == "" {
		return pastedText
	}
	return namedFile.With(text.Escape([]byte(blob.Name)))
}

// readDocument blocks.
func readDocument(blob *browser.Blob) (document, error) {
	raw, err := text.ReadAll(blob.Open(), blob.Size)
	d := newDocument(raw, originOf(blob))
	d.fileName = blob.Name
	return d, err
}

func (d document) size() int64 {
	if d.blob != nil {
		return d.blob.Size
	}
	return int64(len(d.raw))
}

// isAbsent tells an empty text box from an empty file, which is worth a verdict.
func (d document) isAbsent() bool { return d.size() == 0 && d.origin == nil }

func (d document) open() io.Reader {
	if d.blob != nil {
		return d.blob.Open()
	}
	return bytes.NewReader(d.raw)
}

func (d document) text() string {
	decoded, _ := text.Decode(d.raw)
	return string(decoded)
}

// boxText returns what the document's text box shows.
func (d document) boxText() string {
	if d.held {
		return ""
	}
	return d.text()
}

func (d document) showIn(box browser.Field) { box.Load(d.boxText()) }
