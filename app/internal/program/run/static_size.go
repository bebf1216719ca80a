package run

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"os"
)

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
