// Package e2e drives the built binary and its page in a real Chromium.
package e2e

import (
	"bufio"
	"context"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"cardtable/web"
)

// lanHost reaches the test's server, but is no secure origin to the browser.
const lanHost = "classroom.test"

var (
	binary     string
	browserCtx context.Context
)

func TestMain(m *testing.M) {
	log.SetFlags(0)
	status, err := run(m)
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func run(m *testing.M) (int, error) {
	if web.Bundle() == nil {
		return 0, errors.New(`the page is not built: run "make test", or "go generate ./web" first`)
	}
	path, err := findBrowser()
	if err != nil {
		return 0, err
	}
	dir, err := os.MkdirTemp("", "cardtable-e2e-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "cardtable.exe")
	if output, err := exec.Command("go", "build", "-o", binary, "../../app/cmd/cardtable").CombinedOutput(); err != nil {
		return 0, errors.Join(err, errors.New(string(output)))
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browserCtx, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browserCtx); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

func findBrowser() (string, error) {
	if path := os.Getenv("CARDTABLE_BROWSER"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("these tests need Chrome or Chromium: install one (Debian: chromium), or set CARDTABLE_BROWSER to its path")
}

// go test caches a result until a file that the test looked at changes, and
// does not see what "go build" reads.
var watchSources = sync.OnceFunc(func() {
	for _, pattern := range []string{"../../app/cmd/cardtable/*.go", "../cmd/bundle/*.go"} {
		_, _ = filepath.Glob(pattern)
	}
})

func command(args ...string) *exec.Cmd {
	watchSources()
	cmd := exec.Command(binary, append([]string{"--lang", "en"}, args...)...)
	cmd.Dir = os.TempDir() // away from the checkout
	return cmd
}

// cli runs the binary and returns its standard output.
func cli(t testing.TB, args ...string) string {
	t.Helper()
	output, err := command(args...).Output()
	if err != nil {
		t.Fatalf("cardtable %s: %v", strings.Join(args, " "), err)
	}
	return string(output)
}

// startServer runs "cardtable serve" on a free port, and returns the URL that it prints.
func startServer(t testing.TB) (url string, server *exec.Cmd) {
	t.Helper()
	server = command("serve", "--addr", "127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	return regexp.MustCompile(`http://\S+`).FindString(line), server
}

func serve(t testing.TB) string {
	url, _ := startServer(t)
	return url
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t testing.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("%s (%d bytes):\n%.1500s\nwant (%d bytes):\n%.1500s", what, len(got), got, len(want), want)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

func writeTemp(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func casePath(t testing.TB, name string) string {
	path, err := filepath.Abs(filepath.Join("../../app/internal/core/catalog/testdata", name))
	must(t, err)
	return path
}

func caseText(t testing.TB, name string) string { return readFile(t, casePath(t, name)) }
