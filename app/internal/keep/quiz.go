package keep

import "encoding/json"

// A Quiz is the rounds of "Test my program" that have been answered.
type Quiz struct {
	Puzzle string `json:"puzzle"`
	Rounds []Work `json:"rounds,omitempty"`
	// Digest is that of the input that the quiz has put on show.
	Digest string `json:"digest"`
}

type versionedQuiz struct {
	Version int `json:"version"`
	Quiz
}

// Encode returns the quiz as it is stored.
func (q Quiz) Encode() string {
	encoded, _ := json.Marshal(versionedQuiz{version, q}) // strings and numbers cannot fail
	return string(encoded)
}

// DecodeQuiz reads a stored quiz. One that cannot be read has no puzzle.
func DecodeQuiz(stored string) Quiz {
	var v versionedQuiz
	if err := json.Unmarshal([]byte(stored), &v); err != nil || v.Version != version {
		return Quiz{}
	}
	return v.Quiz
}
