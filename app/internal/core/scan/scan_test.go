package scan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/core/text"
)

const southHand = "S: C6 CA D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HT"

func scanned(t *testing.T, raw string) *Text {
	source, err := text.Open([]byte(raw), nil)
	if err != nil {
		t.Fatal(err)
	}
	result, err := Scan(source)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// show writes cards in square brackets, those that may be words in round brackets, a seat
// and a number as their values, prose in quotes, and a typo with a question mark.
func show(t *Text, token Token) string {
	quoted := t.Quote(token.Span)
	switch token.Kind {
	case Cards:
		list := fmt.Sprint(t.AppendCards(nil, token))
		if token.MayBeWord {
			return "(" + strings.Trim(list, "[]") + ")"
		}
		return list
	case Seat:
		return token.Seat.String()
	case Number:
		return fmt.Sprint(token.Value)
	case Hash:
		return "#"
	case Typo:
		return strings.Trim(quoted, `"`) + "?"
	case InputHeading:
		return "in" + quoted
	case OutputHeading:
		return "out" + quoted
	case PrintedBoxes:
		return "boxes"
	case PrintedList:
		return "list"
	}
	return quoted
}

func TestTokens(t *testing.T) {
	for _, tc := range []struct{ name, raw, want string }{
		{"spellings", "4DQh3♦10\n黑桃A", `4 [DQ H3 DT SA]`},
		{"split cards", "North CTC\nA D Q#", `N [CT] [CA] [DQ] #`},
		{"a split ten", "C1\n0", `[CT]`},
		{"a dealer and half a card", "SC\nT SD", `S [CT] SD?`},
		{"typos", "H1\n方快3\nX AS Joker", `H1? 方快3? X? AS? Joker?`},
		{"a huge number", "999999999999", `2147483647`},
		{"a letter above a count", "c\n2\nDQ", `c? 2 [DQ]`},
		{"a dealer above a lost suit", "S\nTCAH8CJD4", `S T? [CA H8 CJ D4]`},
		{"buttons", "CopyN\nDTCopy", `"Copy" N [DT] "Copy"`},

		{"a mention", "why is DQ wrong", `"why is DQ wrong"`},
		{"a card that starts a sentence", "DQ is wrong", `(DQ) "is wrong"`},
		{"a count before words", "2 cards DQ H3", `2 "cards" (DQ H3)`},
		{"a label", "card 1: DQ", `"card 1" [DQ]`},
		{"headings", "输入：1 SA 输出：51", `in"输入" 1 [SA] out"输出：51"`},
		{"a count with a unit", "共 4 张\n第 2 张\nCase 2\n10:32", `"共" 4 "张" "第 2 张" "Case 2" "10:32"`},
		{"dealers", "Dealer: N\nthe first card goes to East", `"Dealer" N "the first card goes …"`},
		{"words that hold cards", "CC 4.0 BY-SA a link/h3", `"CC 4.0 BY-SA a link/…"`},
		{"labels with #", "#3 WA\n### Title\n#", `"#3 WA" "### Title" #`},
		{"code", "int main() {\nint c2, c3, c4, c5;", `"int main" "int c2, c3, c4, c5"`},

		{"line numbers", "1. DQ\n2. H3\n7 SA", `[DQ] [H3] 7 [SA]`},
		{"line numbers that touch", "152\n2DA\n3D2", `52 [DA] [D2]`},
		{"counts that rise", "1 SA\n2 DQ H3", `1 [SA] 2 [DQ H3]`},
		{"comment marks", "# 1\n# SA\n#", `1 [SA] #`},

		{"boxes", "#\nSouth player:\n+---+\n|6 6|A A|\n| C | C |", `# boxes`},
		{"a list", southHand + "\n" + southHand, `list`},
	} {
		text := scanned(t, tc.raw)
		var got []string
		for _, token := range text.Tokens {
			got = append(got, show(text, token))
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: %q is %s, want %s", tc.name, tc.raw, strings.Join(got, " "), tc.want)
		}
	}
}

func TestPlacesLeadToEachCard(t *testing.T) {
	text := scanned(t, "DQ, h10\n\n♠A")
	var got []string
	for place := range text.Places(text.Tokens[0]) {
		got = append(got, fmt.Sprint(text.Quote(place.Span), " ", place.StartsLine))
	}
	if want := []string{`"DQ" true`, `"h10" false`, `"♠A" true`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThePatternOfAGapAgreesWithIsGap(t *testing.T) {
	oneGap := whole(gap)
	for b := range byte('~' + 1) {
		isFolded := b >= ' ' || b == '\n' || isSuitSymbol(b)
		if isFolded && oneGap.matches([]byte{b}) != isGap(b) {
			t.Errorf("they differ on %q", b)
		}
	}
}
