package paste

import (
	"fmt"
	"strings"
	"testing"

	"cardtable/app/internal/text"
)

func open(t *testing.T, raw string) *text.Source {
	source, err := text.Open([]byte(raw), nil)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// show writes a card, a seat and a number as their values, a word in quotes,
// and what is damaged with a question mark.
func show(source *text.Source, token Token) string {
	switch token.Kind {
	case Card:
		return token.Card.String()
	case Seat:
		return token.Seat.String()
	case Number:
		return fmt.Sprint(token.Value)
	case Hash:
		return "#"
	case Word:
		return source.Quote(token.Span)
	}
	return strings.Trim(source.Quote(token.Span), `"`) + "?"
}

func TestTokens(t *testing.T) {
	for raw, want := range map[string]string{
		"4DQh3♦10 黑桃 A":               `4 DQ H3 DT SA`,
		"North CTC\nA#":               `N CT CA #`,
		"H1\n方快3 X AS":                `H1? 方快3? X? AS?`,
		"CC BY-SA a link/h3/":         `"CC" "BY" "SA" "a" "link" "h3"`,
		"#3 WA\n### Title\n#":         `"#3" "WA" "###" "Title" #`,
		"CopyN\nDTCopy 4张牌":           `"Copy" N DT "Copy" 4 "张牌"`,
		"1. DQ\n2. H3\n7 SA":          `DQ H3 7 SA`,
		"152\n2DA\n3D2":               `52 DA D2`,
		"1 SA\n2 DQ H3":               `1 SA 2 DQ H3`,
		"# 1\n# SA\n#":                `1 SA #`,
		"c\n2\nDQ\nd[4]":              `c? 2 DQ d? 4`,
		"D\nQ\nH\n3\nDT 999999999999": `DQ H3 DT 2147483647`,
	} {
		source := open(t, raw)
		var got []string
		for tokens := NewTokens(source); tokens.Peek().Kind != End; {
			got = append(got, show(source, tokens.Next()))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q is %s, want %s", raw, strings.Join(got, " "), want)
		}
	}
}

func TestAStretchStartsWhereverCardsAreDue(t *testing.T) {
	source := open(t, "why DQ\nInput\n1\nSA\nInput\n1\nqueen\nOutput\n")
	var got []string
	for stretches := NewStretches(source); ; {
		stretch, ok := stretches.Next()
		if !ok {
			break
		}
		got = append(got, fmt.Sprint(show(source, stretch.Lead.Last()), ">", show(source, stretch.Tokens.Peek()), " ", stretch.Lead.EndsInHeading()))
	}
	if want := `"why">DQ false, 1>SA true, 1>"queen" true`; strings.Join(got, ", ") != want {
		t.Errorf("got %s, want %s", strings.Join(got, ", "), want)
	}
}
