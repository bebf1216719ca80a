package persist

import "encoding/json"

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
