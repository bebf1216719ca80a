package roster

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var (
	damagedZip  = i18n.Text{EN: "the zip is damaged, or packed in a way that Cardtable cannot read", ZH: "压缩包已损坏，或者用了 Cardtable 不支持的压缩方式"}
	zipTooLarge = i18n.Text{EN: "a class's zips may unpack to at most 512 MiB", ZH: "一个班级的压缩包解压后总共不能超过 512 MiB"}
	hasPassword = i18n.Text{EN: "it is locked with a password", ZH: "它设置了密码"}
	leavesZip   = i18n.Text{EN: "its path leads out of the zip", ZH: "它的路径指向压缩包之外"}
)

const currentFolder, parentFolder = ".", ".."

// IsZip reports whether a file's name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// unzip turns a zip's entry into a folder. A zip past the limits is refused
// before anything is written: package zip holds each file to its stated size.
func (l *lister) unzip(e *Entry, depth int) error {
	archive, err := zip.OpenReader(e.Disk)
	if _, ok := errors.AsType[*os.PathError](err); ok {
		return err
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return damagedZip.With()
	}
	defer archive.Close()
	if err := l.admit(archive.File); err != nil {
		return err
	}
	dir, err := os.MkdirTemp(l.scratch, "zip-")
	if err != nil {
		return err
	}
	e.isFolder, e.isZip, e.Disk = true, true, dir
	u := unpacker{lister: l, top: e, depth: depth, folders: map[string]*Entry{}}
	// Bytes in GBK sort by pinyin.
	files := slices.SortedStableFunc(slices.Values(archive.File), func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	decodeNames(files)
	for _, file := range files {
		u.unpack(file)
	}
	return nil
}

// decodeNames decodes together the names that are not marked as UTF-8. Windows
// writes them in GBK, and a short one such as 谢强 is valid UTF-8 too.
func decodeNames(files []*zip.File) {
	const separator = "\x00"
	var unmarked []*zip.File
	var names []string
	for _, file := range files {
		if file.NonUTF8 {
			unmarked, names = append(unmarked, file), append(names, file.Name)
		}
	}
	decoded, _ := text.Decode([]byte(strings.Join(names, separator)))
	rest := string(decoded)
	for _, file := range unmarked {
		file.Name, rest, _ = strings.Cut(rest, separator)
	}
}

// admit counts a zip's files against the limits. A zip that passes them alone is
// refused alone. If it takes several, so is the class, or one zip would cost another its score.
func (l *lister) admit(files []*zip.File) error {
	if len(files) > maxEntries {
		return tooManyEntries.With()
	}
	var size uint64
	for _, file := range files {
		if file.UncompressedSize64 > maxUnpacked-size {
			return zipTooLarge.With()
		}
		size += file.UncompressedSize64
	}
	l.entries, l.unpacked = l.entries+len(files), l.unpacked+size
	if l.entries > maxEntries || l.unpacked > maxUnpacked {
		return zipTooLarge.With() // Open says which limit it was
	}
	return nil
}

// An unpacker unpacks one zip.
type unpacker struct {
	*lister
	top   *Entry
	depth int
	// folders has those that are made already, by their path in the zip.
	folders map[string]*Entry
}

func (u unpacker) unpack(file *zip.File) {
	names := splitZipPath(file.Name)
	if len(names) == 0 || slices.ContainsFunc(names, isSystemFile) {
		return
	}
	switch {
	case slices.Contains(names, parentFolder):
		u.top.add(file.Name, "").Err = leavesZip.With()
	case u.depth+len(names) > maxDepth:
		u.top.add(file.Name, "").Err = tooDeep.With()
	case file.FileInfo().IsDir() || strings.HasSuffix(file.Name, `\`):
		u.folder(names)
	default:
		last := len(names) - 1
		e := u.folder(names[:last]).newChild(names[last])
		e.Err = extract(file, e.Disk)
		if e.Err == nil && IsZip(e.Name) {
			e.Err = u.unzip(e, u.depth+len(names))
		}
	}
}

// splitZipPath returns the names in a path. Some Windows tools put backslashes between them.
func splitZipPath(path string) []string {
	names := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' })
	return slices.DeleteFunc(names, func(name string) bool { return name == currentFolder })
}

// folder returns the folder at a path in the zip, and makes it if it is new.
func (u unpacker) folder(names []string) *Entry {
	if len(names) == 0 {
		return u.top
	}
	path, last := strings.Join(names, "/"), len(names)-1
	if u.folders[path] == nil {
		e := u.folder(names[:last]).newChild(names[last])
		e.isFolder = true
		_ = os.Mkdir(e.Disk, 0o700) // if this fails, so does each file in it
		u.folders[path] = e
	}
	return u.folders[path]
}

// portableName matches the names that every file system can hold.
var portableName = regexp.MustCompile(`^\w[\w.-]{0,99}$`)

// newChild adds an entry to an unpacked folder. On the disk it keeps its name
// if it can, so that a source finds its own headers, and else gets a number.
func (e *Entry) newChild(name string) *Entry {
	disk := filepath.Join(e.Disk, name)
	portable := portableName.MatchString(name) && filepath.IsLocal(name)
	if _, err := os.Lstat(disk); err == nil || !portable {
		disk = filepath.Join(e.Disk, "+"+strconv.Itoa(len(e.children)))
	}
	return e.add(name, disk)
}

func extract(file *zip.File, path string) error {
	const encryptedFlag = 1
	switch {
	case file.Flags&encryptedFlag != 0:
		return hasPassword.With()
	case !file.Mode().IsRegular():
		return notRegular.With()
	}
	content, err := file.Open()
	if err != nil {
		return damagedZip.With()
	}
	defer content.Close()
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, content)
	if _, onDisk := errors.AsType[*os.PathError](err); err != nil && !onDisk {
		err = damagedZip.With()
	}
	return cmp.Or(err, out.Close())
}
