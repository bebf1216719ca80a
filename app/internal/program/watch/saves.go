package watch

import (
	"bytes"
	"context"
	"os"
	"time"

	"cardtable/app/internal/program/run"
)

const (
	// statInterval is how often the file's size and time are looked at.
	statInterval = 20 * time.Millisecond
	// readInterval is how often its content is, as a USB stick or a share may give
	// two saves the same time. It is long, since on Windows an editor may be unable
	// to save a file while we have it open.
	readInterval = time.Second
	// quietTime is how long a file must stay as it is for a save to be over.
	quietTime = 100 * time.Millisecond
	// patience takes the place of quietTime for a file that is missing, locked or
	// empty, as it is in the middle of many editors' saves.
	patience = 2 * time.Second
	// maxCompared is the number of bytes that are compared, which is all of any source that is built.
	maxCompared = 4 << 20
)

// A Version is a file as it was at one moment.
type Version struct {
	path  string
	stamp stamp
	// content is empty also if the file could not be read.
	content []byte
}

// A stamp is what can be known of a file without opening it. That of a missing file is zero.
type stamp struct {
	size, modified int64
}

// Settled waits for the end of a save that may be under way, and returns the file as it is then.
func Settled(ctx context.Context, path string) (Version, error) {
	last, since := stampOf(path), time.Now()
	for sleep(ctx, statInterval) {
		if now := stampOf(path); now != last {
			last, since = now, time.Now()
		}
		if time.Since(since) < quietTime {
			continue
		}
		v := Version{path: path, stamp: last, content: run.ReadStart(path, maxCompared)}
		if len(v.content) > 0 || time.Since(since) >= patience {
			return v, nil
		}
	}
	return Version{}, ctx.Err()
}

// WhileCurrent returns a context that is cancelled once the file is no longer this version.
func (v Version) WhileCurrent(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		v.awaitChange(ctx)
	}()
	return ctx, cancel
}

func (v Version) awaitChange(ctx context.Context) {
	lastRead := time.Now()
	for sleep(ctx, statInterval) && stampOf(v.path) == v.stamp {
		if time.Since(lastRead) < readInterval {
			continue
		}
		lastRead = time.Now()
		// A file that is locked for a moment has not changed.
		if content := run.ReadStart(v.path, maxCompared); len(content) > 0 && !bytes.Equal(content, v.content) {
			return
		}
	}
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
