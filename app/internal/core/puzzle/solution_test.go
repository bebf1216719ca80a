package puzzle

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
)

func appendLine(dst []byte, index int) []byte {
	return append(strconv.AppendInt(dst, int64(index), 10), '\n')
}

// A chunkRecorder keeps what is written, and fails once it has taken so many writes.
type chunkRecorder struct {
	chunks []string
	limit  int
}

func (r *chunkRecorder) Write(p []byte) (int, error) {
	if len(r.chunks) == r.limit {
		return 0, io.ErrShortWrite
	}
	r.chunks = append(r.chunks, string(p))
	return len(p), nil
}

func TestWriteChunksWritesEveryItemInFewWrites(t *testing.T) {
	for count, wantWrites := range map[int]int{0: 0, 1: 1, 30_000: 3} {
		var want []byte
		for i := range count {
			want = appendLine(want, i)
		}
		w := &chunkRecorder{limit: -1}
		err := WriteChunks(w, count, appendLine)
		if err != nil || strings.Join(w.chunks, "") != string(want) || len(w.chunks) != wantWrites {
			t.Errorf("%d items: %d writes, want %d: %v", count, len(w.chunks), wantWrites, err)
		}
	}
}

func TestWriteChunksStopsAtAnError(t *testing.T) {
	if err := WriteChunks(&chunkRecorder{limit: 1}, 30_000, appendLine); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v, want the writer's error", err)
	}
}
