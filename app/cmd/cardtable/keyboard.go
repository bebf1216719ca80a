package main

import (
	"bufio"
	"context"
	"strings"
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
