package roster

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
)

// These are 谢强 and 李四 in GBK. The first is also valid UTF-8.
const xieQiang, liSi = "\xd0\xbb\xc7\xbf", "\xc0\xee\xcb\xc4"

func writeZip(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "class.zip")
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

// rawZip returns a zip of files that have headers and no content.
func rawZip(t *testing.T, headers ...*zip.FileHeader) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, header := range headers {
		_, err := archive.CreateRaw(header)
		must(t, err)
	}
	must(t, archive.Close())
	return content.Bytes()
}

func TestAZipFromWindowsHasItsNamesInGBK(t *testing.T) {
	got := describe(read(t, writeZip(t, zipOf(t, xieQiang+`\poker.cpp`, liSi+".c", "张三.c")), t.TempDir()))
	if want := "李四:1 谢强:1 张三:1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAZipAmongTheSourcesIsAStudent(t *testing.T) {
	folder := t.TempDir()
	writeFiles(t, folder, []string{"Ann.cpp"})
	must(t, os.WriteFile(filepath.Join(folder, "Bo.zip"), zipOf(t, "Bo/poker/poker.cpp", "Bo/poker/cards.h"), 0o600))
	r := read(t, folder, t.TempDir())
	if got, want := describe(r), "Ann:1 Bo:1"; got != want || r.Sources()[1].OwnPath != "poker/poker.cpp" {
		t.Fatalf("got %s, want %s", got, want)
	}
	if _, err := os.Stat(filepath.Join(r.Sources()[1].Disk, "../cards.h")); err != nil {
		t.Errorf("the header is not beside its source: %v", err)
	}
}

func TestAZipWritesOnlyOrdinaryFilesIntoTheScratchFolder(t *testing.T) {
	link := &zip.FileHeader{Name: "link.cpp"}
	link.SetMode(fs.ModeSymlink)
	path := writeZip(t, rawZip(t,
		&zip.FileHeader{Name: "../../out.cpp"}, &zip.FileHeader{Name: "/root.cpp"}, link,
		&zip.FileHeader{Name: "locked.cpp", Flags: 1}, &zip.FileHeader{Name: "short.cpp", UncompressedSize64: 9},
	))
	around := t.TempDir()
	writeFiles(t, around, []string{"scratch/"})
	r := read(t, path, filepath.Join(around, "scratch"))
	expectReasons(t, r, map[string]i18n.Text{"../../out.cpp": leavesZip, "link.cpp": notRegular, "locked.cpp": hasPassword, "short.cpp": damagedZip})
	if beside, _ := os.ReadDir(around); len(beside) != 1 || !strings.HasPrefix(r.Sources()[0].Disk, around) {
		t.Errorf("beside the scratch folder are %v, and the source is at %s", beside, r.Sources()[0].Disk)
	}
}

func TestAZipPastTheLimitsIsRefusedAtOnce(t *testing.T) {
	var many []*zip.FileHeader
	for i := range maxEntries + 1 {
		many = append(many, &zip.FileHeader{Name: strconv.Itoa(i)})
	}
	large := []*zip.FileHeader{{Name: "a.cpp", UncompressedSize64: maxUnpacked}, {Name: "b.cpp", UncompressedSize64: 1}}
	for want, headers := range map[i18n.Text][]*zip.FileHeader{tooManyEntries: many, zipTooLarge: large} {
		scratch := t.TempDir()
		_, err := Open(writeZip(t, rawZip(t, headers...)), scratch)
		if written, _ := os.ReadDir(scratch); !holdsMessage(err, want) || len(written) > 0 {
			t.Errorf("got %v and %v, want %q and nothing written", err, written, want)
		}
	}
}
