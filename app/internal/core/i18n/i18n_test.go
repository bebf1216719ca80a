package i18n

import (
	"errors"
	"testing"
)

func TestPhrases(t *testing.T) {
	held := Text{EN: "{1} holds {0} {0|card|cards}", ZH: "{1}有 {0} 张牌"}
	north := Text{EN: "North", ZH: "北"}
	for _, tc := range []struct {
		phrase Phrase
		en, zh string
	}{
		{held.With(1, north), "North holds 1 card", "北有 1 张牌"},
		{held.With(13, "{0}"), "{0} holds 13 cards", "{0}有 13 张牌"},
		{held.With(2), "{1} holds 2 cards", "{1}有 2 张牌"},
		{List[any]{north, 7}, "North, 7", "北、7"},
		{
			List[Ordinal]{1, 2, 3, 4, 11, 12, 13, 21},
			"1st, 2nd, 3rd, 4th, 11th, 12th, 13th, 21st",
			"第 1、第 2、第 3、第 4、第 11、第 12、第 13、第 21",
		},
		{List[Bytes]{48, 1135, 10_800_002}, "48 B, 1.1 kB, 10.8 MB", "48 B、1.1 kB、10.8 MB"},
		{Describe(north.With()), "North", "北"},
		{Describe(errors.New("EOF")), "EOF", "EOF"},
	} {
		if en, zh := tc.phrase.In(English), tc.phrase.In(Chinese); en != tc.en || zh != tc.zh {
			t.Errorf("got %q and %q, want %q and %q", en, zh, tc.en, tc.zh)
		}
	}
}

func TestChoose(t *testing.T) {
	for _, tc := range []struct {
		tags []string
		want Lang
	}{
		{nil, English},
		{[]string{"zh_CN.UTF-8"}, Chinese},
		{[]string{"ja", "ZH-tw", "en"}, Chinese},
		{[]string{"en-GB", "zh"}, English},
		{[]string{"zha", "C"}, English},
	} {
		if got := Choose(tc.tags...); got != tc.want {
			t.Errorf("Choose(%q) = %q, want %q", tc.tags, got, tc.want)
		}
	}
}
