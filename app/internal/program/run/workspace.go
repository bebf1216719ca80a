// Package run compiles and runs a user's program as a judge does. Only the
// command line uses it. It guards against accidents, such as endless loops, and
// not against malice: it is no sandbox.
package run

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const workspacePrefix = "cardtable-"

// A Workspace is a scratch folder in which programs are built and run. It is
// safe for concurrent use.
type Workspace struct {
	dir string
	// Each tool is looked for when the first source needs it.
	toolchain func(contest bool) (*toolchain, error)
	python    func() (string, error)
	// disk is held by each process that runs.
	disk sync.RWMutex

	mu sync.Mutex
	// builds are the folders of the programs that were compiled.
	builds []string
}

// NewWorkspace makes the scratch folder, which [Workspace.Close] removes. ctx
// ends the work that all builds share, such as the search for a compiler.
func NewWorkspace(ctx context.Context) (*Workspace, error) {
	dir, err := makeWorkspaceFolder()
	if err != nil {
		return nil, err
	}
	// Programs start in folders of their own, and TMPDIR may be relative.
	dir, err = filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	w := &Workspace{dir: dir}
	toolchains := map[bool]func() (*toolchain, error){
		false: sync.OnceValues(func() (*toolchain, error) { return w.findToolchain(ctx, false) }),
		true:  sync.OnceValues(func() (*toolchain, error) { return w.findToolchain(ctx, true) }),
	}
	w.toolchain = func(contest bool) (*toolchain, error) { return toolchains[contest]() }
	w.python = sync.OnceValues(func() (string, error) { return w.findPython(ctx) })
	return w, nil
}

// Dir returns the scratch folder.
func (w *Workspace) Dir() string { return w.dir }

// Close removes the scratch folder.
func (w *Workspace) Close() error {
	// Windows keeps a killed process's files locked for a moment.
	const retries, pause = 20, 50 * time.Millisecond
	err := removeAll(w.dir)
	for try := 0; err != nil && try < retries; try++ {
		time.Sleep(pause)
		err = removeAll(w.dir)
	}
	return err
}

// RemoveBuilds frees the room of the programs compiled so far, which can then no longer be run.
func (w *Workspace) RemoveBuilds() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, dir := range w.builds {
		_ = removeAll(dir) // Close tries again, and reports it
	}
	w.builds = nil
}

func (w *Workspace) addBuild(dir string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.builds = append(w.builds, dir)
}

// newFolder makes a folder directly in the workspace.
func (w *Workspace) newFolder(kind string) (string, error) {
	if w.isFull() {
		return "", ErrDiskFull
	}
	return os.MkdirTemp(w.dir, kind+"-")
}

// newBuildFolder makes a folder that holds one file.
func (w *Workspace) newBuildFolder(name string, content []byte) (string, error) {
	dir, err := w.newFolder("build")
	if err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, name), content, 0o600)
}

// fromBuildFolder returns the path by which a compiler finds something in the
// workspace. It is relative, as old compilers fail on a Chinese user name.
func fromBuildFolder(path ...string) string { return filepath.Join("..", filepath.Join(path...)) }

// removeAll goes on file by file where os.RemoveAll fails, as it does under Wine.
func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	entries, _ := os.ReadDir(path) // the last Remove says what is wrong
	for _, entry := range entries {
		remove := os.Remove
		if entry.IsDir() {
			remove = removeAll
		}
		_ = remove(filepath.Join(path, entry.Name()))
	}
	return os.Remove(path)
}
