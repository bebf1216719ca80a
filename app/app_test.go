package app

import (
	"strings"
	"testing"
)

func TestPrerenderIsRepeatableAndSound(t *testing.T) {
	page := Prerender("en")
	if Prerender("en") != page {
		t.Error("two builds would differ")
	}
	if buttons, disabled := strings.Count(page, `type="button"`), strings.Count(page, " disabled "); disabled != buttons {
		t.Errorf("%d of %d buttons look as if they worked before the page is live", buttons-disabled, buttons)
	}
	for part, want := range map[string]int{
		`data-card=`: 52, `aria-pressed="true"`: 2, `aria-pressed="false"`: 5, ` disabled="false"`: 0, ` style=`: 0,
		`<span>South player:` + "\n+---": 1,
	} {
		if got := strings.Count(page, part); got != want {
			t.Errorf("%q occurs %d times, want %d", part, got, want)
		}
	}
}
