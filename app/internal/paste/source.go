// Package paste reads text as people paste and save it.
//
// [Open] prepares a text in four linear passes: it decodes the bytes, folds
// look-alike characters to ASCII, masks what a page puts round a sample, and
// picks the sample out. A puzzle then reads [Tokens] and reports to the
// [Source], which turns places in the folded text into lines and columns of
// the text as it was given.
package paste

import (
	"bytes"
	"io"

	"cardtable/app/internal/i18n"
)

// MaxSize is the largest input that is read, in bytes.
const MaxSize = 32 << 20

// ErrTooLarge is the refusal of an input above [MaxSize].
var ErrTooLarge = i18n.Text{
	EN: "the input is larger than the limit of {0} MiB",
	ZH: "输入超过了 {0} MiB 的上限",
}.With(MaxSize >> 20)

// ReadAll reads r to its end, or to one byte past [MaxSize], which is enough
// to refuse it. sizeHint, which may be 0, saves growing the buffer.
func ReadAll(r io.Reader, sizeHint int64) ([]byte, error) {
	r = io.LimitReader(r, MaxSize+1)
	if sizeHint <= 0 {
		return io.ReadAll(r)
	}
	buf := bytes.NewBuffer(make([]byte, 0, min(sizeHint, MaxSize+1)+bytes.MinRead))
	_, err := buf.ReadFrom(r)
	return buf.Bytes(), err
}

// Progress is told, every few milliseconds of long work, how far the current
// pass has come. It may block, which is how the page stays responsive.
type Progress func(done, total int)

// Tell calls p unless it is nil.
func (p Progress) Tell(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// Step is Tell for a loop of short steps: it passes on only one in many.
func (p Progress) Step(done, total int) {
	if done%1024 == 1023 {
		p.Tell(done, total)
	}
}

// Options say how to read a text.
type Options struct {
	// Strict turns every repair and warning into an error.
	Strict   bool
	Progress Progress
}

// A Span is a range of bytes in the folded text. As an argument of a
// diagnostic it stands for the user's own text there, quoted.
type Span struct{ Start, End int }

// A Source is one text being read, and all that has been said about it.
type Source struct {
	options Options

	text        []byte   // decoded, otherwise as given
	folded      []byte   // what the tokens are read from
	checkpoints []cursor // lead from folded back to text
	sample      Span     // the part of folded that is the input

	diagnostics []Diagnostic
	counts      [Note + 1]int
	forgiven    map[*Repair]forgiven
	noticed     quirks
	nextReport  int
}

// Open prepares raw for reading.
func Open(raw []byte, options Options) *Source {
	s := &Source{options: options, forgiven: map[*Repair]forgiven{}}
	var encoding string
	s.text, encoding = decode(raw, options.Progress)
	s.fold()
	if encoding != "" {
		s.Forgive(&otherEncoding, Span{}, encoding)
	}
	s.sample = Span{0, len(s.folded)}
	if hasHeadings := s.mask(); hasHeadings {
		s.pickSample()
	}
	return s
}

// Blank reports whether the text holds nothing but white space.
func (s *Source) Blank() bool { return len(bytes.TrimSpace(s.folded)) == 0 }

const progressStep = 64 << 10

// reached reports progress whenever a pass has moved on by a step, or a new
// pass has begun.
func (s *Source) reached(offset, total int) {
	if offset >= s.nextReport || offset < s.nextReport-2*progressStep {
		s.nextReport = offset + progressStep
		s.options.Progress.Tell(offset, total)
	}
}

// Sample returns the part of the text that is taken for the input.
func (s *Source) Sample() Span { return s.sample }
