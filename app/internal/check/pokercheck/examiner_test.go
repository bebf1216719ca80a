package pokercheck

import (
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
)

func TestWhatOneOutputShows(t *testing.T) {
	in := poker.ListOf("DQ H3 DQ DT")
	for _, tc := range []struct{ output, printed, says string }{
		{"17", "17", "17 is 32 too low: the answer is 49."},
		{"-2147483648", "-2147483648", "-2147483648 is 2147483697 too low: the answer is 49."},
		{"18446744073709551615", "", "The number printed has 20 digits: the answer is 49."},
		{strings.Repeat("9", 30), "", "The number printed has 30 digits: the answer is 49."},
		{"049", "", "049 is the right number, but a judge compares text, and expects 49."},
		{"49.000000", "", "49.000000 is the right number, but a judge compares text, and expects 49."},
		{"48.5", "", "The output should be one whole number and nothing else."},
		{"Case 49: 17", "", "The output should be one whole number and nothing else."},
		{"unit 412 ended after 3", "", "The output should be one whole number and nothing else."},
		{"Fertig mit 0", "", "The output should be one whole number and nothing else."},
		{"forty-nine", "", "There is no number in this output."},
		{"Case 1: 49.", "49", "The answer stands amid prompts or debug lines."},
		{"49\ntook 3 steps", "49", "The answer stands amid prompts or debug lines."},
		{"51\n50\n50\n49", "49", numberPerCard.What.In(i18n.English)},
		{"3", "3", "3 is 46 too low: the answer is 49., The program prints the number of cards held."},
	} {
		findings := examine(in, tc.output)
		if findings.Printed != tc.printed || say(findings) != tc.says {
			t.Errorf("%q: printed %q, says %q\nwant %q and %q", tc.output, findings.Printed, say(findings), tc.printed, tc.says)
		}
	}
}
