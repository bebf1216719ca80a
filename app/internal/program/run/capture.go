package run

import (
	"bytes"
	"io"
	"os"
	"time"

	"cardtable/app/internal/core/text"
)

// A capture takes a process's messages through a pipe, so that they need no room on the disk.
type capture struct {
	// writer is the process's end of the pipe.
	reader, writer *os.File
	kept           chan []byte
}

// newCapture hands the pipe to keep, which reads it to its end.
func newCapture(keep func(io.Reader) []byte) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader, writer, make(chan []byte, 1)}
	go func() { c.kept <- keep(reader) }()
	return c, nil
}

// finish returns what was kept, as UTF-8. It is called once, after the process has ended.
func (c *capture) finish() []byte {
	c.writer.Close()
	defer c.reader.Close()
	// A child that has left its process group may hold the pipe open.
	const patience = 2 * time.Second
	defer time.AfterFunc(patience, func() { c.reader.Close() }).Stop()
	decoded, _ := text.Decode(<-c.kept)
	return decoded
}

// keepStart suits a compiler, whose first error counts.
func keepStart(r io.Reader) []byte {
	const length = 1 << 20
	kept, _ := io.ReadAll(io.LimitReader(r, length)) // an error only ends the messages
	_, _ = io.Copy(io.Discard, r)
	return kept
}

// keepEnd suits a program, whose last words count.
func keepEnd(r io.Reader) []byte {
	const length = 64 << 10
	var kept bytes.Buffer
	for {
		if _, err := io.CopyN(&kept, r, length); err != nil {
			return lastLines(kept.Bytes(), length)
		}
		kept.Next(max(0, kept.Len()-2*length))
	}
}

// lastLines returns at most length bytes from the end. It cuts between lines if
// it can, as half a character would garble the rest.
func lastLines(messages []byte, length int) []byte {
	if len(messages) <= length {
		return messages
	}
	end := messages[len(messages)-length:]
	if _, rest, _ := bytes.Cut(end, []byte("\n")); len(rest) > 0 {
		return rest
	}
	return bytes.ToValidUTF8(end, nil)
}
