package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

// limitCases are too long for a file.
func limitCases() []readerCase {
	return []readerCase{
		{"limits", "error 1:1 (size)", strings.Repeat(" ", text.MaxSize+1)},
		{"limits", "warning 2:3 (warnings)", strings.Repeat("N\nCA"+deck[2:], 30) + "#\n"},
		{"limits", "poker-sample-1 warning 1002:1 (tries)", "1\nSA\n" + strings.Repeat("SA again\n", 3000)},
		{"limits", "error 1:1 (tokens)", strings.Repeat("N\n", scan.MaxTokens+1)},
	}
}

func TestReadingStopsWhenTold(t *testing.T) {
	raw := []byte(strings.ToLower(puzzle.InputText(bridge.Generate(1, 5000))))
	stopped := errors.New("stopped")
	for stopAt := 1; ; stopAt++ {
		calls := 0
		_, err := All.ReadWithProgress(raw, Options{}, func(int, int) error {
			calls++
			if calls >= stopAt {
				return stopped
			}
			return nil
		})
		if calls < stopAt && stopAt > 1 && err == nil {
			return
		}
		if !errors.Is(err, stopped) || calls != stopAt {
			t.Fatalf("told to stop at call %d, it made %d and returned %v", stopAt, calls, err)
		}
	}
}

// hostile lists what is repeated to make inputs that a careless reader would
// take quadratic time or unbounded memory over.
var hostile = []string{
	"SA", "SA ", "SA\n", "X\n", "N\n", "S", "S ", "1", "1\n", "2\n", "#", "# ", " ", "\n", "\r", "AS", "input ", "Sample Input\nSA\n",
	"word ", "汉", "\u200B", "&", "<p ", "\xff", "\x00", "S: ", "|6 6", "N\n" + deck[2:], "N\nCA" + deck[2:], "SA word\n",
	"1\nSA\n", "1 2 ", "<p>", "\x80", "# N\n", "26\n" + line1 + "\n", "input\n1\n", "hack\n",
	"X 1 ", "Copy", "S\nA\n", "a=1 ", "N\nword\nword\nword\nword\n", "3 SA word ",
}

func TestHostileInputCostsLinearMemory(t *testing.T) {
	const small, factor = 32 << 10, 8
	const allowance = 1 << 20 // for a limit that only the larger text reaches
	for _, unit := range hostile {
		allocated := func(size int) uint64 {
			raw := bytes.Repeat([]byte(unit), size/len(unit))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			reading := All.Read(raw, Options{})
			runtime.ReadMemStats(&after)
			if said := listed(reading.Diagnostics, i18n.English); len(said) > 8<<10 {
				t.Errorf("%q: %d bytes of messages", unit, len(said))
			}
			return after.TotalAlloc - before.TotalAlloc
		}
		if few, many := allocated(small), allocated(factor*small); many > 2*factor*few+allowance {
			t.Errorf("%q: allocated %d bytes, and %d for %d times the text", unit, few, many, factor)
		}
	}
}

func TestCleanInputPaysNothingForRepairs(t *testing.T) {
	raw := []byte(puzzle.InputText(bridge.Generate(1, 1000)))
	if allocations := testing.AllocsPerRun(5, func() { All.Read(raw, Options{}) }); allocations > 100 {
		t.Errorf("%v allocations, want none for each deal", allocations)
	}
}

func BenchmarkReadHostile(b *testing.B) {
	for _, unit := range hostile {
		for _, size := range []int{1 << 20, 8 << 20} {
			raw := bytes.Repeat([]byte(unit), size/len(unit))
			b.Run(fmt.Sprintf("%.12q/%dMiB", unit, size>>20), func(b *testing.B) {
				b.SetBytes(int64(len(raw)))
				for b.Loop() {
					All.Read(raw, Options{})
				}
			})
		}
	}
}
