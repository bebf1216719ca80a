package keep

import "encoding/json"

// History is what Undo and Redo bring back, the nearest last.
type History struct {
	Undo []Work `json:"undo,omitempty"`
	Redo []Work `json:"redo,omitempty"`
	// Dropped is set if there was more, which was too large to keep.
	Dropped bool `json:"dropped,omitempty"`
}

type versionedHistory struct {
	Version int `json:"version"`
	History
}

// Encode returns the history as it is stored.
func (h History) Encode() string {
	encoded, _ := json.Marshal(versionedHistory{version, h}) // strings and numbers cannot fail
	return string(encoded)
}

// DecodeHistory reads a stored history. One that cannot be read counts as dropped.
func DecodeHistory(stored string) History {
	var v versionedHistory
	if err := json.Unmarshal([]byte(stored), &v); err != nil || v.Version != version {
		return History{Dropped: stored != ""}
	}
	return v.History
}
