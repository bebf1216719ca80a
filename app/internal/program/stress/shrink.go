package stress

import (
	"slices"

	"cardtable/app/internal/program/run"
)

func (inv *investigation) shrink(s Subject, first *Trial, progress Progress) *Trial {
	smallest := first
	shrink(first.Solution.Size(), func(parts []int) bool {
		if inv.spent >= maxShrinkRuns || inv.err != nil {
			return false
		}
		progress.tell(shrinking.With(s.Puzzle.Amount.With(smallest.Solution.Size())))
		trial := inv.try(s, first.Solution.Subset(parts))
		if trial == nil || !failsAlike(first, trial) {
			return false
		}
		smallest = trial
		return true
	})
	return smallest
}

// failsAlike keeps shrinking from trading one bug for another.
func failsAlike(first, other *Trial) bool {
	return other.Ending == first.Ending && (first.Ending != run.Finished || other.Verdict == first.Verdict)
}

// shrink returns few of the parts 0 to size-1, at least one, that still fail.
// It drops ever smaller runs of parts.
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
	return parts
}
