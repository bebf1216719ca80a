package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"cardtable/app/internal/check/console"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// sample returns a solution, its input and the textbook's output for it.
func sample(id string, index int) (s *puzzle.Solution, input, output string) {
	p := catalog.All.ByID(id)
	input = puzzle.InputText(p.Samples[index].Input)
	return catalog.All.Read([]byte(input), catalog.Options{Puzzle: p}).Solution, input, textbook.Right(id)(input)
}

type failer interface{ Fatal(...any) }

func check(t failer, s *puzzle.Solution, output string) *Report {
	report, err := Check(s, strings.NewReader(output), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func replace(old, new string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, new) }
}

func TestVerdicts(t *testing.T) {
	utf16 := func(text string) string {
		saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return saved
	}
	for _, tc := range []struct {
		name            string
		change          func(string) string
		lenient, strict Verdict
	}{
		{"same", strings.Clone, Exact, Exact},
		{"CRLF", replace("\n", "\r\n"), Accepted, Accepted},
		{"BOM", func(s string) string { return "\uFEFF" + s }, Accepted, Accepted},
		{"UTF-16", utf16, Accepted, Accepted},
		{"trailing spaces", replace("\n", "  \r\n"), Accepted, Presentation},
		{"no last line end", strings.TrimSpace, Accepted, Presentation},
		{"more line ends", func(s string) string { return s + "\n \n" }, Accepted, Presentation},
		{"trailing tabs", replace("\n", "\t\n"), Accepted, Presentation},
		{"leading blank line", func(s string) string { return "\n" + s }, Presentation, Presentation},
		{"indented", func(s string) string { return " " + s }, Presentation, Presentation},
		{"one character a line", func(s string) string { return strings.Join(strings.Split(s, ""), "\n") }, Wrong, Wrong},
		{"one word a line", func(s string) string { return "\n" + strings.Join(strings.Fields(s), "\n") }, Presentation, Presentation},
		{"longer than the buffer", func(s string) string { return strings.Repeat(" ", 1<<20) + s }, Presentation, Presentation},
		{"one more character", func(s string) string { return s + "x" }, Wrong, Wrong},
		{"one less character", func(s string) string { return s[:len(strings.TrimSpace(s))-1] }, Wrong, Wrong},
		{"joined and cut", func(s string) string { return replace("\n", " ")(s[:len(strings.TrimSpace(s))-1]) }, Wrong, Wrong},
		{"wrong in UTF-16", func(s string) string { return utf16("x" + s) }, Wrong, Wrong},
		{"empty", func(string) string { return "" }, Wrong, Wrong},
	} {
		for _, p := range catalog.All.Puzzles() {
			s, _, right := sample(p.ID, 1)
			want := tc.lenient
			if p.ID == "uva555" {
				want = tc.strict
			}
			report := check(t, s, tc.change(right))
			if report.Verdict != want || report.Passed != (want == Exact || want == Accepted) {
				t.Errorf("%s, %s: %s (passed: %v), want %s", p.ID, tc.name, report.Verdict, report.Passed, want)
			}
			exact, _ := Check(s, iotest.OneByteReader(strings.NewReader(tc.change(right))), Options{Exact: true})
			if exact.Verdict != want || exact.Passed != (want == Exact) {
				t.Errorf("%s, %s, exact: %s (passed: %v), want %s", p.ID, tc.name, exact.Verdict, exact.Passed, want)
			}
		}
	}
}

// plainVerdict is the rule book, with no thought for streams or speed.
func plainVerdict(got, want string, strict bool) Verdict {
	judged := func(text string) string {
		text = strings.ReplaceAll(text, "\r\n", "\n")
		if strict {
			return text
		}
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " \t\r\v\f")
		}
		return strings.TrimRight(strings.Join(lines, "\n"), "\n")
	}
	switch {
	case got == want:
		return Exact
	case judged(got) == judged(want):
		return Accepted
	case slices.Equal(strings.FieldsFunc(got, func(r rune) bool { return strings.ContainsRune(" \t\n\v\f\r", r) }), strings.Fields(want)):
		return Presentation
	}
	return Wrong
}

func TestVerdictAgreesWithPlainComparison(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(catalog.All.Puzzles()).Draw(t, "puzzle")
		s, _, right := sample(p.ID, rapid.IntRange(0, 1).Draw(t, "sample"))
		got := right
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			// Counting from the end makes edits there, where the rules are subtle, common.
			at := len(got) - rapid.IntRange(0, len(got)).Draw(t, "from the end")
			removed := rapid.IntRange(0, min(2, len(got)-at)).Draw(t, "removed")
			got = got[:at] + rapid.SampledFrom([]string{"", " ", "\n", "\r", "\r\n", "\t", "x"}).Draw(t, "typed") + got[at+removed:]
		}
		if verdict, want := check(t, s, got).Verdict, plainVerdict(got, right, p.StrictJudge); verdict != want {
			t.Fatalf("%q is %s, want %s", got, verdict, want)
		}
	})
}

