package main

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"cardtable/app/internal/core/catalog"
)

func TestWritingAheadKeepsTheOrder(t *testing.T) {
	p := catalog.All.ByID("poj1786")
	for _, size := range []int{1, 867, 5000} {
		var got, want bytes.Buffer
		s := p.Solve(p.Generate(1, size))
		if err := errors.Join(writeOutput(&got, s), s.WriteOutput(&want)); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("%d deals: %d bytes, want %d: %v", size, got.Len(), want.Len(), err)
		}
	}
}

type failingWriter struct{ writes int }

func (w *failingWriter) Write(p []byte) (int, error) {
	w.writes++
	if w.writes == 2 {
		return 0, io.ErrShortWrite
	}
	return len(p), nil
}

func TestWritingAheadStopsAtTheFirstError(t *testing.T) {
	p, w := catalog.All.ByID("bridge"), new(failingWriter)
	if err := writeOutput(w, p.Solve(p.Generate(1, 20_000))); !errors.Is(err, io.ErrShortWrite) || w.writes != 2 {
		t.Errorf("%v after %d writes", err, w.writes)
	}
}
