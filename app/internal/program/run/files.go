package run

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"

	"cardtable/app/internal/core/i18n"
)

// CannotRead says why a file or folder could not be read.
func CannotRead(path string, err error) error {
	return i18n.Text{EN: "cannot read {0}: {1}", ZH: "无法读取 {0}：{1}"}.With(path, Reason(err))
}

// ReadFile returns the file at path, which the user knows by name, unless it has more than limit bytes.
func ReadFile(path, name string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, CannotRead(name, err)
	case !info.Mode().IsRegular():
		return nil, CannotRead(name, i18n.Text{EN: "it is not a file", ZH: "它不是文件"}.With())
	case info.Size() > limit:
		return nil, CannotRead(name, i18n.Text{EN: "it may have at most {0} MiB", ZH: "它不能超过 {0} MiB"}.With(limit>>20))
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, CannotRead(name, err)
	}
	return content, nil
}

func cannotRun(path string, err error) error {
	return i18n.Text{EN: "cannot run {0}: {1}", ZH: "无法运行 {0}：{1}"}.With(path, Reason(err))
}

// Reason drops the operation and path from the system's error, as our messages have them.
func Reason(err error) i18n.Phrase {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, exec.ErrNotFound):
		return i18n.Text{EN: "no such file or folder", ZH: "文件或文件夹不存在"}
	case errors.Is(err, fs.ErrPermission):
		return i18n.Text{EN: "permission denied", ZH: "没有权限"}
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		// Windows ends its messages with a full stop.
		err = errors.New(strings.TrimSuffix(pathError.Err.Error(), "."))
	}
	return i18n.Describe(err)
}
