package catalog

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/puzzle"
)

func TestTunedPathChangesNothing(t *testing.T) {
	puzzles := rapid.SampledFrom([]*puzzle.Puzzle{nil, bridge, All.ByID("uva555"), counting})
	taken := 0
	rapid.Check(t, func(t *rapid.T) {
		raw := []byte(puzzle.InputText(bridge.Generate(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 3).Draw(t, "deals"))))
		if rapid.Bool().Draw(t, "is damaged") {
			raw[rapid.IntRange(0, len(raw)-1).Draw(t, "offset")] = rapid.SampledFrom([]byte("NSCA2s1# \n\xff")).Draw(t, "byte")
		}
		options := Options{
			Puzzle:    puzzles.Draw(t, "puzzle"),
			Preferred: puzzles.Draw(t, "preferred"),
			Choice:    rapid.IntRange(0, 2).Draw(t, "choice"),
			Strict:    rapid.Bool().Draw(t, "strict"),
		}
		tuned, ok := All.readExact(raw, options)
		if !ok {
			return
		}
		taken++
		general, err := All.ReadWithProgress(raw, options, nil)
		if err != nil || !reflect.DeepEqual(tuned, general) {
			t.Fatalf("tuned:   %+v\ngeneral: %+v, %v", tuned, general, err)
		}
	})
	if taken == 0 {
		t.Error("the tuned path read nothing")
	}
}
