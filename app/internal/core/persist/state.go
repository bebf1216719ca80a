// Package persist defines what outlives a visit: the stored state and share links.
//
// Both carry a version. What a release has written must open in every later
// one, so a change of meaning needs a new version and a migration. A field
// whose absence means what it always did needs neither.
package persist

import (
	"encoding/json"

	"cardtable/app/internal/core/i18n"
)

const version = 1

// MaxText is the most text that is stored or shared, in bytes. Browsers give a
// site about 5 MB.
const MaxText = 1 << 20

// The errors of [Decode].
var (
	ErrDamagedState = i18n.Text{
		EN: "What was saved in this browser is damaged and could not be restored.",
		ZH: "浏览器里保存的内容已损坏，无法恢复。",
	}.With()
	ErrNewerState = i18n.Text{
		EN: "What was saved in this browser comes from a newer Cardtable. Reload while online to update.",
		ZH: "浏览器里的内容是新版 Cardtable 保存的，请联网后刷新页面。",
	}.With()
)

// State is what a reload keeps.
type State struct {
	// Lang and Untouched are only read: the language has a key of its own, and
	// the opening sample is stored like any input.
	Lang string `json:"lang,omitempty"`
	Work
	// Untouched is set if the input is still the opening sample.
	Untouched bool `json:"untouched,omitempty"`
	// Dropped is set if the input was too large to keep.
	Dropped bool `json:"dropped,omitempty"`
	// OutputDropped is the same for the output.
	OutputDropped bool `json:"mine_dropped,omitempty"`
	// TypedSeed is what the generator's field for the seed holds.
	TypedSeed string `json:"typed_seed,omitempty"`
}

// InputPart returns the input's text, or its recipe. A user's work is stored in three such parts.
func (s State) InputPart() State {
	return State{Work: Work{Input: s.Input, InputBase64: s.InputBase64, Recipe: s.Recipe}, Dropped: s.Dropped}
}

// OutputPart returns the user's output, and which input it is for.
func (s State) OutputPart() State {
	output := Work{Output: s.Output, OutputBase64: s.OutputBase64, OutputIsFile: s.OutputIsFile, Reported: s.Reported, OutputFor: s.OutputFor}
	return State{Work: output, OutputDropped: s.OutputDropped}
}

// ViewPart returns how the input is read and shown.
func (s State) ViewPart() State {
	return State{Work: Work{Puzzle: s.Puzzle, Choice: s.Choice, ReadAs: s.ReadAs, Case: s.Case}}
}

type versioned struct {
	Version int `json:"version"`
	State
}

// Encode returns the state as it is stored.
func (s State) Encode() string { return toJSON(versioned{version, s}) }

func toJSON(value any) string {
	encoded, _ := json.Marshal(value) // strings and numbers cannot fail
	return string(encoded)
}

// Decode reads a stored state.
func Decode(stored string) (State, error) {
	var v versioned
	err := json.Unmarshal([]byte(stored), &v)
	switch {
	case v.Version > version:
		return State{}, ErrNewerState
	case err != nil || v.Version != version:
		return State{}, ErrDamagedState
	}
	return v.State, nil
}

// History is what Undo and Redo bring back, the nearest last.
type History struct {
	Version int    `json:"version"`
	Undo    []Work `json:"undo,omitempty"`
	Redo    []Work `json:"redo,omitempty"`
}

// Encode returns the history as it is stored.
func (h History) Encode() string {
	h.Version = version
	return toJSON(h)
}

// DecodeHistory reads a stored history. One that cannot be read is empty.
func DecodeHistory(stored string) (h History) {
	if json.Unmarshal([]byte(stored), &h) != nil || h.Version != version {
		return History{}
	}
	return h
}

// DecodeQuiz reads a quiz that an earlier release stored apart from the [Work], always
// in version 1. One that cannot be read has no puzzle.
func DecodeQuiz(stored string) (q Quiz) {
	if json.Unmarshal([]byte(stored), &q) != nil {
		return Quiz{}
	}
	return q
}
