package judge

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// summary gives a report's verdict, its causes, and the line of its difference.
func summary(t *testing.T, s *puzzle.Solution, output string, origin Origin) (string, *Report) {
	report, err := Check(s, strings.NewReader(output), Options{Origin: origin})
	if err != nil {
		t.Fatal(err)
	}
	words := append([]string{string(report.Verdict)}, codes(report)...)
	if d := report.Difference; d != nil {
		words = append(words, d.Position.String())
	}
	return strings.Join(words, ", "), report
}

// allSaid joins the sentences of a report.
func allSaid(r *Report) string {
	said := slices.Concat([]i18n.Phrase{r.Meaning}, r.Notes, r.Facts)
	for _, mistake := range slices.Concat(r.Causes...) {
		said = append(said, mistake.What, mistake.Fix)
	}
	return i18n.List[i18n.Phrase](said).In(i18n.English)
}

// copiedWindow returns a window from testdata, and the solution for its input.
func copiedWindow(t *testing.T, name string) (*puzzle.Solution, string) {
	copied, err := os.ReadFile("testdata/console/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	s, _, _ := sample("poj1786", 1)
	if strings.HasPrefix(name, "poker") {
		s, _, _ = sample("poker", 1)
	}
	return s, string(copied)
}

// says reports whether a report has a sentence, with the same arguments.
func says(r *Report, sentence i18n.Phrase) bool {
	return slices.ContainsFunc(slices.Concat(r.Notes, r.Facts), func(said i18n.Phrase) bool { return reflect.DeepEqual(said, sentence) })
}

func TestAProgramsOwnTimingIsNoClosingLine(t *testing.T) {
	s, copied := copiedWindow(t, "poker-sample-2.own-timing")
	if got, _ := summary(t, s, copied, Saved); got != "wrong, extra-text, 2:1" {
		t.Error(got)
	}
}

func TestSomeWindowsAreNotJudged(t *testing.T) {
	for name, want := range map[string]i18n.Text{
		"poker-sample-2.two-runs":      severalAnswers,
		"poker-sample-2.shows-answer":  severalAnswers,
		"deal-four-dealers.last-lines": OnlyTheEnd,
	} {
		s, copied := copiedWindow(t, name)
		for _, origin := range []Origin{Saved, Pasted} {
			if got, r := summary(t, s, copied, origin); got != "wrong" || !r.NotOutput || !says(r, want) {
				t.Errorf("%s: %s: %s", name, got, allSaid(r))
			}
		}
	}
}

func TestTwoWindowsWithoutAnEchoAreJudgedOnlyIfTheyAgree(t *testing.T) {
	const closing = "\n--------------------------------\nProcess exited after 3.2 seconds with return value 0\n请按任意键继续. . .\n"
	s, _, _ := sample("poker", 1)
	for answers, agree := range map[[2]string]bool{{"49", "48"}: false, {"48", "49"}: false, {"49", "49"}: true} {
		got, r := summary(t, s, answers[0]+closing+answers[1]+closing, Pasted)
		if r.Passed != agree || says(r, severalAnswers) == agree {
			t.Errorf("%v: %s: %s", answers, got, allSaid(r))
		}
	}
}

func TestAWindowOfOnlyTheFirstDealIsOneOfAnotherInput(t *testing.T) {
	s, _, _ := sample("uva555", 1)
	first := puzzle.InputText(s.Subset([]int{0}))
	printed := textbook.Right("uva555")(first)
	for _, copied := range []string{first + printed, strings.TrimSuffix(first, "#\n") + printed + "#\n"} {
		if got, r := summary(t, s, copied, Pasted); got != "wrong" || !says(r, anotherInput) {
			t.Errorf("%s: %s", got, allSaid(r))
		}
	}
}

func TestNoEndOfARightWindowGetsACause(t *testing.T) {
	for _, name := range []string{"deal-four-dealers.devcpp-right", "deal-four-dealers.blank-before-later-deals"} {
		s, copied := copiedWindow(t, name)
		lines := slices.Collect(strings.Lines(copied))
		for start := 1; start <= slices.IndexFunc(lines, func(line string) bool { return line[0] == '#' }); start++ {
			if got, r := summary(t, s, strings.Join(lines[start:], ""), Pasted); !says(r, OnlyTheEnd) {
				t.Errorf("%s from line %d: %s", name, start+1, got)
			}
		}
	}
}

func TestCopiedConsoleWindows(t *testing.T) {
	for name, want := range map[string]string{
		"poker-sample-2.devcpp-right":                "accepted",
		"poker-sample-2.devcpp-wrong":                "wrong, duplicates-counted, adjacent-only, 6:1",
		"poker-sample-2.devcpp-nothing":              "wrong, no-output, 2:1",
		"poker-sample-2.devcpp-crash":                "wrong, crash",
		"poker-sample-2.codeblocks":                  "accepted",
		"poker-sample-2.powershell":                  "accepted",
		"poker-sample-2.devcpp-abort":                "wrong, crash",
		"poker-sample-2.redpanda-right":              "accepted",
		"poker-sample-2.redpanda-crash":              "wrong, crash",
		"poker-sample-2.pycharm":                     "accepted",
		"poker-sample-2.idle":                        "accepted",
		"poker-sample-2.own-pause":                   "wrong, extra-text, 7:1",
		"deal-four-dealers.blank-before-later-deals": "accepted",
		"deal-four-dealers.devcpp-right":             "accepted",
		"deal-four-dealers.devcpp-wrong":             "wrong, suit-order, 6:22",
	} {
		s, copied := copiedWindow(t, name)
		for _, origin := range []Origin{Saved, Pasted} {
			if got, report := summary(t, s, copied, origin); got != want || len(report.Notes) != 1 {
				t.Errorf("%s: %s with %d notes, want %s", name, got, len(report.Notes), want)
			}
		}
		if got, _ := summary(t, s, copied, Captured); !strings.HasPrefix(got, "wrong") {
			t.Errorf("%s, if a program prints it: %s", name, got)
		}
	}
}

func TestConsolesOfEveryKind(t *testing.T) {
	const echo, devCpp = "4\nDQ\nH3\nDQ\nDT\n", "\n--------------------------------\nProcess exited after 1.2 seconds with return value "
	s, _, _ := sample("poker", 1)
	for _, tc := range []struct{ copied, want string }{
		{echo + "49\n\nD:\\a\\a.exe (进程 412)已退出，代码为 0。\n要在调试停止时自动关闭控制台，请启用“工具”->“选项”\n->“调试”。\n按任意键关闭此窗口. . .", "accepted"},
		{echo + "49\nC:\\a b\\a.exe (process 7) exited with code -1073741676.\nPress any key to close this window . . .", "wrong, crash"},
		{"D:\\a\\cmake-build-debug\\a.exe\n" + echo + "49\n\nProcess finished with exit code 0\n", "accepted"},
		{echo + "49请按任意键继续. . .\n" + devCpp + "0\n请按任意键继续. . .", "accepted"},
		{echo + "49请按任意键继续. . .\n" + devCpp + "1\n", "wrong, crash"},
		{echo + devCpp + "3221225725\n", "wrong, crash"},
		{echo + "48\n" + devCpp + "3221225477\n", "wrong, crash duplicates-counted, adjacent-only crash, 6:1"},
		{echo + devCpp + "0\n", "wrong, no-output, 7:1"},
		{devCpp + "0\n", "wrong, no-output, 2:1"},
		{"4 dq h3 dq dt       \n\n49       \nPress any key to continue . . .      \n", "accepted"},
		{"n = 4\nDQ\nH3\nDQ\nDT\n49\n" + devCpp + "0\n", "wrong, extra-text, 1:1"},
		{"1\nSA\n51\n" + devCpp + "0\n", "wrong, 1:1"},
		{"Microsoft Windows [版本 10.0]\n\nD:\\oi>g++ a.cpp\n\nD:\\oi>a.exe < a.in\n49\n\nD:\\oi>", "accepted"},
		{"li@pc:~/oi$ ./a\n" + echo + "49\nli@pc:~/oi$ ./a\n" + echo + "49li@pc:~/oi$ ", "accepted"},
		{"[li@pc oi]$ ./a\n4\nDQ\nH3\nDQ\nDT17\n[li@pc oi]$", "wrong, 6:3"},
		{echo + "terminate called after throwing an instance of 'std::out_of_range'\n" + devCpp + "3\n", "wrong, crash"},
		{echo + "Traceback (most recent call last):\n  File \"a.py\", line 4\n    c = input()\nEOFError: EOF\n", "wrong, crash"},
		{echo + "NameError: name 'x' is not defined\n", "wrong, crash"},
		{"Poker v1.0\n" + echo + "49\n" + devCpp + "0\n", "wrong, extra-text, 1:1"},
		{"D:\\oi>poker.exe < in > out\nD:\\oi>type poker.ans\n49\nD:\\oi>", "wrong"},
		{echo + "\n49\n" + devCpp + "0\n", "accepted"},
		{echo + "49\nFertig nach 12 Schritten\n" + devCpp + "0\n", "wrong, extra-text, 7:1"},
		{"$ ./a < a.in\nSegmentation fault (core dumped)\n$", "wrong, crash"},
		{echo + "49\n\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8. . .", "accepted"},
	} {
		got, report := summary(t, s, tc.copied, Saved)
		if got != tc.want {
			t.Errorf("%q\nis %s, want %s\nsays %s", tc.copied, got, tc.want, allSaid(report))
		}
	}
}

func TestAWindowSaysHowItWasRead(t *testing.T) {
	s, echo, _ := sample("poker", 1)
	_, r := summary(t, s, "$ ./a\n"+echo+"\n49\nExit code: 0\n", Saved)
	if !says(r, leftOut) || !says(r, unsureBlankLine) {
		t.Error(allSaid(r))
	}
	for copied, want := range map[string]finding.Mistake{
		echo + "Exit code: 3221225725\n":    Crash("3221225725"),
		echo + "EOFError: EOF\n":            Crash("EOFError"),
		echo + "Exit code: 0\n":             finding.NoOutput,
		echo + "49\nFertig\nExit code: 0\n": unknownText,
		"Exit code: 0\n":                    {Code: finding.NoOutputCode, What: didNotWait, Fix: lookInFile.With("poker")},
	} {
		if _, r := summary(t, s, copied, Saved); !reflect.DeepEqual(r.Causes, []finding.Cause{{want}}) {
			t.Errorf("%q: %s", copied, allSaid(r))
		}
	}
}

func TestWhatMayBeTheProgramsOwnDependsOnTheOrigin(t *testing.T) {
	for _, p := range catalog.All.Puzzles() {
		s, input, output := sample(p.ID, 1)
		for _, tc := range []struct {
			output string
			want   [3]string
		}{
			{input + output, [...]string{Saved: "wrong, extra-text, 1:1", Pasted: "accepted", Captured: "wrong, extra-text, 1:1"}},
			{"\uFEFF" + output, [...]string{Saved: "accepted", Pasted: "accepted", Captured: "wrong"}},
		} {
			for origin, want := range tc.want {
				if got, _ := summary(t, s, tc.output, Origin(origin)); got != want {
					t.Errorf("%s, %.20q from origin %d: %s, want %s", p.ID, tc.output, origin, got, want)
				}
			}
		}
	}
}

func TestAnAnswerThatEqualsTheCountIsNoEcho(t *testing.T) {
	poker := catalog.All.ByID("poker")
	var first26 []int
	for i := range 26 {
		first26 = append(first26, i)
	}
	half := poker.Solve(poker.PackTest(1, 4).Subset(first26))
	if got, _ := summary(t, half, "26\nPress any key to continue . . .", Pasted); got != "accepted" {
		t.Errorf("got %s", got)
	}
}

func TestBlankLinesRoundTheEchoAreThePrograms(t *testing.T) {
	const pause = "Press any key to continue . . ."
	for _, tc := range []struct {
		id, beforeLaterDeals, afterEachDeal string
		want                                Verdict
	}{
		{"poj1786", "\n", "", Accepted},
		{"poj1786", "", "\n", Accepted},
		{"poj1786", "", "", Presentation},
		{"poj1786", "\n", "\n", Presentation},
		{"uva555", "", "", Accepted},
		{"uva555", "\n", "", Presentation},
		{"uva555", "", "\n", Presentation},
	} {
		s, _, _ := sample(tc.id, 1)
		var window string
		for deal := range s.Size() {
			input := puzzle.InputText(s.Subset([]int{deal}))
			window += strings.TrimSuffix(input, "#\n")
			if deal > 0 {
				window += tc.beforeLaterDeals
			}
			window += textbook.Right(tc.id)(input) + tc.afterEachDeal
		}
		report := check(t, s, window+"#\n"+pause)
		if report.Verdict != tc.want || len(report.Notes) != 1 {
			t.Errorf("%+v: %s: %s", tc, report.Verdict, allSaid(report))
		}
	}
}

func TestAWindowOfAnotherInputGetsNoCause(t *testing.T) {
	const closing = "\n--------------------------------\nProcess exited after 3.2 seconds with return value 0\n"
	for _, id := range []string{"poker", "bridge"} {
		p := catalog.All.ByID(id)
		own, other := puzzle.InputText(p.Samples[1].Input), puzzle.InputText(p.Samples[0].Input)
		printed := textbook.Right(id)(other)
		for copied, want := range map[string]bool{
			other + printed: true,
			strings.TrimSuffix(other, "#\n") + printed + closing: true,
			own + printed + closing:                              false,
			printed:                                              false,
			"0\n":                                                false,
		} {
			r, err := Check(p.Solve(p.Samples[1].Input), strings.NewReader(copied), Options{Origin: Pasted, FindInput: catalog.FindInput})
			if err != nil {
				t.Fatal(err)
			}
			if isNamed := says(r, anotherInput) && r.Causes == nil; isNamed != want || r.Passed {
				t.Errorf("%s: %s, of\n%s", id, allSaid(r), copied)
			}
		}
	}
}
