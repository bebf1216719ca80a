package e2e

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// sheets prints the tab on Letter paper, which is shorter than A4, and counts the sheets.
func (p *tab) sheets() int {
	encoded, _ := p.call("Page.printToPDF", params{"preferCSSPageSize": true})["data"].(string)
	pdf, err := base64.StdEncoding.DecodeString(encoded)
	must(p, err)
	return len(regexp.MustCompile(`/Type\s*/Page\b`).FindAll(pdf, -1))
}

func TestAClassReportFitsAPhoneAndPrintsAStudentToASheet(t *testing.T) {
	wrongSuits := readFile(t, "../../app/cmd/cardtable/testdata/class/s02/bridge/bridge.cpp")
	comments := strings.Repeat("// "+strings.Repeat("<b>long</b> ", 9)+"\n", 200)
	leads := strings.Repeat("    if (d = 'N') d = 0;\n", 5)
	long := strings.Replace(wrongSuits, "    char d;\n", comments+"    char d;\n"+leads, 1)
	class := filepath.Dir(writeTemp(t, "Ann.cpp", long))
	must(t, os.WriteFile(filepath.Join(class, "Bo.cpp"), []byte(comments+"int semicolon\n"), 0o600))
	out := t.TempDir()
	cli(t, "grade", "--puzzle", "bridge", "--seed", "1", "--no-search", "--out", out, class)

	p := newTab(t)
	p.do(chromedp.Navigate("file:///" + filepath.ToSlash(filepath.Join(out, "report.html"))))
	p.expect("5", `document.querySelectorAll("#student-1 .hint").length`)
	if sheets := p.sheets(); sheets != 3 {
		t.Errorf("the overview and two students take %d sheets", sheets)
	}
	p.eval(`void (window.print = () => {})`)
	p.click("#student-2 .print")
	if one, all := p.sheets(), p.sheets(); one != 1 || all != 3 {
		t.Errorf("one student takes %d sheets, and the whole report then %d", one, all)
	}
	p.resize(390, 844)
	p.expect("true", "document.documentElement.scrollWidth <= 390")
}

func TestAReportOpenedAsAFileRenewsItself(t *testing.T) {
	source := writeTemp(t, "poker.c", countsEveryCard)
	report := filepath.Join(t.TempDir(), "report.html")
	startWatching(t, command("stress", "--puzzle", "poker", "--runs", "0", "--save", t.TempDir(), "--watch", "--report", report, source))
	p := newTab(t)
	p.do(chromedp.Navigate("file:///" + filepath.ToSlash(report)))
	p.waitFor("#verdict[data-verdict=wrong]")
	p.awaitRenewal(func() { save(t, source, countsRightly) })
	p.waitFor("#verdict[data-verdict=accepted]")
}

// A browser has six connections to a server, and a report that listens on one for ever would use them up.
func TestEveryTabOfAReportRenewsItself(t *testing.T) {
	source := writeTemp(t, "poker.c", countsEveryCard)
	url, _ := startWatching(t, command("stress", "--puzzle", "poker", "--runs", "0", "--save", t.TempDir(), "--watch", source))
	tabs := []*tab{newTab(t)}
	for len(tabs) < 8 {
		tabs = append(tabs, tabs[0].sibling())
	}
	for _, p := range tabs {
		p.do(chromedp.Navigate(url))
		p.waitFor("#verdict[data-verdict=wrong]")
	}
	last := tabs[len(tabs)-1]
	last.awaitRenewal(func() { save(t, source, countsRightly) })
	for _, p := range tabs {
		p.waitFor("html[data-state=watching] #verdict[data-verdict=accepted]")
	}
}
