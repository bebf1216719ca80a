package persist

import "encoding/json"

// A Quiz is the rounds of "Test my program" that have been answered.
type Quiz struct {
	Version int    `json:"version"`
	Puzzle  string `json:"puzzle"`
	Rounds  []Work `json:"rounds,omitempty"`
	// Digest is that of the input that the quiz has put on show.
	Digest string `json:"digest"`
}

// Encode returns the quiz as it is stored.
func (q Quiz) Encode() string {
	q.Version = version
	return toJSON(q)
}

// DecodeQuiz reads a stored quiz. One that cannot be read has no puzzle.
func DecodeQuiz(stored string) (q Quiz) {
	if json.Unmarshal([]byte(stored), &q) != nil || q.Version != version {
		return Quiz{}
	}
	return q
}
