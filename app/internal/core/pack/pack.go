// Package pack writes test packs that online judges take as they are.
package pack

import (
	"archive/zip"
	"fmt"
	"io"
	"slices"
	"time"

	"cardtable/app/internal/core/puzzle"
)

// A fixed date makes the same seed give the same bytes.
var modified = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)

// Write writes a flat zip of poker1.in, poker1.out and so on. Files are named
// after the family, as Luogu allows only one run of digits in a name.
func Write(w io.Writer, p *puzzle.Puzzle, seed uint64) error {
	archive := zip.NewWriter(w)
	for number := 1; number <= puzzle.PackSize; number++ {
		test := p.Solve(p.PackTest(seed, number))
		name := fmt.Sprintf("%s%d", p.Stem, number)
		if err := addFile(archive, name+".in", test.WriteInput); err != nil {
			return err
		}
		if err := addFile(archive, name+".out", test.WriteOutput); err != nil {
			return err
		}
	}
	return archive.Close()
}

// IsPack reports whether [Write] made all of a zip, which its fixed date shows.
func IsPack(archive *zip.Reader) bool {
	return !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return !f.Modified.Equal(modified) })
}

func addFile(archive *zip.Writer, name string, write func(io.Writer) error) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
	header.SetMode(0o644)
	w, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	return write(w)
}