func TestDifference(t *testing.T) {
	editLine := func(number int, old, new string) func(string) string {
		return func(text string) string {
			lines := strings.SplitAfter(text, "\n")
			lines[number-1] = strings.Replace(lines[number-1], old, new, 1)
			return strings.Join(lines, "")
		}
	}
	for _, tc := range []struct {
		id         string
		change     func(string) string
		want       string // deal, seat and spot, the right and the printed card, position, marks
		wrongDeals int
	}{
		{"bridge", editLine(53, "|8 8|", "|9 9|"), "3 S2 C8/C9 53:6 [8] [9]", 1},
		{"bridge", editLine(29, " D ", " H "), "2 S3 D9/H9 29:11 [D] [H]", 1},
		{"bridge", editLine(5, "|7 7|", "|7 K|"), "1 S1 C7/ 5:2 [7] [7]", 0},
		{"bridge", func(s string) string { return editLine(4, " C ", " H ")(editLine(3, "|9 9|", "|J J|")(s)) }, "1 S1 C7/H7 4:3 [C] [H]", 1},
		{"bridge", replace("player:", "player :"), "1 S0 / 1:13 [:] [·]", 0},
		{"bridge", replace("West", "west"), "1 W0 / 7:1 [W] [w]", 0},
		{"bridge", replace("\n\n", "\n"), "1 0 / 25:1 [↵] [S]", 0},
		{"bridge", func(s string) string { return replace("\n\n", "\n")(editLine(78, "|5 5|", "|6 6|")(s)) }, "4 S2 C5/C6 75:6 [5] [6]", 1},
		{"poj1786", func(s string) string { return s[:1135] }, "2 S0 / 26:1 [S] []", 3},
		{"poj1786", func(s string) string { return s + "Done\n" }, "0 0 / 100:1 [] [D]", 0},
		{"uva555", editLine(7, " S", " H"), "2 N7 S5/H5 7:22 [S] [H]", 1},
		{"uva555", editLine(2, "\n", " \n"), "1 W0 / 2:42 [↵] [·]", 0},
		{"uva555", func(s string) string { return s[:42] + s[84:] }, "1 W0 / 2:1 [W] [N]", 1},
		{"poker", replace("49", "490"), "0 0 / 1:1 [49] [490]", 0},
		{"poker", replace("49", "\x1b[1m答案"), "0 0 / 1:1 [49] [\\x1b]", 0},
		{"poker", replace("49", "\xb4\xf0\xb0\xb8 49"), "0 0 / 1:1 [49] [答]", 0},
	} {
		s, _, right := sample(tc.id, 1)
		report := check(t, s, tc.change(right))
		d := report.Difference
		got := fmt.Sprintf("%d %s%d %s/%s %s [%s] [%s]", d.Case, d.Group, d.Spot, d.Expected, d.Got, d.Position.String(), d.Want.Mark, d.Have.Mark)
		if got != tc.want || report.WrongCases != tc.wrongDeals {
			t.Errorf("%s: %d deals differ, want %d\n got %s\nwant %s", tc.id, report.WrongCases, tc.wrongDeals, got, tc.want)
		}
	}
}

type repeating string

func (r repeating) Read(p []byte) (int, error) {
	n := 0
	for n+len(r) <= len(p) {
		n += copy(p[n:], r)
	}
	return max(n, copy(p, r[:min(len(r), len(p))])), nil
}

func TestOddOutputsGetShortReports(t *testing.T) {
	s, _, right := sample("bridge", 1)
	for name, tc := range map[string]struct {
		output io.Reader
		remark i18n.Text
	}{
		"endless line":  {repeating("x"), endlessOutput},
		"endless blank": {io.MultiReader(strings.NewReader(right), repeating(" ")), endlessOutput},
		"binary":        {bytes.NewReader(bytes.Repeat([]byte("\x7fELF\x02\x01\x01\x00\x00\xff\x00"), 500)), binaryData},
	} {
		report, err := Check(s, tc.output, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if report.Verdict != Wrong || len(report.Causes) > 0 || !says(report, tc.remark) {
			t.Errorf("%s: %s, %d causes: %s", name, report.Verdict, len(report.Causes), allSaid(report))
		}
		if d := report.Difference; d != nil && len(d.Have.Before+d.Have.After) > 200 {
			t.Errorf("%s: long excerpt %+v", name, d.Have)
		}
	}
}

func TestALongOutputInUTF16IsDecoded(t *testing.T) {
	p := catalog.All.ByID("bridge")
	s := p.Solve(p.Generate(1, 2000))
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(s.Output()))
	if got := check(t, s, saved).Verdict; got != Accepted || len(saved) <= console.MaxSize {
		t.Errorf("%d bytes are %s", len(saved), got)
	}
}

func TestReadErrorIsNoVerdict(t *testing.T) {
	s, _, right := sample("bridge", 1)
	broken := errors.New("broken")
	for _, start := range []string{"", right} {
		if _, err := Check(s, io.MultiReader(strings.NewReader(start), iotest.ErrReader(broken)), Options{}); !errors.Is(err, broken) {
			t.Errorf("got %v, want the reader's error", err)
		}
	}
}

