package text

import "testing"

func TestParseNumberReadsWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]uint64{
		"0": 0, " 010 ": 10, "+7": 7, "７３": 73, "73,512": 73512, "1，000": 1000, "1 000 000": 1e6, "1\u00a0000": 1000, "1'000": 1000,
		"18446744073709551615": 1<<64 - 1,
	} {
		if got, ok := ParseNumber(typed); got != want || !ok {
			t.Errorf("%q: got %d, %t", typed, got, ok)
		}
	}
	for _, typed := range []string{"", "-1", "1,5", "73,", "1.000", "1,0000", "0x10", "7 3", "18446744073709551616"} {
		if got, ok := ParseNumber(typed); ok {
			t.Errorf("%q: got %d", typed, got)
		}
	}
}
