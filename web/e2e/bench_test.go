package e2e

import (
	"bytes"
	"io/fs"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"cardtable/web"
	"cardtable/web/internal/wasm"
)

// probes measure from within the page, so that the driver's delays do not count.
const probes = `
const probe = (globalThis.probe = { stall: 0 });
const afterPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

// watch resolves with the time from the next such event until the page is painted with the condition true.
probe.watch = (type, condition) => {
	probe.result = new Promise((resolve) => addEventListener(type, async ({ timeStamp }) => {
		await new Promise((met) => {
			const look = () => condition() && (observer.disconnect(), met());
			const observer = new MutationObserver(look);
			observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
			addEventListener("input", look, { once: true });
		});
		await afterPaint();
		resolve(performance.now() - timeStamp);
	}, { once: true, capture: true }));
};

new PerformanceObserver((list) => {
	for (const task of list.getEntries()) probe.stall = Math.max(probe.stall, task.duration);
}).observe({ type: "longtask" });

new MutationObserver(() => {
	if (document.documentElement?.hasAttribute("data-ready")) probe.live ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...args) => {
	const result = await instantiate(...args);
	probe.memory = result.instance.exports.mem;
	return result;
};`

func probedTab(b *testing.B) *tab {
	p := newTab(b)
	p.beforeEachPage(probes)
	return p
}

func (p *tab) number(expression string) float64 {
	value, err := strconv.ParseFloat(p.eval(expression), 64)
	must(p, err)
	return value
}

// timed returns the milliseconds from the event that act causes until the
// condition shows on the screen.
func (p *tab) timed(event, condition string, act func()) float64 {
	p.eval("probe.watch(%s, () => "+condition+")", event)
	act()
	return p.number("probe.result")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// reportMillis gives the median, and the time that 19 in 20 keep to.
func reportMillis(b *testing.B, name string, millis []float64) {
	b.ReportMetric(median(millis), name+"-ms")
	b.ReportMetric(slices.Sorted(slices.Values(millis))[(len(millis)*19+19)/20-1], name+"-p95-ms")
}

func BenchmarkEdit(b *testing.B) {
	server := serve(b)
	input := cli(b, "gen", "--puzzle", "bridge", "--size", "20", "--seed", "1")
	// Another dealer moves every card on the table.
	typeDealers := func(p *tab) (millis []float64) {
		for i := range 20 {
			dealer := string("NESW"[(strings.IndexByte("NESW", input[0])+1+i)%4])
			p.eval(`($("#input").focus(), $("#input").setSelectionRange(0, 1))`)
			millis = append(millis, p.timed("keydown", `$("[data-seat=`+dealer+`] .dealer")`, func() { p.press(dealer) }))
		}
		return millis
	}
	var edits, moves, checkedEdits []float64
	for b.Loop() {
		p := probedTab(b).open(server)
		p.fill("#input", input)
		edits = append(edits, typeDealers(p)...)
		p.eval(`$("#next").focus()`)
		for deal := 2; deal <= 20; deal++ {
			moves = append(moves, p.timed("keydown", `$("#deal").value == `+strconv.Itoa(deal), func() { p.press(kb.ArrowRight) }))
		}
		// The output for other deals has no cause, so the search for one goes to its end.
		other := writeTemp(b, "other.in", cli(b, "gen", "--puzzle", "bridge", "--size", "20", "--seed", "2"))
		p.fill("#mine", cli(b, "solve", other))
		p.waitFor("#verdict[data-verdict=wrong]")
		for i := range 20 {
			letter := string("XY"[i%2])
			p.eval(`($("#mine").focus(), $("#mine").setSelectionRange(0, 1))`)
			checkedEdits = append(checkedEdits, p.timed("keydown", `$(".excerpt + .excerpt").textContent.includes("`+letter+`outh")`, func() { p.press(letter) }))
		}
	}
	b.ReportMetric(0, "ns/op")
	reportMillis(b, "edit", edits)
	reportMillis(b, "checked-edit", checkedEdits)
	reportMillis(b, "move", moves)
}

func BenchmarkLesson(b *testing.B) {
	server := serve(b)
	var steps, edits []float64
	for b.Loop() {
		p := probedTab(b).open(server)
		p.click("#walk")
		p.waitFor("#step")
		for step := 1; step <= 40; step++ {
			steps = append(steps, p.timed("keydown", cardsOnTable+" == "+strconv.Itoa(step), func() { p.press(kb.ArrowRight) }))
		}
		p.click("#edit")
		for i := range 20 {
			dealer := string("ESWN"[i%4])
			edits = append(edits, p.timed("click", `$("[data-seat=`+dealer+`] .dealer")`, func() { p.click("#dealer-" + dealer) }))
		}
	}
	b.ReportMetric(0, "ns/op")
	reportMillis(b, "step", steps)
	reportMillis(b, "table-edit", edits)
}

func BenchmarkLargeInput(b *testing.B) {
	const onTable = `$("#deal")?.max == 100000`
	input := cli(b, "gen", "--puzzle", "bridge", "--size", "100000", "--seed", "1")
	server := serve(b)
	board := newClipboard(b, server)
	board.set(input)
	bare := probedTab(b)
	bare.do(chromedp.Navigate("data:text/html,<textarea autofocus></textarea>"))
	bare.click("textarea")
	bareMillis := bare.timed("paste", `$("textarea").value !== ""`, bare.paste)
	bare.do(chromedp.Navigate("about:blank"))

	outputPath := writeTemp(b, "mine.out", cli(b, "solve", "--puzzle", "poj1786", writeTemp(b, "deals.in", input)))
	messyPath := writeTemp(b, "messy.in", strings.ToLower(input))
	for name, load := range map[string]func(*tab) float64{
		"paste": func(p *tab) float64 {
			board.set(input)
			p.click("#input")
			p.eval("probe.stall = 0")
			return p.timed("paste", onTable, p.paste)
		},
		"open-messy": func(p *tab) float64 { return p.timed("change", onTable, func() { p.choose("#file", messyPath) }) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := probedTab(b).open(server)
				p.eval("probe.stall = 0")
				millis := load(p)
				b.ReportMetric(millis, "table-ms")
				b.ReportMetric(bareMillis/millis, "textarea/table")
				b.ReportMetric(p.timed("input", `$("#output").nextElementSibling.textContent.includes("77761")`, func() { p.fill("#deal", "77777") }), "jump-ms")
				p.download("#download")
				p.choose("#mine-file", outputPath)
				p.waitFor("#verdict[data-verdict=accepted]")
				b.ReportMetric(p.number("probe.stall"), "stall-ms")
				p.eval("probe.stall = 0")
				p.click("#copy")
				p.expectWords("#notice", "Copied")
				b.ReportMetric(p.number("probe.stall"), "copy-stall-ms")
				b.ReportMetric(p.number("probe.memory.buffer.byteLength")/1e6, "wasm-MB")
				b.ReportMetric(0, "ns/op")
			}
		})
	}
}

