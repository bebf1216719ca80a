package judge

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/textbook"
)

func FuzzCheck(f *testing.F) {
	for i, p := range catalog.All.Puzzles() {
		_, input, _ := sample(p.ID, 0)
		for _, program := range textbook.Wrong(p.ID) {
			f.Add(uint8(i), []byte(program.Run(input)))
		}
		f.Add(uint8(i), []byte("C:\\>a\n"+input+textbook.Right(p.ID)(input)+"Process returned 1 (0x1)\n"))
	}
	f.Fuzz(func(t *testing.T, choice uint8, output []byte) {
		puzzles := catalog.All.Puzzles()
		p := puzzles[int(choice)%len(puzzles)]
		s, _, right := sample(p.ID, int(choice)/len(puzzles)%2)
		for _, origin := range []Origin{Saved, Pasted, Captured} {
			report, err := Check(s, bytes.NewReader(output), Options{Origin: origin})
			if err != nil {
				t.Fatal(err)
			}
			if want := plainVerdict(string(output), right, p.StrictJudge); origin == Captured && report.Verdict != want {
				t.Fatalf("%s, want %s", report.Verdict, want)
			}
			said := slices.Concat(report.Notes, report.Facts)
			for _, mistake := range slices.Concat(report.Causes...) {
				said = append(said, mistake.What, mistake.Fix)
			}
			shown := i18n.List[i18n.Phrase](said).In(i18n.Chinese)
			if d := report.Difference; d != nil {
				shown += d.Have.Before + d.Have.Mark + d.Have.After
			}
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
				t.Fatalf("unsafe to display: %q", shown)
			}
		}
	})
}
