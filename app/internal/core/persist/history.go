package persist

import "encoding/json"

// History is what Undo and Redo bring back, the nearest last.
type History struct {
	Version int    `json:"version"`
	Undo    []Work `json:"undo,omitempty"`
	Redo    []Work `json:"redo,omitempty"`
	// Dropped is set if there was more, which was too large to keep.
	Dropped bool `json:"dropped,omitempty"`
}

// Encode returns the history as it is stored.
func (h History) Encode() string {
	h.Version = version
	return toJSON(h)
}

// DecodeHistory reads a stored history. One that cannot be read counts as dropped.
func DecodeHistory(stored string) (h History) {
	if json.Unmarshal([]byte(stored), &h) != nil || h.Version != version {
		return History{Dropped: stored != ""}
	}
	return h
}
