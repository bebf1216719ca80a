// Package text turns users' bytes into text that a parser can read, and leads
// back from that to the lines and columns that they see.
//
// [Open] decodes the bytes and folds the text: it replaces look-alike characters,
// HTML and unusual line ends with plain ASCII. A parser reads the folded text
// and reports to a [Log], in spans of that text.
package text

import (
	"bytes"
	"io"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
)

// MaxSize is the largest input that is read, in bytes.
const MaxSize = 32 << 20

// ErrTooLarge is the refusal of an input above [MaxSize].
var ErrTooLarge = i18n.Text{
	EN: "the input is larger than the limit of {0} MiB",
	ZH: "输入超过了 {0} MiB 的上限",
}.With(MaxSize >> 20)

// ReadAll reads r to its end, or to one byte past [MaxSize], which is enough to
// refuse it. It makes room for size bytes at once, as growing would double them.
func ReadAll(r io.Reader, size int64) ([]byte, error) {
	buf := bytes.NewBuffer(make([]byte, 0, min(size, MaxSize+1)+bytes.MinRead))
	_, err := buf.ReadFrom(io.LimitReader(r, MaxSize+1))
	return buf.Bytes(), err
}

// A Refusal says why bytes are not read at all.
type Refusal struct{ i18n.Message }

// A Span is a range of bytes in the folded text. As an argument of a
// diagnostic it stands for the user's own text there, quoted.
type Span struct{ Start, End int }

// A Source is one text being read.
type Source struct {
	text        []byte // decoded, otherwise as given
	encoding    string
	folded      []byte
	checkpoints []cursor  // lead from folded back to text
	repairs     []*Repair // the kinds that folding needed

	progress   progress.Func
	nextReport int
	err        error
}

// Open prepares raw for reading, and does not change it. The error is that of
// the progress, or a [Refusal].
func Open(raw []byte, progress progress.Func) (*Source, error) {
	if len(raw) > MaxSize {
		return nil, Refusal{ErrTooLarge}
	}
	if err := CheckIsText(raw); err != nil {
		return nil, err
	}
	s := &Source{progress: progress}
	s.text, s.encoding = Decode(raw)
	s.fold()
	return s, s.err
}

// Folded returns the folded text: printable ASCII, '\n', East Asian letters in
// UTF-8, and the marks of the suits. Folding removes every control character,
// so users cannot forge a mark.
func (s *Source) Folded() []byte { return s.folded }

// Blank reports whether the text holds nothing but white space.
func (s *Source) Blank() bool { return len(bytes.TrimSpace(s.folded)) == 0 }

const progressStep = 64 << 10

// ReportProgress says that a pass over the text has come to an offset. It is
// cheap to call often: the progress hears only of a move by a whole step, or of a
// new pass. It reports whether to go on; if not, [Source.Err] says why.
func (s *Source) ReportProgress(offset int) bool {
	if offset >= s.nextReport || offset < s.nextReport-2*progressStep {
		s.report(offset)
	}
	return s.err == nil
}

func (s *Source) report(offset int) {
	s.nextReport = offset + progressStep
	if s.err == nil {
		s.err = s.progress.Tell(offset, len(s.text))
	}
}

// Err returns the error with which the progress stopped the reading, if it has.
func (s *Source) Err() error { return s.err }
