package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/i18n"
)

func open(t interface{ Fatal(...any) }, raw string) *Source {
	source, err := Open([]byte(raw), nil)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestDecode(t *testing.T) {
	for _, tc := range []struct{ raw, text, encoding string }{
		{"样例\n", "样例\n", ""},
		{"\xef\xbb\xbfSA", "SA", "UTF-8 BOM"},
		{"\xff\xfeS\x00A\x00", "SA", "UTF-16"},
		{"\xfe\xff\x00S\x00A", "SA", "UTF-16"},
		{"|\x00 \x00|\x00 \x00|", "|\x00 \x00|\x00 \x00|", ""},
		{"\xd1\xf9\xc0\xfd", "样例", "GBK"},
	} {
		if text, encoding := Decode([]byte(tc.raw)); string(text) != tc.text || encoding != tc.encoding {
			t.Errorf("%q is %q in %q, want %q in %q", tc.raw, text, encoding, tc.text, tc.encoding)
		}
	}
}

func TestCheckIsText(t *testing.T) {
	for head, isText := range map[string]bool{
		"MZ is a name": true, "S: \x00\x00 \x00\x00\n": true, "\xff\xfe4\x00": true,
		"MZ\x90\x00": false, "PK\x03\x04": false, "%PDF-1.7": false, "\x89PNG": false,
	} {
		if err := CheckIsText([]byte(head)); (err == nil) != isText {
			t.Errorf("%q: %v", head, err)
		}
	}
}

func TestLooksLikeSource(t *testing.T) {
	for text, want := range map[string]bool{
		"#include <cstdio>": true, "signed main(){": true, "n = int(input())": true,
		"Sample Input\n#": false, "the main (and only) rule": false,
	} {
		if LooksLikeSource([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestFold(t *testing.T) {
	for raw, want := range map[string]string{
		"ＳＡ\u3000１":                  "SA 1",
		"a\r\nb\rc\\nd<br>e":         "a\nb\nc\nd\ne",
		"♠A 红桃3 🃍":                   "\x04A \x033 \x02Q",
		"S\u200bA\x1a":               "SA",
		"<h2>In</h2><H3> <b>x</b>":   "\nIn\n<H3>  x ",
		"&lt;&#83;&nosuch; 1 < 2 >0": "<S&nosuch; 1 < 2 >0",
		"a&ndash;b&middot;c&amp;d":   "a,b.c&d",
		"<!-- x --><a href=\"x\">1":  "\n 1",
		"<N> <DQ> <two words>":       "<N> <DQ> <two words>",
		"S\x00A":                     "SA",
		"…。。\x01é":                   ".....??",
	} {
		if got := string(open(t, raw).Folded()); got != want {
			t.Errorf("%q folds to %q, want %q", raw, got, want)
		}
	}
}

func TestPositionsLeadBackToTheTextAsGiven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := []string{"SA", "\n", "\r\n", "Ｓ", "黑桃", "<br>", "&nbsp;", "\u200b", "😀", strings.Repeat("x", 700)}
		before := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "before"), "")
		source := open(t, before+"Ｚ tail")
		lines := strings.Split(before, "\n")
		from := Position{len(lines), utf8.RuneCountInString(lines[len(lines)-1]) + 1}
		at := slices.Index(source.Folded(), 'Z')
		span := Span{at, at + 1}
		want := Range{from, Position{from.Line, from.Column + 1}}
		if got := source.Range(span); got != want || source.Quote(span) != `"Ｚ"` {
			t.Fatalf("%s at %v, want %v", source.Quote(span), got, want)
		}
		if end, offset := End([]byte(before)), Offset([]byte(before+"Ｚ"), from); end != from || offset != len(before) {
			t.Fatalf("the text before ends at %v, offset %d; want %v, %d", end, offset, from, len(before))
		}
	})
}

func TestOnlyRepairsWithinTheSpanAreNoted(t *testing.T) {
	source := open(t, `printf("\n");`+"\nＳA\n&nbsp;")
	var log Log
	at := slices.Index(source.Folded(), 'S')
	log.NoteFolding(source, Span{at, at + 2})
	var got []string
	for _, d := range log.Diagnostics(source, false) {
		got = append(got, fmt.Sprint(d.Severity, d.Range))
	}
	if want := []string{"note {2:1 2:2}"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDiagnosticKnowsItsCaseAndOtherPlaces(t *testing.T) {
	source := open(t, "SA\nSA\n")
	var log Log
	log.Fail(Span{3, 5}, i18n.Text{EN: "{0}: {1} is also at {2}", ZH: "{0}{1}{2}"}.With(InCase(7), Span{3, 5}, At{0, 2}))
	d := log.Diagnostics(source, false)[0]
	if got, want := fmt.Sprint(d.Message.Args, d.Case, d.Others), `[7 "SA" 1:1] 7 [{1:1 1:3}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseNumber(t *testing.T) {
	for typed, want := range map[string]string{
		"0715": "715 true", " ０７１５\u3000": "715 true", "089": "89 true", "18446744073709551615": "18446744073709551615 true",
		"0x10": "0 false", "1_0": "0 false", "-1": "0 false", "": "0 false",
	} {
		if got := fmt.Sprintln(ParseNumber(typed)); got != want+"\n" {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
}
