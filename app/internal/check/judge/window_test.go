package judge

import (
	"os"
	"slices"
	"strings"
	"testing"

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
		"deal-four-dealers.blank-before-later-deals": "accepted",
		"deal-four-dealers.devcpp-right":             "accepted",
		"deal-four-dealers.devcpp-wrong":             "wrong, suit-order, 6:22",
	} {
		copied, err := os.ReadFile("testdata/console/" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		s, _, _ := sample("poj1786", 1)
		if strings.HasPrefix(name, "poker") {
			s, _, _ = sample("poker", 1)
		}
		for _, origin := range []Origin{Saved, Pasted} {
			if got, report := summary(t, s, string(copied), origin); got != want || len(report.Notes) != 1 {
				t.Errorf("%s: %s with %d notes, want %s", name, got, len(report.Notes), want)
			}
		}
		if got, _ := summary(t, s, string(copied), Captured); !strings.HasPrefix(got, "wrong") {
			t.Errorf("%s, if a program prints it: %s", name, got)
		}
	}
}

func TestConsolesOfEveryKind(t *testing.T) {
	const echo, devCpp = "4\nDQ\nH3\nDQ\nDT\n", "\n--------------------------------\nProcess exited after 1.2 seconds with return value "
	s, _, _ := sample("poker", 1)
	for _, tc := range []struct{ copied, want, says string }{
		{echo + "49\n\nD:\\a\\a.exe (进程 412)已退出，代码为 0。\n要在调试停止时自动关闭控制台，请启用“工具”->“选项”\n->“调试”。\n按任意键关闭此窗口. . .", "accepted", "closing lines"},
		{echo + "49\nC:\\a b\\a.exe (process 7) exited with code -1073741676.\nPress any key to close this window . . .", "wrong, crash", "divided by zero"},
		{"D:\\a\\cmake-build-debug\\a.exe\n" + echo + "49\n\nProcess finished with exit code 0\n", "accepted", "command line"},
		{echo + "49请按任意键继续. . .\n" + devCpp + "0\n请按任意键继续. . .", "accepted", "closing lines"},
		{echo + "49请按任意键继续. . .\n" + devCpp + "1\n", "wrong, crash", "return 0"},
		{echo + devCpp + "3221225725\n", "wrong, crash", "stack"},
		{echo + "48\n" + devCpp + "3221225477\n", "wrong, crash duplicates-counted, adjacent-only crash, 6:1", "memory"},
		{echo + devCpp + "0\n", "wrong, no-output, 7:1", "to a file"},
		{devCpp + "0\n", "wrong, no-output, 2:1", "look in poker.out"},
		{"4 dq h3 dq dt       \n\n49       \nPress any key to continue . . .      \n", "accepted", "typed or pasted"},
		{"n = 4\nDQ\nH3\nDQ\nDT\n49\n" + devCpp + "0\n", "wrong, extra-text, 1:1", "Left out"},
		{"1\nSA\n51\n" + devCpp + "0\n", "wrong, 1:1", "this very input"},
		{"Microsoft Windows [版本 10.0]\n\nD:\\oi>g++ a.cpp\n\nD:\\oi>a.exe < a.in\n49\n\nD:\\oi>", "accepted", "other commands"},
		{"li@pc:~/oi$ ./a\n" + echo + "48\nli@pc:~/oi$ ./a\n" + echo + "49li@pc:~/oi$ ", "accepted", "other commands"},
		{"[li@pc oi]$ ./a\n4\nDQ\nH3\nDQ\nDT17\n[li@pc oi]$", "wrong, 6:3", "32 too low"},
		{echo + "terminate called after throwing an instance of 'std::out_of_range'\n" + devCpp + "3\n", "wrong, crash", "index was out of range"},
		{echo + "Traceback (most recent call last):\n  File \"a.py\", line 4\n    c = input()\nEOFError: EOF\n", "wrong, crash", "end of the input"},
		{echo + "NameError: name 'x' is not defined\n", "wrong, crash", "error message"},
		{echo + "\n49\n" + devCpp + "0\n", "accepted", "A window cannot show"},
		{echo + "49\nFertig nach 12 Schritten\n" + devCpp + "0\n", "wrong, extra-text, 7:1", "If your IDE prints it, ignore it"},
		{"$ ./a < a.in\nSegmentation fault (core dumped)\n$", "wrong, crash", "memory"},
		{echo + "49\n\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8. . .", "accepted", "closing lines"},
	} {
		got, report := summary(t, s, tc.copied, Saved)
		if all := allSaid(report); got != tc.want || !strings.Contains(all, tc.says) {
			t.Errorf("%q\nis %s, want %s\nsays %s, want %q", tc.copied, got, tc.want, all, tc.says)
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
			if isNamed := strings.Contains(allSaid(r), anotherInput.EN) && r.Causes == nil; isNamed != want || r.Passed {
				t.Errorf("%s: %s, of\n%s", id, allSaid(r), copied)
			}
		}
	}
}
