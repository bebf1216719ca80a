package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"testing"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/textbook"
)

func TestPackIsReadyToUpload(t *testing.T) {
	for id, stem := range map[string]string{"bridge": "bridge", "poj1786": "bridge", "uva555": "bridge", "poker": "poker"} {
		var packed bytes.Buffer
		if err := Write(&packed, catalog.All.ByID(id), 7); err != nil {
			t.Fatal(err)
		}
		archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
		if err != nil || len(archive.File) != 20 || !IsPack(archive) {
			t.Fatalf("%s: want a zip of 20 files: %v", id, err)
		}
		previousSize := 0
		for number := 1; number <= 10; number++ {
			input, inputErr := fs.ReadFile(archive, fmt.Sprint(stem, number, ".in"))
			output, outputErr := fs.ReadFile(archive, fmt.Sprint(stem, number, ".out"))
			if inputErr != nil || outputErr != nil {
				t.Fatal(inputErr, outputErr)
			}
			if string(output) != textbook.Right(id)(string(input)) {
				t.Errorf("%s: test %d has the wrong output", id, number)
			}
			if stem == "bridge" && len(input) < previousSize {
				t.Errorf("%s: test %d is smaller than the one before", id, number)
			}
			previousSize = len(input)
		}
	}
}

func TestAZipWithSomeoneElsesFileIsNoPack(t *testing.T) {
	ours := &zip.File{FileHeader: zip.FileHeader{Name: "poker1.in", Modified: modified}}
	theirs := &zip.File{FileHeader: zip.FileHeader{Name: "poker11.in", Modified: modified.AddDate(2, 0, 0)}}
	if IsPack(&zip.Reader{File: []*zip.File{ours, theirs}}) {
		t.Error("it is taken for a pack")
	}
}
