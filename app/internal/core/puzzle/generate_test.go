package puzzle

import (
	"math/rand/v2"
	"testing"
)

func TestCheckSize(t *testing.T) {
	family := Family{MaxSize: 5}
	for size, want := range map[int]bool{-1: false, 0: false, 1: true, 5: true, 6: false} {
		if err := family.CheckSize(size); (err == nil) != want {
			t.Errorf("size %d: %v", size, err)
		}
	}
}

func TestEachPackTestHasItsOwnRandomNumbers(t *testing.T) {
	var drawn uint64
	family := Family{Test: func(random *rand.Rand, _ int) Input {
		drawn = random.Uint64()
		return nil
	}}
	draw := func(seed uint64, number int) uint64 {
		family.PackTest(seed, number)
		return drawn
	}
	first := draw(7, 1)
	if draw(7, 1) != first || draw(7, 2) == first || draw(8, 1) == first {
		t.Error("the numbers must follow from the seed and the test's number, and from both")
	}
}
