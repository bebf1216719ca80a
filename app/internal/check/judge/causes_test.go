package judge

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// codes returns each cause as its sorted codes.
func codes(r *Report) []string {
	var all []string
	for _, cause := range r.Causes {
		all = append(all, strings.Join(slices.Sorted(slices.Values(cause.Codes())), " "))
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

func TestWrongPokerProgramsAreNamedOnSomeSample(t *testing.T) {
	for _, program := range textbook.WrongPoker {
		named := false
		for index := range catalog.All.ByID("poker").Samples {
			s, input, _ := sample("poker", index)
			named = named || slices.Contains(codes(check(t, s, program.Run(input))), sortedCodes(program))
		}
		if !named {
			t.Errorf("no sample names %q for %s", program.Codes, program.Name)
		}
	}
}

func TestARandomNumberSeldomGetsACause(t *testing.T) {
	poker := catalog.All.ByID("poker")
	for seed := range uint64(30) {
		inputs := []puzzle.Input{poker.Generate(seed, 30), poker.Generate(seed, 52), poker.PackTest(seed, 3), poker.PackTest(seed, 4)}
		for _, in := range inputs {
			named := 0
			for number := range 53 {
				named += min(1, len(check(t, poker.Solve(in), strconv.Itoa(number)).Causes))
			}
			if named*100 > 15*52 {
				t.Errorf("%d of 52 wrong numbers get a cause for %q", named, puzzle.InputText(in))
			}
		}
	}
}

func TestAnotherInputsAnswerIsGivenNoCause(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, seed := rapid.SampledFrom(catalog.All.Default().Puzzles).Draw(t, "puzzle"), rapid.Uint64().Draw(t, "seed")
		other := p.Generate(seed+1, rapid.IntRange(1, 5).Draw(t, "other size"))
		own := p.Generate(seed, rapid.IntRange(1, 5).Draw(t, "size"))
		report := check(t, p.Solve(own), textbook.Right(p.ID)(puzzle.InputText(other)))
		if got := codes(report); report.Causes != nil || report.Facts == nil || report.NextStep == nil {
			t.Fatalf("causes %q, facts %v, next step %v", got, report.Facts, report.NextStep)
		}
	})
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
		var real string
		if rapid.Bool().Draw(t, "on top of a real mistake") {
			real = "suit-order"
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
		if report := check(t, s, damaged); report.Causes != nil && (codes(report)[0] != real || report.Certainty != finding.Partial) {
			t.Fatalf("causes %q for line %d: %q", codes(report), row+1, lines[min(row, len(lines)-1)])
		}
	})
}

func TestUnexplainedNumberIsGivenNoCause(t *testing.T) {
	s, _, _ := sample("poker", 1)
	for _, output := range []string{"17\n", "-49\n", "49.0\n", "forty-nine\n", "490\n"} {
		if got := codes(check(t, s, output)); got != nil {
			t.Errorf("%q has causes %q", output, got)
		}
	}
}

func TestMisplacedLineEndsAreBlamedOnNoCard(t *testing.T) {
	for _, p := range catalog.All.Default().Puzzles {
		for _, size := range []int{1, 4, 500} {
			s := p.Solve(p.Generate(1, size))
			right := textbook.Right(p.ID)(puzzle.InputText(s))
			// This is what puts does beside a cout that is not synchronised with it.
			output := strings.Repeat("\n", 4*size) + strings.ReplaceAll(right, "\n", "")
			report := check(t, s, output)
			blamesCards := report.WrongCases > 0 || report.Comparison != nil || report.Causes != nil && !slices.Equal(codes(report), []string{"row"})
			if blamesCards || !says(report, onlyGapsWrong) {
				t.Errorf("%s, %d deals: %s", p.ID, size, allSaid(report))
			}
		}
	}
}

func TestOneDamagedLineSpoilsOneDealAtMost(t *testing.T) {
	for id, linesPerDeal := range map[string]int{"poj1786": 25, "uva555": 4} {
		s, _, right := sample(id, 1)
		lines := slices.Collect(strings.Lines(right))
		for i, line := range lines {
			deal := i / linesPerDeal
			for _, damaged := range []string{"", line + line, line[:len(line)/2] + "\n", line[len(line)/2:], strings.TrimSuffix(line, "\n")} {
				report := check(t, s, strings.Join(slices.Concat(lines[:i], []string{damaged}, lines[i+1:]), ""))
				blamesAnother := report.Comparison != nil && report.Comparison.FirstWrong() != deal
				if report.WrongCases > 1 || blamesAnother {
					t.Errorf("%s, line %d as %q: %s", id, i+1, damaged, allSaid(report))
				}
			}
		}
	}
}