func TestRulingsFollowTheJudgesOwnComparers(t *testing.T) {
	s, _, right := sample("bridge", 1)
	// For Luogu, HUSTOJ, Hydro, LemonLime and Kattis; nothing if they agree.
	for _, tc := range []struct{ output, want string }{
		{replace("\n", "\t \r\n")(strings.TrimSpace(right) + "\n"), "accepted"},
		{right + " \n", "accepted AC AC WA AC AC"},
		{"\n" + right, "presentation WA PE WA PE AC"},
		{replace("\n\n", "\n")(right), "presentation WA PE WA PE AC"},
		{replace(" ", "  ")(right), "presentation WA PE WA AC AC"},
		{replace(":\n", ": ")(right), "presentation WA AC WA AC"},
		{replace(":\n", ":\t\t")(right), "presentation WA PE WA AC"},
		{replace(" ", "\t")(right), "presentation WA AC WA AC AC"},
		{replace("player:", "player :")(right), "wrong"},
		{replace(" player", "player")(right), "wrong"},
		{strings.ToLower(right), "wrong WA WA WA WA AC"},
	} {
		report := check(t, s, tc.output)
		got := string(report.Verdict)
		for _, ruling := range report.Rulings {
			got += " " + ruling.Result
		}
		if got != tc.want || report.Difference == nil {
			t.Errorf("%.40q: %s, difference %+v; want %s", tc.output, got, report.Difference, tc.want)
		}
	}
}

func TestAnAcceptedOutputShowsItsWhiteSpace(t *testing.T) {
	s, _, right := sample("bridge", 1)
	for output, want := range map[string]string{
		replace("\n", "\r\n")(right):                    "1:14 ␍",
		replace("West player:", "West player: ")(right): "7:13 ·",
		strings.TrimSuffix(right, "\n"):                 "100:1 ",
	} {
		report := check(t, s, output)
		got := fmt.Sprint(report.Difference.Position, " ", report.Difference.Have.Mark)
		if !report.Passed || got != want {
			t.Errorf("%s at %q, want %q: %s", report.Verdict, got, want, report.Meaning.EN)
		}
	}
}

func TestAWrongNumberNeedsNoExcerpts(t *testing.T) {
	s, _, _ := sample("poker", 1)
	for output, want := range map[string]bool{"48\n": true, "": true, "ans=48\n": false, "049\n": false} {
		report := check(t, s, output)
		if report.Difference.Obvious != want || report.Meaning != (i18n.Text{}) {
			t.Errorf("%q: obvious: %v, meaning %q", output, report.Difference.Obvious, report.Meaning.EN)
		}
	}
}

func TestNULsFromAnUnfilledArrayAreText(t *testing.T) {
	s, _, _ := sample("uva555", 0)
	report := check(t, s, strings.Repeat("S:"+strings.Repeat(" \x00\x00", 13)+"\n", 4))
	if report.NotOutput || report.Notes != nil || report.Difference.Have.Mark != `\x00` {
		t.Errorf("got %+v", report)
	}
}

func TestWhatIsNoOutputIsCalledThat(t *testing.T) {
	poker, pokerInput, pokerOutput := sample("poker", 1)
	bridge, bridgeInput, bridgeOutput := sample("bridge", 1)
	_, _, listOutput := sample("uva555", 1)
	for _, tc := range []struct {
		s           *puzzle.Solution
		text        string
		fact        i18n.Phrase
		otherFamily *puzzle.Family
	}{
		{poker, pokerInput, theInput, nil},
		{bridge, strings.TrimSuffix(bridgeInput, "#\n"), theInput, nil},
		{poker, "#include <cstdio>\nint main() {\n  return 0;\n}\n", sourceCode, nil},
		{poker, "a.cpp: In function 'int main()':\na.cpp:5:3: error: 'x' was not declared in this scope\n", compilerError, nil},
		{poker, "D:\\oi\\a.cpp\t[Error] expected ';' before 'return'\n", compilerError, nil},
		{poker, bridgeOutput, otherPuzzles.With(bridge.Puzzle.Family.Name), bridge.Puzzle.Family},
		{poker, listOutput, otherPuzzles.With(bridge.Puzzle.Family.Name), bridge.Puzzle.Family},
		{bridge, pokerOutput, otherPuzzles.With(poker.Puzzle.Family.Name), poker.Puzzle.Family},
		{bridge, bridgeInput + "52\nPress any key to continue . . .", otherPuzzles.With(poker.Puzzle.Family.Name), poker.Puzzle.Family},
	} {
		for _, origin := range []Origin{Saved, Pasted} {
			r, _ := Check(tc.s, strings.NewReader(tc.text), Options{Origin: origin, Families: catalog.All})
			isNamed := r.OtherFamily == tc.otherFamily && r.NotOutput == (tc.otherFamily == nil)
			if !isNamed || r.Causes != nil || !says(r, tc.fact) {
				t.Errorf("%.40q: no output: %v, says %s", tc.text, r.NotOutput, allSaid(r))
			}
		}
	}
}
