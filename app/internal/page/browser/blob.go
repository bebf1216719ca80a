package browser

import (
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

// newBlob streams what write writes out of WebAssembly's memory, which never shrinks.
func newBlob(mediaType string, write func(io.Writer) error) (*blob, error) {
	w := &blobWriter{parts: array(), pending: array()}
	if err := write(w); err != nil {
		return nil, err
	}
	w.seal()
	return joinParts(w.parts, mediaType), nil
}

// A blobWriter makes a blob of every few megabytes, since making one of a
// hundred at the end would stall the page.
type blobWriter struct {
	parts, pending app.Value
	pendingSize    int
}

func (w *blobWriter) Write(p []byte) (int, error) {
	w.pending.Call("push", toBytes(p))
	w.pendingSize += len(p)
	if w.pendingSize >= readAhead {
		w.seal()
	}
	return len(p), nil
}

func (w *blobWriter) seal() {
	w.parts.Call("push", joinParts(w.pending, "").value)
	w.pending, w.pendingSize = array(), 0
}

const readAhead = 4 << 20

func (b *blob) Open() io.Reader { return &blobReader{blob: b} }

type blobReader struct {
	blob   *blob
	offset int64
	chunk  app.Value // the bytes from offset on that the browser has fetched
	left   int
}

func (r *blobReader) Read(p []byte) (int, error) {
	if r.offset >= r.blob.size {
		return 0, io.EOF
	}
	if r.left == 0 {
		buffer, err := await(func() app.Value {
			return r.blob.value.Call("slice", r.offset, r.offset+readAhead).Call("arrayBuffer")
		})
		if err != nil {
			return 0, err
		}
		r.chunk = global("Uint8Array").New(buffer)
		r.left = r.chunk.Length()
		if r.left == 0 {
			return 0, io.ErrUnexpectedEOF
		}
	}
	n := app.CopyBytesToGo(p, r.chunk)
	r.chunk, r.left, r.offset = r.chunk.Call("subarray", n), r.left-n, r.offset+int64(n)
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
