package run

import (
	"errors"
	"io/fs"
	"os/exec"
	"strings"

	"cardtable/app/internal/core/i18n"
)

// CannotRead says why a file or folder could not be read.
func CannotRead(path string, err error) error {
	return i18n.Text{EN: "cannot read {0}: {1}", ZH: "无法读取 {0}：{1}"}.With(path, Reason(err))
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
