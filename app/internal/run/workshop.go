// Package run compiles and runs a user's program. Only the command line uses
// it. It guards against accidents, such as endless loops, and not against
// malice: it is no sandbox.
package run

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// A Workshop is a scratch folder in which programs are built and run. It is
// safe for concurrent use.
type Workshop struct {
	dir string
	// contest says to build as a contest does, and not as an online judge.
	contest bool
	// toolchain is found when the first C or C++ file needs it.
	toolchain func() (*toolchain, error)
}

// NewWorkshop makes the scratch folder, which [Workshop.Close] removes. many
// says that a whole class will be built, which makes precompiled headers pay.
func NewWorkshop(ctx context.Context, contest, many bool) (*Workshop, error) {
	dir, err := os.MkdirTemp("", "cardtable-")
	if err != nil {
		return nil, err
	}
	w := &Workshop{dir: dir, contest: contest}
	w.toolchain = sync.OnceValues(func() (*toolchain, error) { return w.findToolchain(ctx, many) })
	return w, nil
}

// Dir returns the scratch folder.
func (w *Workshop) Dir() string { return w.dir }

// Close removes the scratch folder.
func (w *Workshop) Close() error {
	// Windows keeps a killed process's files locked for a moment.
	err := removeAll(w.dir)
	for tries := 0; err != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = removeAll(w.dir)
	}
	return err
}

func (w *Workshop) newFolder(kind string) (string, error) { return os.MkdirTemp(w.dir, kind+"-") }

// removeAll goes on file by file where os.RemoveAll fails, as it does under Wine.
func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	entries, _ := os.ReadDir(path) // Remove says what is wrong
	for _, entry := range entries {
		remove := os.Remove
		if entry.IsDir() {
			remove = removeAll
		}
		_ = remove(filepath.Join(path, entry.Name()))
	}
	return os.Remove(path)
}