func BenchmarkFirstVisit(b *testing.B) {
	ours := serve(b)
	// Only the first is built just as our page is. The second is what go-app gives anyone else.
	baselines := []*emptyPage{
		serveEmptyPage(b, "empty", wasm.Options{}),
		serveEmptyPage(b, "empty-with-server", wasm.Options{KeepServer: true}),
	}
	var live, painted []float64
	visit := func(url string) *tab {
		p := probedTab(b)
		p.call("Network.emulateNetworkConditions", params{"offline": false, "latency": 20, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8})
		return p.open(url)
	}
	for b.Loop() {
		for range 11 {
			p := visit(ours)
			live = append(live, p.number("probe.live"))
			painted = append(painted, p.number(`performance.getEntriesByName("first-contentful-paint")[0].startTime`))
			p.expect("true", "navigator.serviceWorker.controller !== null") // or it would slow the next visit
			for _, empty := range baselines {
				empty.live = append(empty.live, visit(empty.url).number("probe.live"))
			}
		}
	}
	names, err := fs.Glob(web.Bundle(), "*.wasm.br")
	must(b, err)
	packed, err := fs.ReadFile(web.Bundle(), names[0])
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(packed))/1e6, "brotli-MB")
	b.ReportMetric(median(painted), "paint-ms")
	b.ReportMetric(median(live), "live-ms")
	for _, empty := range baselines {
		b.ReportMetric(float64(empty.size)/1e6, empty.name+"-MB")
		b.ReportMetric(median(live)/median(empty.live), "live/"+empty.name)
	}
}

// An emptyPage is a go-app page with nothing in it.
type emptyPage struct {
	name, url string
	size      int // of the wasm, compressed
	live      []float64
}

func serveEmptyPage(b *testing.B, name string, options wasm.Options) *emptyPage {
	module, err := wasm.Build("testdata/empty", options)
	must(b, err)
	goRoot, err := wasm.Go(".", "env", "GOROOT")
	must(b, err)

	site := fstest.MapFS{}
	for name, content := range map[string]string{
		"index.html": `<!doctype html><script src="loader.js" defer></script><body><div></div>`,
		"app.wasm":   string(module),
		"loader.js": readFile(b, filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")) +
			`globalThis.goappGetenv = () => ""; const go = new Go();
			WebAssembly.instantiateStreaming(fetch("app.wasm"), go.importObject).then(({ instance }) => go.run(instance));`,
	} {
		var packed bytes.Buffer
		w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
		_, err := w.Write([]byte(content))
		must(b, err)
		must(b, w.Close())
		site[name], site[name+".br"] = &fstest.MapFile{Data: []byte(content)}, &fstest.MapFile{Data: packed.Bytes()}
	}
	handler, err := web.Handler(site)
	must(b, err)
	server := httptest.NewServer(handler)
	b.Cleanup(server.Close)
	return &emptyPage{name: name, url: server.URL, size: len(site["app.wasm.br"].Data)}
}
