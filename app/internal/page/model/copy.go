package model

import (
	"cmp"
	"io"
	"path"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

var (
	preparing  = i18n.Text{EN: "Preparing…", ZH: "正在准备…"}
	copying    = i18n.Text{EN: "copying {0}", ZH: "复制{0}"}
	copied     = i18n.Text{EN: "Copied {0} ({1}).", ZH: "已复制{0}（{1}）。"}
	copyFailed = i18n.Text{
		EN: "Copying failed: the browser did not allow it. Save a file instead: Download for the output, More → Save the input for the input.",
		ZH: "浏览器不允许复制。请改存成文件：要输出就点“下载”，要输入就点“更多 → 保存输入文件”。",
	}
	wholeOutput    = i18n.Text{EN: "the whole output", ZH: "全部输出"}
	exactInput     = i18n.Text{EN: "the input in the judge's format", ZH: "标准格式的输入"}
	downloading    = i18n.Text{EN: "Downloading {0} ({1}).", ZH: "正在下载 {0}（{1}）。"}
	downloadFailed = i18n.Text{EN: "The download of {0} failed: {1}", ZH: "{0} 下载失败：{1}"}
)

// CopyOutput copies the whole expected output.
func (m *Model) CopyOutput() {
	if s := m.solution(); s != nil {
		m.copy(wholeOutput, Content{s.OutputSize(), s.WriteOutput})
	}
}

// DownloadOutput saves the whole expected output.
func (m *Model) DownloadOutput() {
	if s := m.solution(); s != nil {
		m.download(m.fileStem()+".out", Content{s.OutputSize(), s.WriteOutput})
	}
}

// CopyInput copies the input in the judge's format.
func (m *Model) CopyInput() {
	if m.solution() != nil {
		m.copy(exactInput, m.exactInput())
	}
}

// DownloadInput saves the input in the judge's format.
func (m *Model) DownloadInput() {
	if m.solution() != nil {
		m.download(m.fileStem()+".in", m.exactInput())
	}
}

func (m *Model) exactInput() Content {
	s, size := m.solution(), m.input.Size()
	if m.input.IsOnlyARecipe() {
		size = int64(s.Size()) * int64(len(puzzle.InputText(s.Subset([]int{0}))))
	}
	return Content{size, s.WriteInput}
}

// fileStem names a download after the opened file, or else after the puzzle.
func (m *Model) fileStem() string {
	return cmp.Or(strings.TrimSuffix(m.input.Name, path.Ext(m.input.Name)), m.puzzle.ID)
}

func (c Content) watched(progress progress.Func) Content {
	return Content{c.Size, func(w io.Writer) error { return c.Write(progress.Writer(w, c.Size)) }}
}

func (m *Model) copy(what i18n.Text, content Content) {
	m.startCopy(what, content, func(size int64, err error) {
		if err != nil {
			m.notify(CopyFailed, copyFailed)
		} else {
			m.notify(Copied, copied.With(what, i18n.Bytes(size)))
		}
	})
}

// startCopy ends an earlier copy without a word, as this one would take its place on the clipboard anyway.
func (m *Model) startCopy(what i18n.Text, content Content, done func(size int64, err error)) {
	clipboard := m.host.Clipboard
	m.jobs.copy.Stop()
	m.start(&m.jobs.copy, preparing, copying.With(what), func(progress progress.Func) func() {
		if clipboard.MayPause(content.Size) {
			content = content.watched(progress)
		}
		size, err := clipboard.Copy(content)
		return func() {
			m.notices.retract(CopyFailed)
			done(size, err)
		}
	})
}

func (m *Model) download(name string, content Content) {
	downloads := m.host.Downloads
	save := func(progress progress.Func) func() {
		size, err := downloads.Download(name, content.watched(progress))
		if err != nil {
			return func() { m.notify(FileFailed, downloadFailed.With(name, err)) }
		}
		return func() { m.notify(Downloading, downloading.With(name, i18n.Bytes(size))) }
	}
	m.jobs.downloads = append(m.jobs.downloads, startJob(m.host.Scheduler, preparing, nil, save))
}
