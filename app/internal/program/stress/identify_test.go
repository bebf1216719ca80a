package stress

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/core/puzzle"
)

func TestThePuzzleIsTheOneThatAllProgramsAreFor(t *testing.T) {
	list := newPuzzle("list", func(n numbers) string { return strings.Repeat("x\n", len(n)) })
	count := newPuzzle("count", func(n numbers) string { return fmt.Sprintln(len(n)) })
	for _, tc := range []struct {
		bodies      []string
		named, want *puzzle.Puzzle
	}{
		{[]string{add}, list, sum},
		{[]string{"seq 3"}, sum, list},
		{[]string{"yes x"}, sum, list},
		{[]string{"echo 0"}, list, list},
		{[]string{"echo 0"}, nil, nil},
		{[]string{"true"}, nil, nil},
		{[]string{"true", "echo 0", "true", add}, nil, sum},
		{[]string{add, add, add, "seq 3"}, nil, nil},
		{nil, nil, nil},
	} {
		var clues []Clue
		for _, body := range tc.bodies {
			clues = append(clues, Clue{script(t, body), []*puzzle.Puzzle{tc.named}})
		}
		got, err := Identify(t.Context(), clues, []*puzzle.Puzzle{sum, list, count}, time.Minute)
		must(t, err)
		if got != tc.want {
			t.Errorf("%q: got %v, want %v", tc.bodies, got, tc.want)
		}
	}
}
