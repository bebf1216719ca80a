package persist

import (
	"encoding/base64"
	"unicode/utf8"
)

// Work is a case that a user is working on.
type Work struct {
	Input  string `json:"input,omitempty"`
	Puzzle string `json:"puzzle,omitempty"`
	// Output is the user's own output.
	Output string `json:"mine,omitempty"`

	// These stand for Input and Output, in base64, where JSON cannot hold their
	// bytes. A verdict depends on them.
	InputBase64  string `json:"input_base64,omitempty"`
	OutputBase64 string `json:"mine_base64,omitempty"`
	// OutputIsFile tells an empty output from none.
	OutputIsFile bool `json:"mine_is_file,omitempty"`
	// Reported is set if Cardtable ran the program itself. Its report has more
	// evidence than this one output, so the page names no cause of its own.
	Reported bool `json:"reported,omitempty"`
	// OutputFor is the digest of the input that Output was given for. Empty means Input.
	OutputFor string `json:"mine_for,omitempty"`
	// Choice picks one of several inputs in the text, from 1.
	Choice int `json:"choice,omitempty"`
	// ReadAs is the puzzle that was chosen for cards which could be another's as well.
	ReadAs string `json:"read_as,omitempty"`
	// Recipe is set if the input was generated. Input may then be left out.
	Recipe Recipe `json:"recipe,omitzero"`
	// Link is the fragment of the share link that this work started from, if any.
	Link string `json:"link,omitempty"`
	// Case is the case on the table, from 0.
	Case int `json:"case,omitempty"`
	// Shown, in a history, is the puzzle that was on show. Earlier releases wrote neither it nor Puzzle there.
	Shown string `json:"shown,omitempty"`
	// Quiz is set if the user's program is being tested.
	Quiz *Quiz `json:"quiz,omitempty"`
}

// A Recipe is what it takes to generate an input again.
type Recipe struct {
	Puzzle string `json:"puzzle"`
	Seed   uint64 `json:"seed,string"`
	Size   int    `json:"size"`
}

// A Quiz is the rounds of "Test my program" that have been answered.
type Quiz struct {
	Puzzle string `json:"puzzle"`
	Rounds []Work `json:"rounds,omitempty"`
	// Digest is that of the input that the quiz has put on show. It is empty while the quiz waits.
	Digest string `json:"digest"`
}

// SetInput sets the input's exact bytes.
func (w *Work) SetInput(raw []byte) { w.Input, w.InputBase64 = encode(raw) }

// SetOutput sets the exact bytes of the user's output.
func (w *Work) SetOutput(raw []byte) { w.Output, w.OutputBase64 = encode(raw) }

// RawInput returns the input's exact bytes.
func (w Work) RawInput() []byte { return decode(w.Input, w.InputBase64) }

// RawOutput returns the exact bytes of the user's output.
func (w Work) RawOutput() []byte { return decode(w.Output, w.OutputBase64) }

// Size returns the bytes of all the work's texts.
func (w Work) Size() int {
	size := len(w.RawInput()) + len(w.RawOutput()) + len(w.Link)
	if w.Quiz != nil {
		for _, round := range w.Quiz.Rounds {
			size += round.Size()
		}
	}
	return size
}

func encode(raw []byte) (text, inBase64 string) {
	if utf8.Valid(raw) {
		return string(raw), ""
	}
	return "", base64.StdEncoding.EncodeToString(raw)
}

func decode(text, inBase64 string) []byte {
	if raw, err := base64.StdEncoding.DecodeString(inBase64); err == nil && len(raw) > 0 {
		return raw
	}
	return []byte(text)
}
