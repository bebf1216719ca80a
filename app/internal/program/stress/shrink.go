package stress

import (
	"math/bits"
	"slices"
)

// shrink returns few of the parts 0 to size-1, at least one, that still fail.
// It drops ever smaller runs of parts, and then tries every subset if few are left.
func shrink(size int, fails func(parts []int) bool) []int {
	parts := make([]int, size)
	for i := range parts {
		parts[i] = i
	}
	for length := size / 2; length >= 1; {
		before := len(parts)
		for start := 0; start < len(parts) && len(parts) > 1; {
			rest := slices.Concat(parts[:start], parts[min(start+length, len(parts)):])
			if len(rest) > 0 && fails(rest) {
				parts = rest
			} else {
				start += length
			}
		}
		if length > 1 || len(parts) == before {
			length /= 2
		}
	}
	return smallestSubset(parts, fails)
}

// smallestSubset finds the failures that need two parts to go at once.
func smallestSubset(parts []int, fails func(parts []int) bool) []int {
	const maxParts = 7 // which have 128 subsets
	if len(parts) > maxParts {
		return parts
	}
	for count := 1; count < len(parts)-1; count++ {
		for mask := range uint(1) << len(parts) {
			if bits.OnesCount(mask) == count && fails(subset(parts, mask)) {
				return subset(parts, mask)
			}
		}
	}
	return parts
}

// subset returns the items whose bits are set in mask.
func subset[T any](items []T, mask uint) (chosen []T) {
	for i, item := range items {
		if mask&(1<<i) != 0 {
			chosen = append(chosen, item)
		}
	}
	return chosen
}
