package run

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
)

func TestAFullDiskSpoilsNoResult(t *testing.T) {
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=8m"); err != nil {
		t.Skip("needs the right to mount: ", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(disk, 0)) })
	t.Setenv("TMPDIR", disk)
	w := newWorkspace(t)
	program := build(t, w, "a.cpp", behaves)

	var neighbour sync.WaitGroup
	neighbour.Go(func() {
		brief := roomy
		brief.TimeLimit /= 200
		_, _ = program.Run(t.Context(), []byte("log 0"), brief) // only its effect on the others counts
	})
	for range 50 {
		if got, err := program.Run(t.Context(), []byte("debug 1"), roomy); err != nil || string(got.Output) != "52" {
			t.Errorf("beside a flood: got %q and %v", got.Output, err)
		}
	}
	neighbour.Wait()

	if _, err := program.Run(t.Context(), []byte("debug 2000000"), roomy); !errors.Is(err, ErrDiskFull) {
		t.Errorf("a run that fills the disk: got %v", err)
	}
	must(t, os.WriteFile(filepath.Join(disk, "filler"), make([]byte, 7<<20), 0o600))
	if _, err := w.Build(t.Context(), source("a.c", "char big[4 << 20] = {1};\nint main(void) {}"), false); !errors.Is(err, ErrDiskFull) {
		t.Errorf("a build that fills the disk: got %v", err)
	}
}
