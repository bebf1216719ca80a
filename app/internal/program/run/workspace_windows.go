package run

import (
	"crypto/rand"
	"math"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unsafe"

	"golang.org/x/sys/windows"
)

// makeWorkspaceFolder looks for a path in ASCII, as MinGW's linker fails on any
// other. The temporary folder's has the user's name in it, also in its short form.
func makeWorkspaceFolder() (string, error) {
	if strings.ContainsFunc(os.TempDir(), func(r rune) bool { return r > unicode.MaxASCII }) {
		for _, shared := range []string{os.Getenv("ProgramData"), os.Getenv("PUBLIC")} {
			dir := filepath.Join(shared, workspacePrefix+rand.Text())
			if shared != "" && makePrivateFolder(dir) == nil {
				return dir, nil
			}
		}
	}
	return os.MkdirTemp("", workspacePrefix)
}

// makePrivateFolder makes one that only its owner, the system and administrators can open.
func makePrivateFolder(path string) error {
	access, err := windows.SecurityDescriptorFromString("D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)")
	if err != nil {
		return err
	}
	attributes := windows.SecurityAttributes{SecurityDescriptor: access}
	attributes.Length = uint32(unsafe.Sizeof(attributes))
	return windows.CreateDirectory(windows.StringToUTF16Ptr(path), &attributes)
}

// freeSpace is in bytes, and endless if the system does not tell.
func (w *Workspace) freeSpace() (free uint64) {
	if windows.GetDiskFreeSpaceEx(windows.StringToUTF16Ptr(w.dir), &free, nil, nil) != nil {
		return math.MaxUint64
	}
	return free
}
