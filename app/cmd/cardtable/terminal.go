package main

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"golang.org/x/term"

	"cardtable/app/internal/core/i18n"
)

// awaitLine returns the next line that the user types. It is not ok at the end of
// the input, or once ctx is cancelled, which leaves the line for the next call.
func (c *console) awaitLine(ctx context.Context) (line string, ok bool) {
	if c.typed == nil {
		c.typed = make(chan string)
		go func() {
			defer close(c.typed)
			for lines := bufio.NewScanner(c.stdin); lines.Scan(); {
				c.typed <- strings.TrimSpace(lines.Text())
			}
		}()
	}
	select {
	case line, ok = <-c.typed:
		return line, ok
	case <-ctx.Done():
		return "", false
	}
}

// statusLine returns a function that rewrites one line of a terminal, and does
// nothing if standard error is not one.
func (c *console) statusLine() func(i18n.Phrase) {
	if !term.IsTerminal(int(c.stderr.Fd())) {
		return func(i18n.Phrase) {}
	}
	shown := 0
	return func(phrase i18n.Phrase) {
		line := phrase.In(c.lang)
		// Spaces erase the last one, since old Windows consoles know no escape codes.
		fmt.Fprintf(c.stderr, "\r%*s\r%s", shown, "", line)
		shown = columns(line)
	}
}
