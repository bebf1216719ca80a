package e2e

import (
	"os"
	"runtime"
	"slices"
	"testing"
)

const pastedSource = "#include <iostream>\nint main() {\n  std::cout << 52;\n}\n"

func TestAdviceToDropLinksToTheServersExecutable(t *testing.T) {
	system := map[string]string{"linux": "X11; Linux x86_64; Linux aarch64", "darwin": "Macintosh", "windows": "Windows NT 10.0; Win64"}
	p := newTab(t)
	p.call("Emulation.setUserAgentOverride", params{"userAgent": system[runtime.GOOS]})
	p.open(serve(t))
	p.expect("0", `$$(".offer").length`)

	p.fill("#mine", pastedSource)
	got, err := os.ReadFile(p.download("#verdict .offer a"))
	must(t, err)
	want, err := os.ReadFile(binary)
	must(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("the download has %d bytes, and is not the executable of %d", len(got), len(want))
	}

	p.fill("#input", pastedSource)
	p.waitFor("#messages .offer a")
	p.click("#help")
	p.waitFor("#help-dialog .offer a")
}

func TestWithoutAnExecutableForTheVisitorThereIsNoLink(t *testing.T) {
	for _, url := range []string{serve(t), newStaticHost(t, nil).URL + sitePath} {
		p := newTab(t).open(url) // it calls itself a phone
		p.fill("#mine", pastedSource)
		p.waitFor("#verdict .offer span")
		p.expect("0", `$$(".offer a").length`)
	}
}
