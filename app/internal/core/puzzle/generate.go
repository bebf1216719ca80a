package puzzle

import (
	"math/rand/v2"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
)

// PackSize is the number of tests in a pack.
const PackSize = 10

var sizeOutOfRange = i18n.Text{
	EN: "the size must be a whole number from 1 to {0}",
	ZH: "数量必须是 1 到 {0} 的整数",
}

// NewSeed returns a random seed that is short enough to read out.
func NewSeed() uint64 { return rand.Uint64N(1_000_000) }

// CheckSize returns an error unless input of that size can be generated.
func (f *Family) CheckSize(size int) error {
	if size < 1 || size > f.MaxSize {
		return sizeOutOfRange.With(f.MaxSize)
	}
	return nil
}

// Generate returns valid random input of a size that [Family.CheckSize] accepts.
// It is the same for the same seed, on every platform and in every release.
func (f *Family) Generate(seed uint64, size int) Input {
	in, _ := f.GenerateWithProgress(seed, size, nil) // only a progress can fail
	return in
}

// GenerateWithProgress is [Family.Generate] for work that may be stopped.
func (f *Family) GenerateWithProgress(seed uint64, size int, progress progress.Func) (Input, error) {
	return f.Random(rand.New(rand.NewPCG(seed, 0)), size, progress)
}

// PackTest returns one test of a pack, numbered from 1 to [PackSize]. Whatever
// the seed, the tests of a pack together expose every known mistake.
func (f *Family) PackTest(seed uint64, number int) Input {
	return f.Test(rand.New(rand.NewPCG(seed, uint64(number))), number)
}

// Shuffle puts items in random order.
func Shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
