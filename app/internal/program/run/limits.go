package run

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"os"
	"time"
)

// JudgeMemory is the memory limit of CSP-J 2024, in bytes. Online judges give no more.
const JudgeMemory = 512 << 20

const (
	// stackSize lets the stack use all of the memory, as judges do.
	stackSize = JudgeMemory
	// maxAllocation is where the system starts to refuse memory. It is well above
	// the limit, since a program that is refused crashes without saying why, and
	// one that is served can be seen to pass the limit.
	maxAllocation = 8 * JudgeMemory
)

// limits are what one process may use.
type limits struct {
	cpu time.Duration
	// memory is the most that it may have in use, and allocation the most that
	// the system will let it ask for. Both are in bytes, and 0 is no limit.
	memory, allocation int64
}

// usage is what a process has used so far.
type usage struct {
	cpu    time.Duration
	memory int64
}

// exceededBy returns the ending of a process that has used too much, or else Finished.
func (l limits) exceededBy(u usage) Ending {
	switch {
	case l.memory > 0 && u.memory > l.memory:
		return OutOfMemory
	case u.cpu > l.cpu:
		return TimedOut
	}
	return Finished
}

// wallClock returns how long a process may take by the clock. It ends one that
// waits, and grows with the work done, so that a busy machine fails nobody.
func (l limits) wallClock(u usage) time.Duration {
	const (
		startUp       = time.Second
		waitingFactor = 3
		worstSlowdown = 30
	)
	return startUp + waitingFactor*l.cpu + worstSlowdown*u.cpu
}

// staticSize returns how much memory a program's code and global variables take
// before it starts, or 0 if the file is no executable. A system that cannot give
// that much only makes the program crash, so it has to be known beforehand.
func staticSize(path string) (size int64) {
	f, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer f.Close()
	if file, err := elf.NewFile(f); err == nil {
		for _, segment := range file.Progs {
			if segment.Type == elf.PT_LOAD {
				size += int64(segment.Memsz)
			}
		}
	} else if file, err := macho.NewFile(f); err == nil {
		for _, section := range file.Sections {
			size += int64(section.Size)
		}
	} else if file, err := pe.NewFile(f); err == nil {
		for _, section := range file.Sections {
			size += int64(section.VirtualSize)
		}
	}
	return size
}
