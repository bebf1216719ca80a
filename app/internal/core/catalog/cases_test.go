package catalog

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/textbook/i18ntest"
)

var update = flag.Bool("update", false, "rewrite testdata/messages.txt")

// A readerCase is a text, and a title that says what becomes of it:
//
//	[CLEAN] [error|warning|note LINE:COLUMN] [--FLAG...] [(remark)]
//
// CLEAN names the file in testdata/clean that it reads as. The gravest message
// is the one given; if none is, there are only notes.
type readerCase struct{ file, title, input string }

// readerCases loads testdata/cases/*.txtar. A text in Go's quotes is unquoted,
// and {line1} and its like stand for long texts. {file NAME} is a file's bytes.
func readerCases(t testing.TB) (cases []readerCase) {
	boxes := string(readFile(t, "testdata/clean/deal-sample.bridge.out"))
	long := strings.NewReplacer(
		"{line1}", line1, "{line2}", line2, "{footer}\n", blogFooter,
		"{list}\n", string(readFile(t, "testdata/clean/deal-sample.uva555.out")),
		"{boxes}\n", boxes, "{boxes on a line}", strings.ReplaceAll(boxes, "\n", " "),
	)
	for _, path := range glob(t, "testdata/cases/*.txtar") {
		for _, f := range txtar.Parse(readFile(t, path)).Files {
			input := string(f.Data)
			if unquoted, err := strconv.Unquote(strings.TrimSpace(input)); err == nil && input[0] == '"' {
				input = unquoted
			}
			if name, ok := strings.CutPrefix(input, "{file "); ok {
				input = string(readFile(t, "testdata/"+strings.TrimSuffix(name, "}\n")))
			}
			cases = append(cases, readerCase{filepath.Base(path), f.Name, long.Replace(input)})
		}
	}
	return cases
}

func (c readerCase) run(t *testing.T) Reading {
	var options Options
	var clean, gravest string
	title, _, _ := strings.Cut(c.title, "(")
	for words := strings.Fields(title); len(words) > 0; words = words[1:] {
		switch flag, value, _ := strings.Cut(words[0], "="); flag {
		case "error", "warning", "note":
			gravest, words = flag+" "+words[1], words[1:]
		case "--strict":
			options.Strict = true
		case "--puzzle":
			options.Puzzle = All.ByID(value)
		case "--choice":
			options.Choice, _ = strconv.Atoi(value)
		default:
			clean = string(readFile(t, "testdata/clean/"+flag+".in"))
		}
	}
	reading := All.Read([]byte(c.input), options)
	said, got := listed(reading.Diagnostics, i18n.English), ""
	if len(reading.Diagnostics) > 0 && (gravest != "" || reading.Diagnostics[0].Severity != text.Note) {
		got = fmt.Sprint(reading.Diagnostics[0].Severity, " ", reading.Diagnostics[0].From)
	}
	readsAsWanted := clean == "" || inputOf(reading.Solution) == clean
	if got != gravest || !readsAsWanted || said == "" {
		t.Errorf("%s: %s\n%.400q\nread as %.300q\n%s", c.file, c.title, c.input, inputOf(reading.Solution), said)
	}
	if c.file != "limits" {
		checkDiagnostics(t, []byte(c.input), reading)
	}
	return reading
}

// Besides holding each case to its title, this keeps a golden file that shows
// every message of the reader, in both languages.
func TestCases(t *testing.T) {
	const golden = "testdata/messages.txt"
	var got strings.Builder
	shown := map[i18n.Text]bool{}
	for _, c := range append(readerCases(t), limitCases()...) {
		diagnostics, before := c.run(t).Diagnostics, len(shown)
		for _, d := range diagnostics {
			collectTexts(d.Message, shown)
		}
		if len(shown) > before || c.file == "bad.txtar" || c.file == "messages.txtar" {
			fmt.Fprintf(&got, "== %s: %s\n", c.file, c.title)
			got.WriteString(listed(diagnostics, i18n.English) + listed(diagnostics, i18n.Chinese))
		}
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got.String() != string(readFile(t, golden)) {
		t.Errorf("the messages differ from %s; run go test -update and read the diff", golden)
	}

	readers := slices.Concat(glob(t, "*.go"), glob(t, "../text/*.go"), glob(t, "../scan/*.go"), glob(t, "../deal/read*.go"), glob(t, "../poker/read*.go"))
	for _, declared := range i18ntest.Declared(t, readers...) {
		if !shown[declared] {
			t.Errorf("no case shows %q", declared.EN)
		}
	}
}

func collectTexts(arg any, shown map[i18n.Text]bool) {
	switch arg := arg.(type) {
	case text.Position:
		collectTexts(arg.Words(), shown)
	case i18n.Text:
		shown[arg] = true
	case i18n.Message:
		shown[arg.Text] = true
		for _, inner := range arg.Args {
			collectTexts(inner, shown)
		}
	}
}
