package roster

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

// The limits hold for a class as a whole, with the zips in it.
const (
	maxEntries  = 20_000
	maxUnpacked = 512 << 20
	maxDepth    = 16
)

var (
	tooManyEntries = i18n.Text{EN: "a class may have at most 20,000 files and folders", ZH: "一个班级最多只能有 20000 个文件和文件夹"}
	tooDeep        = i18n.Text{EN: "it lies more than 16 folders deep", ZH: "它所在的文件夹超过了 16 层"}
	linksBack      = i18n.Text{EN: "it is a link to a folder that holds it", ZH: "它是一个指向上层文件夹的链接"}
	notRegular     = i18n.Text{EN: "it is no ordinary file", ZH: "它不是普通文件"}
	notAFolder     = i18n.Text{EN: "it is neither a folder nor a zip", ZH: "它既不是文件夹，也不是 zip 压缩包"}
)

// An Entry is a file, a folder, or a zip that is read as a folder.
type Entry struct {
	Name string
	// Path leads to it from the top of the tree, with slashes.
	Path string
	// Disk is where it can be opened. For what came in a zip, that is in the scratch folder.
	Disk string
	// Err is set if it cannot be read.
	Err error

	isFolder, isZip bool
	children        []*Entry
}

// Open lists a folder or a zip. It unpacks every zip into scratch, and writes nowhere else.
func Open(name, scratch string) (*Entry, error) {
	disk, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	l := &lister{scratch: scratch}
	top := &Entry{Name: decodeName(filepath.Base(disk)), Disk: disk}
	l.list(top, nil)
	switch {
	case l.entries > maxEntries:
		return nil, run.CannotRead(name, tooManyEntries.With())
	case l.unpacked > maxUnpacked:
		return nil, run.CannotRead(name, zipTooLarge.With())
	case top.Err != nil:
		return nil, run.CannotRead(name, top.Err)
	case !top.isFolder:
		return nil, run.CannotRead(name, notAFolder.With())
	}
	return top, nil
}

// A lister builds a tree, and counts what it has seen against the limits.
type lister struct {
	scratch  string
	entries  int
	unpacked uint64
}

// list fills in an entry that is on the disk. above has the folders that hold it.
func (l *lister) list(e *Entry, above []os.FileInfo) {
	info, err := os.Stat(e.Disk)
	switch {
	case err != nil:
		e.Err = err
	case info.IsDir():
		e.Err = l.listFolder(e, info, above)
	case !info.Mode().IsRegular():
		e.Err = notRegular.With()
	case IsZip(e.Name):
		e.Err = l.unzip(e, len(above))
	}
}

func (l *lister) listFolder(folder *Entry, info os.FileInfo, above []os.FileInfo) error {
	if len(above) >= maxDepth {
		return tooDeep.With()
	}
	if slices.ContainsFunc(above, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
		return linksBack.With()
	}
	listing, err := os.ReadDir(folder.Disk)
	if err != nil {
		return err
	}
	folder.isFolder = true
	// A tool's folder is left out whole, and its thousands of files must not count against the limit.
	if toolFolder.MatchString(folder.Name) && len(above) > 0 {
		return nil
	}
	for _, item := range listing {
		if isSystemFile(item.Name()) {
			continue
		}
		l.entries++
		if l.entries > maxEntries {
			return tooManyEntries.With()
		}
		child := folder.add(decodeName(item.Name()), filepath.Join(folder.Disk, item.Name()))
		l.list(child, append(above, info))
	}
	return nil
}

// decodeName is for the names that unzip leaves in GBK on Linux.
func decodeName(name string) string {
	decoded, _ := text.Decode([]byte(name))
	return string(decoded)
}

// systemFiles are made by operating systems and version control, and are nobody's work.
var systemFiles = []string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git"}

func isSystemFile(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains(systemFiles, strings.ToLower(name))
}

// add puts a new entry in a folder.
func (e *Entry) add(name, disk string) *Entry {
	child := &Entry{Name: name, Path: path.Join(e.Path, name), Disk: disk}
	e.children = append(e.children, child)
	return child
}

// Files returns all in the entry that is no folder, with what cannot be read.
func (e *Entry) Files() (files []*Entry) {
	if !e.isFolder {
		return []*Entry{e}
	}
	for _, child := range e.children {
		files = append(files, child.Files()...)
	}
	return files
}

// BareName returns the name without a file's or a zip's extension.
func (e *Entry) BareName() string {
	if e.isFolder && !e.isZip {
		return e.Name
	}
	stem, _ := run.SplitExtension(e.Name)
	return cmp.Or(stem, e.Name)
}

// Extension returns a file's extension in lower case.
func (e *Entry) Extension() string {
	_, extension := run.SplitExtension(e.Name)
	return extension
}

func (e *Entry) isSource() bool { return !e.isFolder && e.Err == nil && run.IsSource(e.Name) }

func (e *Entry) holdsSource() bool {
	return e.isSource() || slices.ContainsFunc(e.children, (*Entry).holdsSource)
}

// childrenThat returns the entries directly in a folder for which a condition holds.
func (e *Entry) childrenThat(holds func(*Entry) bool) []*Entry {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *Entry) bool { return !holds(child) })
}
