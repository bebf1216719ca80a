package pokercheck

import (
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
)

func TestWhatOneOutputShows(t *testing.T) {
	in := poker.ListOf("DQ H3 DQ DT")
	for _, tc := range []struct {
		output, printed string
		fact            i18n.Phrase
		code            finding.Code
		certainty       finding.Certainty
	}{
		{output: "17", printed: "17", fact: tooLow.With(17, int64(32), 49)},
		{output: "60", printed: "60", fact: tooHigh.With(60, int64(11), 49)},
		{output: "-2147483648", printed: "-2147483648", fact: tooLow.With(-2147483648, int64(2147483697), 49)},
		{output: "18446744073709551615", fact: oneNumber.With(49)},
		{output: strings.Repeat("9", 30), fact: oneNumber.With(49)},
		{output: "049", fact: oneNumber.With(49)},
		{output: "49.000000", fact: oneNumber.With(49)},
		{output: "48.5", fact: oneNumber.With(49)},
		{output: "forty-nine", fact: oneNumber.With(49)},
		{output: "1\nSA\n51", fact: hasCards},
		{"Case 49: 17", "", oneNumber.With(49), finding.ExtraTextCode, finding.Possible},
		{"Fertig mit 0", "", oneNumber.With(49), finding.ExtraTextCode, finding.Possible},
		{"17\nDone", "17", tooLow.With(17, int64(32), 49), finding.ExtraTextCode, finding.Partial},
		{"Case 1: 49.", "49", nil, finding.ExtraTextCode, finding.Sure},
		{"49\ntook 3 steps", "49", nil, finding.ExtraTextCode, finding.Sure},
		{"51\n50\n50\n49", "49", nil, finding.ExtraTextCode, finding.Sure},
		{"3", "3", tooLow.With(3, int64(46), 49), heldNotMissingCode, finding.Possible},
	} {
		f := examine(in, tc.output)
		hasFact := has(f.Facts, tc.fact) || tc.fact == nil && f.Facts == nil
		hasCause := f.Shows(tc.code) || tc.code == "" && f.Causes == nil
		if got := f.Printed; got != tc.printed || f.Certainty != tc.certainty {
			t.Errorf("%q: printed %q, certainty %d", tc.output, got, f.Certainty)
		}
		if !hasFact || !hasCause {
			t.Errorf("%q: %s", tc.output, say(f))
		}
	}
}
