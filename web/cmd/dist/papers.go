package main

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cardtable/web/internal/gocmd"
)

// The notes say what to do with an archive.
var (
	//go:embed program.txt
	programNote string
	//go:embed site.txt
	siteNote string
)

// A goBuild is a main package for one platform.
type goBuild struct{ goos, goarch, main string }

var pageBuild = goBuild{"js", "wasm", "cardtable/wasm"}

func (b goBuild) env() []string {
	return []string{"GOOS=" + b.goos, "GOARCH=" + b.goarch, "CGO_ENABLED=0"}
}

// addPapers writes a note into a folder, and the licence notices of all that some builds link in.
func addPapers(dir, note string, builds ...goBuild) error {
	modules, err := linkedModules(builds)
	if err != nil {
		return err
	}
	notices := "Cardtable includes the following software. / Cardtable 包含以下软件。\n"
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		licence, err := readLicence(modules[name])
		if err != nil {
			return err
		}
		notices += "\n======== " + name + " ========\n" + licence
	}
	return errors.Join(writeForNotepad(filepath.Join(dir, "README.txt"), note), writeForNotepad(filepath.Join(dir, "NOTICES.txt"), notices))
}

// linkedModules returns the folder of each module of others by its name, and that of Go itself.
func linkedModules(builds []goBuild) (map[string]string, error) {
	const format = "{{if .Standard}}Go={{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}={{.Module.Dir}}{{end}}"
	modules := map[string]string{}
	for _, b := range builds {
		list, err := gocmd.Run(b.env(), "list", "-deps", "-f", format, b.main)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			name, dir, _ := strings.Cut(line, "=")
			modules[name] = dir
		}
	}
	return modules, nil
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

func readLicence(dir string) (licence string, _ error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if !licenceFile.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		licence += "\n" + string(text)
	}
	if licence == "" {
		return "", fmt.Errorf("no licence in %s", dir)
	}
	return licence, nil
}

// writeForNotepad adds the byte order mark and the line ends that an old Notepad needs.
func writeForNotepad(path, text string) error {
	return os.WriteFile(path, []byte("\uFEFF"+strings.NewReplacer("\r", "", "\n", "\r\n").Replace(text)), 0o666)
}
