package persist

import "encoding/json"

// A Quiz is the rounds of "Test my program" that have been answered.
type Quiz struct {
	Puzzle string `json:"puzzle"`
	Rounds []Work `json:"rounds,omitempty"`
	// Digest is that of the input that the quiz has put on show. It is empty while the quiz waits.
	Digest string `json:"digest"`
}

// DecodeQuiz reads a quiz that an earlier release stored apart from the [Work].
// One that cannot be read has no puzzle.
func DecodeQuiz(stored string) Quiz {
	var v struct {
		Version int `json:"version"`
		Quiz
	}
	if json.Unmarshal([]byte(stored), &v) != nil || v.Version != version {
		return Quiz{}
	}
	return v.Quiz
}
