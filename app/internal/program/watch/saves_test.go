package watch

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

// The files are real and the clock is synctest's, so a busy machine changes nothing.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

// savesSeen returns the content of each version that is seen while edit works on a file that holds "old".
func savesSeen(t *testing.T, edit func(t *testing.T, path string)) (seen []string) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "poker.cpp")
		write(t, path, "old")
		must(t, os.Chtimes(path, time.Now(), time.Now()))
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		version, err := Settled(ctx, path)
		must(t, err)
		go edit(t, path)
		for {
			current, stop := version.WhileCurrent(ctx)
			<-current.Done()
			stop()
			next, err := Settled(ctx, path)
			if err != nil {
				return
			}
			version, seen = next, append(seen, string(next.content))
		}
	})
	return seen
}

func TestEachWayToSaveIsOneSave(t *testing.T) {
	for name, save := range map[string]func(t *testing.T, path string){
		"in place": func(t *testing.T, path string) { write(t, path, "new") },
		"by renaming": func(t *testing.T, path string) {
			write(t, path+".tmp", "new")
			must(t, os.Rename(path+".tmp", path))
		},
		"by deleting first": func(t *testing.T, path string) {
			must(t, os.Remove(path))
			time.Sleep(patience / 2)
			write(t, path, "new")
		},
		"by emptying first": func(t *testing.T, path string) {
			write(t, path, "")
			time.Sleep(patience / 2)
			write(t, path, "new")
		},
		"twice quickly": func(t *testing.T, path string) {
			write(t, path, "first")
			time.Sleep(quietTime * 3 / 4)
			write(t, path, "new")
		},
		"with the same size and time": func(t *testing.T, path string) {
			info, err := os.Stat(path)
			must(t, err)
			write(t, path, "new")
			must(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			if seen := savesSeen(t, save); len(seen) != 1 || seen[0] != "new" {
				t.Errorf("saw %q", seen)
			}
		})
	}
}

func TestSavingTheSameTextIsASave(t *testing.T) {
	if seen := savesSeen(t, func(t *testing.T, path string) { write(t, path, "old") }); len(seen) != 1 {
		t.Errorf("saw %q", seen)
	}
}

func TestReadingAndOtherFilesAreNoSave(t *testing.T) {
	seen := savesSeen(t, func(t *testing.T, path string) {
		_, err := os.ReadFile(path)
		must(t, err)
		must(t, os.Chmod(path, 0o644))
		write(t, path+".bak", "new")
	})
	if seen != nil {
		t.Errorf("saw %q", seen)
	}
}

func TestAFileThatStaysAwayIsSeenToGoAndToComeBack(t *testing.T) {
	seen := savesSeen(t, func(t *testing.T, path string) {
		must(t, os.Remove(path))
		time.Sleep(2 * patience)
		write(t, path, "new")
	})
	if len(seen) != 2 || seen[0] != "" || seen[1] != "new" {
		t.Errorf("saw %q", seen)
	}
}
