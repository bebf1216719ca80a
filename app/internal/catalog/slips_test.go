package catalog

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

func TestOneSlipGivesOneMessageAtTheSlip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom([]*puzzle.Puzzle{bridge, counting}).Draw(t, "puzzle")
		lines := strings.Fields(drawInput(t, p))
		first, last := 0, len(lines)-2 // all but the closing #
		if p == counting {
			first, last = 1, len(lines)-1 // all but the count
		}
		row := rapid.IntRange(first, last).Draw(t, "row")
		column := rapid.IntRange(0, len(lines[row])-1).Draw(t, "column")
		typed := rapid.SampledFrom([]string{"", "X", "0", "O", "?", "x", "Ø"}).Draw(t, "typed")
		lines[row] = lines[row][:column] + typed + lines[row][column+1:]

		damaged := strings.Join(lines, "\n") + "\n"
		reading := All.Read([]byte(damaged), Options{})
		said := listed(reading.Diagnostics, i18n.English)
		if reading.Solution != nil || len(reading.Diagnostics) != 1 {
			t.Fatalf("want one error for\n%s\ngot\n%s", damaged, said)
		}
		want := text.Position{Line: row + 1, Column: column/2*2 + 1}
		if lines[row] == "" {
			want.Line++ // the dealer is gone
		}
		if got := reading.Diagnostics[0].From; got != want {
			t.Fatalf("want the error at %v for\n%s\ngot\n%s", want, damaged, said)
		}
	})
}

func TestTextThatMayBeCardsIsNeverDropped(t *testing.T) {
	for _, input := range []string{
		"DQ\nXQ\nDT\n", "XX\nDQ\nDT\n", "DQ\nDT\nH1\n", "DQ\nqueen\nDT\n", "DQ\nH3\nand then also DT\n", "DQ\n3\nDT\n", "DQ\nDT\n3\n",
		"4\n3\nH3\nDQ\nDT\n", "2\nSA\nH\n49\n", "2\n2S\n3H\n", "2\nASTD\n", "-1\nSA\n", "1\nSA\n2\nSA\nH3\n", "DQDX\nH3\n", "SA\n大王\n", "SA\nJoker\n",
		"N\n" + line1 + "\n" + oneDeal, "N\n" + deck + line1 + "\n#\n", "N\n" + deck + "E\n#\n", "N\n" + deck + "E\nCTCA\nSample Output\n",
		deck + oneDeal, "Nrth\n" + deck + "#\n", "N\n" + deck + "Est\n" + deck + "#\n", "N\n" + deck + "E\nhello world\n#\n",
	} {
		if reading := All.Read([]byte(input), Options{}); reading.Solution != nil {
			t.Errorf("%q was read as\n%s", input, inputOf(reading.Solution))
		}
	}
}

func TestInputAboveTheLimitIsRefused(t *testing.T) {
	raw, err := text.ReadAll(endless{}, 0)
	if err != nil {
		t.Fatal(err)
	}
	got := listed(All.Read(raw, Options{}).Diagnostics, i18n.English)
	if want := "1:1: error: the input is larger than the limit of 32 MiB\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

// hostile lists what is repeated to make inputs that a careless reader would
// take quadratic time or unbounded memory over.
var hostile = []string{
	"SA", "SA ", "SA\n", "X\n", "N\n", "S", "S ", "1", "1\n", "2\n", "#", "# ", " ", "\n", "\r", "AS", "input ", "Sample Input\nSA\n",
	"word ", "汉", "\u200B", "&", "<p ", "\xff", "\x00", "S: ", "|6 6", "N\n" + deck[2:], "N\nCA" + deck[2:], "SA word\n",
}

func TestHostileInputStaysSmall(t *testing.T) {
	const size = 1 << 20
	for _, unit := range hostile {
		raw := bytes.Repeat([]byte(unit), size/len(unit))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reading := All.Read(raw, Options{})
		runtime.ReadMemStats(&after)
		if said := listed(reading.Diagnostics, i18n.English); len(said) > 8<<10 {
			t.Errorf("%q: %d bytes of messages", unit, len(said))
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 16*size {
			t.Errorf("%q: allocated %d bytes for %d", unit, allocated, size)
		}
	}
}

func TestCleanInputPaysNothingForRepairs(t *testing.T) {
	raw := []byte(puzzle.InputText(bridge.Generate(1, 1000)))
	if allocations := testing.AllocsPerRun(5, func() { All.Read(raw, Options{}) }); allocations > 10 {
		t.Errorf("%v allocations, want only those of the solution", allocations)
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
