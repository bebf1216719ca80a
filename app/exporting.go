package app

import (
	"io"
	"path"
	"strconv"
	"strings"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/pack"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

var (
	preparing  = i18n.Text{EN: "Preparing…", ZH: "正在准备…"}
	copied     = i18n.Text{EN: "Copied {0} ({1}).", ZH: "已复制{0}（{1}）。"}
	copyFailed = i18n.Text{
		EN: "Copying failed: the browser did not allow it. Use Download instead.",
		ZH: "复制失败：浏览器不允许。请改用“下载”。",
	}
	downloading    = i18n.Text{EN: "Downloading {0} ({1}).", ZH: "正在下载 {0}（{1}）。"}
	downloadFailed = i18n.Text{EN: "The download failed: {0}", ZH: "下载失败：{0}"}
)

// An export is something that can be copied or downloaded.
type export struct {
	what     i18n.Text
	fileName string
	size     int64 // roughly; 0 if unknown
	write    func(io.Writer) error
}

// fileStem names a download after the opened file, or else after the puzzle.
func (m *model) fileStem() string {
	if stem := strings.TrimSuffix(m.input.fileName, path.Ext(m.input.fileName)); stem != "" {
		return stem
	}
	return m.reading.Puzzle.ID
}

func (m *model) output() *export {
	s := m.reading.Solution
	if s == nil {
		return nil
	}
	return &export{
		what:     i18n.Text{EN: "the whole output", ZH: "全部输出"},
		fileName: m.fileStem() + ".out",
		size:     s.OutputSize(),
		write:    func(w io.Writer) error { return s.WriteOutput(w) },
	}
}

func (m *model) cleanedInput() *export {
	s := m.reading.Solution
	if s == nil {
		return nil
	}
	return &export{
		what:     i18n.Text{EN: "the cleaned input", ZH: "整理后的输入"},
		fileName: m.fileStem() + ".in",
		size:     m.input.size(),
		write:    s.WriteInput,
	}
}

func testPack(p *puzzle.Puzzle, seed uint64) *export {
	return &export{
		fileName: p.ID + "-seed-" + strconv.FormatUint(seed, 10) + ".zip",
		write:    func(w io.Writer) error { return pack.Write(w, p, seed) },
	}
}

// blob streams the export out of WebAssembly's memory, which never shrinks.
func (e *export) blob(mediaType string, progress progress.Func) (*browser.Blob, error) {
	return browser.NewBlob(mediaType, func(w io.Writer) error {
		return e.write(&progressWriter{Writer: w, progress: progress, total: e.size})
	})
}

func (m *model) copy(e *export) {
	if e == nil {
		return
	}
	m.work(&m.copyJob, preparing, true, func(progress progress.Func) func() {
		size, err := e.copy(progress)
		return func() {
			if err != nil {
				m.warn(copyFailed)
				return
			}
			m.announce(notice{Text: copied.With(e.what, i18n.Bytes(size))})
		}
	})
}

func (e *export) copy(progress progress.Func) (size int64, err error) {
	// Without a pause the browser still counts this as part of the click.
	const smallEnough = 2 << 20
	if e.size <= smallEnough {
		var text strings.Builder
		if err := e.write(&text); err != nil {
			return 0, err
		}
		return int64(text.Len()), browser.Copy(text.String())
	}
	blob, err := e.blob("text/plain", progress)
	if err != nil {
		return 0, err
	}
	return blob.Size, blob.Copy()
}

func (m *model) download(e *export) {
	if e == nil {
		return
	}
	m.work(&m.downloadJob, preparing, true, func(progress progress.Func) func() {
		// As text/plain, some browsers would add .txt to the name.
		blob, err := e.blob("application/octet-stream", progress)
		return func() {
			if err == nil {
				err = blob.Download(e.fileName)
			}
			if err != nil {
				m.warn(downloadFailed.With(err))
				return
			}
			m.announce(notice{Text: downloading.With(e.fileName, i18n.Bytes(blob.Size))})
		}
	})
}
