package notice

import (
	"testing"

	"cardtable/app/internal/core/i18n"
)

func TestNewsIsReplacedAndProblemsStayOnce(t *testing.T) {
	var b Board
	for _, word := range "aXbYXc" {
		b.Add(Notice{Text: i18n.List[string]{string(word)}, Problem: word < 'a'})
	}
	var shown string
	for _, n := range b.Shown {
		shown += n.Text.In(i18n.English)
	}
	if shown != "YXc" || b.News().Text.In(i18n.English) != "c" {
		t.Errorf("on show are %q", shown)
	}
}
