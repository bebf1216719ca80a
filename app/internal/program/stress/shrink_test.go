package stress

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestShrinkKeepsJustTheCulprits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 300).Draw(t, "size")
		culprits := rapid.SliceOfNDistinct(rapid.IntRange(0, size-1), 1, 5, rapid.ID).Draw(t, "culprits")
		slices.Sort(culprits)
		got := shrink(size, func(parts []int) bool {
			return !slices.ContainsFunc(culprits, func(culprit int) bool { return !slices.Contains(parts, culprit) })
		})
		if !slices.Equal(got, culprits) {
			t.Fatalf("shrunk to %v, want %v", got, culprits)
		}
	})
}
