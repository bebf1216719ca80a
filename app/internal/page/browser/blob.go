package browser

import (
	"bufio"
	"cmp"
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/model"
)

// A blob is bytes that the browser holds, outside WebAssembly's memory.
type blob struct {
	name  string
	size  int64
	value app.Value
}

func (b *blob) Name() string { return b.name }
func (b *blob) Size() int64  { return b.size }

func blobOf(value app.Value) *blob {
	b := &blob{size: int64(value.Get("size").Float()), value: value}
	if name := value.Get("name"); name.Truthy() {
		b.name = name.String()
	}
	return b
}

func joinParts(parts app.Value, mediaType string) *blob {
	return blobOf(global("Blob").New(parts, map[string]any{"type": mediaType}))
}

// chunkSize is how much of a blob passes to or from the browser at a time.
// Making a blob of a hundred megabytes in one go would stall the page.
const chunkSize = 2 << 20

// newBlob streams what write writes out of WebAssembly's memory, which never shrinks.
func newBlob(mediaType string, write func(io.Writer) error) (*blob, error) {
	parts := array()
	w := bufio.NewWriterSize(byteSink(func(chunk app.Value) { parts.Call("push", global("Blob").New(array(chunk))) }), chunkSize)
	if err := cmp.Or(write(w), w.Flush()); err != nil {
		return nil, err
	}
	return joinParts(parts, mediaType), nil
}

func (b *blob) Open() io.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(b, 0, b.size), chunkSize)
}

func (b *blob) ReadAt(p []byte, offset int64) (int, error) {
	buffer, err := await(func() app.Value { return b.value.Call("slice", offset, offset+int64(len(p))).Call("arrayBuffer") })
	if err != nil {
		return 0, err
	}
	n := app.CopyBytesToGo(p, global("Uint8Array").New(buffer))
	if n < len(p) {
		return n, io.ErrUnexpectedEOF
	}
	return n, nil
}

type downloads struct{}

func (downloads) Download(name string, content model.Content) (int64, error) {
	// As text/plain, some browsers would add .txt to the name.
	b, err := newBlob("application/octet-stream", content.Write)
	if err != nil {
		return 0, err
	}
	return b.size, try(func() {
		url := global("URL").Call("createObjectURL", b.value)
		link := global("document").Call("createElement", "a")
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		// The browser gives no sign of when it has finished with the URL.
		time.AfterFunc(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
	})
}
