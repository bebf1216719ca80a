package judge

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/textbook"
)

// codes returns each cause as its sorted codes.
func codes(r *Report) []string {
	var all []string
	for _, cause := range r.Causes {
		var codes []string
		for _, mistake := range cause {
			codes = append(codes, mistake.Code)
		}
		all = append(all, strings.Join(slices.Sorted(slices.Values(codes)), " "))
	}
	return all
}

func sortedCodes(program textbook.WrongProgram) string {
	return strings.Join(slices.Sorted(slices.Values(program.Codes)), " ")
}

func TestFourDealersSingleOutEachWrongProgram(t *testing.T) {
	for _, id := range []string{"bridge", "poj1786", "uva555"} {
		s, input, _ := sample(id, 1)
		for _, program := range textbook.Wrong(id) {
			for _, lineEnd := range []string{"\n", "\r\n"} {
				report := check(t, s, replace("\n", lineEnd)(program.Run(input)))
				if got, want := codes(report), []string{sortedCodes(program)}; !slices.Equal(got, want) {
					t.Errorf("%s, %s: causes %q, want %q", id, program.Name, got, want)
				}
			}
		}
	}
}

func TestWrongPokerProgramsAreNamed(t *testing.T) {
	for _, program := range textbook.WrongPoker {
		named := false
		for index := range catalog.All.ByID("poker").Samples {
			s, input, _ := sample("poker", index)
			report := check(t, s, program.Run(input))
			found := slices.Contains(codes(report), sortedCodes(program))
			if !found && !report.Passed && len(program.Codes) == 1 {
				t.Errorf("%s, sample %d: causes %q, want %q among them", program.Name, index, codes(report), program.Codes)
			}
			named = named || found
		}
		if !named {
			t.Errorf("%s: no sample names %q", program.Name, program.Codes)
		}
	}
}

func TestWholeKindsAreNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(catalog.All.Default().Puzzles).Draw(t, "puzzle")
		order := func(letters string) string { return string(rapid.Permutation([]byte(letters)).Draw(t, letters)) }
		program := textbook.Deals{Format: p.ID}
		var want []string
		for _, code := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"first-seat", "seat-order", "suit-order"}), 1, 2, rapid.ID).Draw(t, "codes") {
			switch code {
			case "first-seat":
				program.Skip = rapid.IntRange(1, 3).Draw(t, "skip")
			case "seat-order":
				program.Print = order("SWNE")
			default:
				program.Suits = order("CDSH")
			}
			want = append(want, code)
		}
		if program.Print == "SWNE" || program.Suits == "CDSH" {
			t.Skip("drew the right order")
		}
		s := p.Solve(p.Generate(rapid.Uint64().Draw(t, "seed"), 8))
		var input strings.Builder
		_ = s.WriteInput(&input)
		got := codes(check(t, s, program.Run(input.String())))
		slices.Sort(want)
		if !slices.Contains(got, strings.Join(want, " ")) {
			t.Fatalf("causes %q, want %q among them", got, want)
		}
	})
}

func TestMistakesWithTheSameOutputAreAllListed(t *testing.T) {
	_, input, _ := sample("bridge", 0)
	input = "E" + input[1:]
	s := catalog.All.Read([]byte(input), catalog.Options{}).Solution
	got := codes(check(t, s, textbook.Deals{Format: "bridge", Dealer: "N"}.Run(input)))
	if want := []string{"first-seat", "dealer-ignored"}; !slices.Equal(got, want) {
		t.Errorf("causes %q, want %q", got, want)
	}
}

func TestSiblingEndingMattersOnlyWhenExact(t *testing.T) {
	s, _, _ := sample("bridge", 1)
	_, _, output := sample("poj1786", 1)
	if got := codes(check(t, s, output)); got != nil {
		t.Errorf("an accepted output has causes %q", got)
	}
	report, _ := Check(s, strings.NewReader(output), Options{Exact: true})
	if got, want := codes(report), []string{"other-format"}; !slices.Equal(got, want) {
		t.Errorf("causes %q, want %q", got, want)
	}
}

func TestDebugLinesAreNamedWhereverTheyStand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, _, output := sample(rapid.SampledFrom(catalog.All.Puzzles()).Draw(t, "puzzle").ID, 1)
		lines := strings.SplitAfter(output, "\n")
		for range rapid.IntRange(1, 5).Draw(t, "count") {
			debug := rapid.SampledFrom([]string{"debug: i=3\n", "dealer N\n", "读入完毕\n", "CTCAH8\n"}).Draw(t, "line")
			lines = slices.Insert(lines, rapid.IntRange(0, len(lines)-1).Draw(t, "row"), debug)
		}
		if got := codes(check(t, s, strings.Join(lines, ""))); !slices.Equal(got, []string{"extra-text"}) {
			t.Fatalf("causes %q for\n%s", got, strings.Join(lines, ""))
		}
	})
}

func TestRandomDamageIsGivenNoCause(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(catalog.All.Default().Puzzles).Draw(t, "puzzle")
		s, input, output := sample(p.ID, 1)
		if rapid.Bool().Draw(t, "on top of a real mistake") {
			output = textbook.Deals{Format: p.ID, Suits: "CDHS"}.Run(input)
		}
		lines := strings.SplitAfter(strings.TrimSpace(output)+"\n", "\n")
		row := rapid.IntRange(0, len(lines)-2).Filter(func(row int) bool { return lines[row] != "\n" }).Draw(t, "row")
		line := lines[row]
		column := rapid.IntRange(0, len(line)-2).Draw(t, "column")
		switch rapid.IntRange(0, 4).Draw(t, "damage") {
		case 0:
			lines[row] = line[:column] + string(rapid.SampledFrom([]byte("CDHS29TKAx|+-")).Draw(t, "typed")) + line[column+1:]
		case 1:
			lines[row] = line[:column] + line[column+1:]
		case 2:
			lines[row] = ""
		case 3:
			lines[row] = line + line
		default:
			lines = append(lines[:row], line[:max(column, 1)])
		}
		damaged := strings.Join(lines, "")
		if plainVerdict(damaged, output, false) != Wrong {
			t.Skip("no harm done")
		}
		if got := codes(check(t, s, damaged)); got != nil {
			t.Fatalf("causes %q for\n%s", got, damaged)
		}
	})
}

func TestUnexplainedNumberIsGivenNoCause(t *testing.T) {
	s, _, _ := sample("poker", 1)
	for _, output := range []string{"17\n", "-49\n", "49.0\n", "4 8\n", "forty-nine\n", "490\n"} {
		if got := codes(check(t, s, output)); got != nil {
			t.Errorf("%q has causes %q", output, got)
		}
	}
}
