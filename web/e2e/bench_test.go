package e2e

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

//go:embed testdata/probe.js
var probeScript string

// probedTab opens a tab whose pages have the global variable probe.
func probedTab(b *testing.B) *tab {
	p := newTab(b)
	p.beforeEachPage(probeScript)
	return p
}

// number evaluates a JavaScript expression whose value is a number.
func (p *tab) number(expression string) float64 {
	value, err := strconv.ParseFloat(p.eval(expression), 64)
	must(p, err)
	return value
}

// timed returns the milliseconds from the event that act causes until the page
// is painted with the JavaScript condition true.
func (p *tab) timed(event, condition string, act func()) float64 {
	p.eval("probe.watch(%s, () => "+condition+")", event)
	act()
	return p.number("probe.result")
}

func (p *tab) timedKey(key, condition string) float64 {
	return p.timed("keydown", condition, func() { p.press(key) })
}

func (p *tab) selectFirstCharacter(selector string) {
	p.eval(`($(%s).focus(), $(%s).setSelectionRange(0, 1))`, selector, selector)
}

// percentile returns the least value that the given percentage of values do not exceed.
func percentile(values []float64, percent float64) float64 {
	rank := int(math.Ceil(float64(len(values)) * percent / 100))
	return slices.Sorted(slices.Values(values))[rank-1]
}

func median(values []float64) float64 { return percentile(values, 50) }

// reportMillis reports the median and the 95th percentile.
func reportMillis(b *testing.B, name string, millis []float64) {
	b.ReportMetric(median(millis), name+"-ms")
	b.ReportMetric(percentile(millis, 95), name+"-p95-ms")
}

// How much is timed on each newly opened page.
const (
	editsPerPage = 20
	dealsPerPage = 20
	stepsPerPage = 40
)

func generateDeals(b *testing.B, count, seed int) string {
	return cli(b, "gen", "--puzzle", "bridge", "--size", strconv.Itoa(count), "--seed", strconv.Itoa(seed))
}

// seatAfter returns the seat that is the given number of places clockwise from seat.
func seatAfter(seat byte, places int) string {
	const clockwise = "NESW"
	index := strings.IndexByte(clockwise, seat) + places
	return string(clockwise[index%len(clockwise)])
}

// showsDealer returns the JavaScript condition that the table marks seat as the dealer.
func showsDealer(seat string) string { return `$("[data-seat=` + seat + `] .dealer")` }

func BenchmarkEdit(b *testing.B) {
	server := serve(b)
	input := generateDeals(b, dealsPerPage, 1)
	// No mistake explains the output for other deals, so the search for one runs to its end.
	wrongOutput := cli(b, "solve", writeTemp(b, "other.in", generateDeals(b, dealsPerPage, 2)))

	var inputEdits, moves, outputEdits []float64
	for b.Loop() {
		p := probedTab(b).open(server)
		p.fill("#input", input)
		for i := range editsPerPage {
			// The input starts with the dealer, and another dealer moves every card on the table.
			dealer := seatAfter(input[0], i+1)
			p.selectFirstCharacter("#input")
			inputEdits = append(inputEdits, p.timedKey(dealer, showsDealer(dealer)))
		}

		p.eval(`$("#next").focus()`)
		for deal := 2; deal <= dealsPerPage; deal++ {
			moves = append(moves, p.timedKey(kb.ArrowRight, fmt.Sprintf(`$("#deal").value == %d`, deal)))
		}

		// By script, as Chromium would report each of its lines as an edit.
		p.eval(`($("#mine").value = %s, $("#mine").dispatchEvent(new Event("input")))`, wrongOutput)
		p.waitFor("#verdict[data-verdict=wrong]")
		for i := range editsPerPage {
			// The output starts with "South", which becomes "Xouth" and "Youth" in turn.
			letter := []string{"X", "Y"}[i%2]
			showsEdit := `$(".excerpt + .excerpt").textContent.includes("` + letter + `outh")`
			p.selectFirstCharacter("#mine")
			outputEdits = append(outputEdits, p.timedKey(letter, showsEdit))
		}
	}
	b.ReportMetric(0, "ns/op")
	reportMillis(b, "input-edit", inputEdits)
	reportMillis(b, "output-edit", outputEdits)
	reportMillis(b, "move", moves)
}

func BenchmarkLesson(b *testing.B) {
	const sampleDealer = 'N'
	server := serve(b)
	var steps, edits []float64
	for b.Loop() {
		p := probedTab(b).open(server)
		p.click("#walk")
		p.waitFor("#step")
		for step := 1; step <= stepsPerPage; step++ {
			steps = append(steps, p.timedKey(kb.ArrowRight, cardsOnTable+" == "+strconv.Itoa(step)))
		}

		p.click("#edit")
		for i := range editsPerPage {
			dealer := seatAfter(sampleDealer, i+1)
			edits = append(edits, p.timed("click", showsDealer(dealer), func() { p.click("#dealer-" + dealer) }))
		}
	}
	b.ReportMetric(0, "ns/op")
	reportMillis(b, "step", steps)
	reportMillis(b, "table-edit", edits)
}

func BenchmarkLargeInput(b *testing.B) {
	const deals = 100_000
	showsAllDeals := fmt.Sprintf(`$("#deal")?.max == %d`, deals)
	input := generateDeals(b, deals, 1)
	output := cli(b, "solve", "--puzzle", "poj1786", writeTemp(b, "deals.in", input))
	outputPath := writeTemp(b, "deals.out", output)
	lowerCasePath := writeTemp(b, "lower-case.in", strings.ToLower(input))

	server := serve(b)
	clipboard := newClipboard(b, server)
	clipboard.set(input)
	textareaMillis := timePasteIntoTextarea(b)

	// measure opens a page, lets load bring the input in, and goes on to use the page.
	measure := func(b *testing.B, load func(*tab) (millis float64)) {
		for b.Loop() {
			p := probedTab(b).open(server)
			p.eval("probe.stall = 0")
			millis := load(p)
			b.ReportMetric(millis, "table-ms")
			b.ReportMetric(textareaMillis/millis, "textarea/table")
			reportUseOfLargeInput(b, p, outputPath)
		}
		b.ReportMetric(0, "ns/op")
	}
	b.Run("paste", func(b *testing.B) {
		measure(b, func(p *tab) float64 {
			clipboard.set(input)
			p.click("#input")
			p.eval("probe.stall = 0")
			return p.timed("paste", showsAllDeals, p.paste)
		})
	})
	b.Run("open-lower-case", func(b *testing.B) {
		measure(b, func(p *tab) float64 {
			return p.timed("change", showsAllDeals, func() { p.choose("#file", lowerCasePath) })
		})
	})
}

// timePasteIntoTextarea pastes the clipboard into a page that has nothing but a text box.
func timePasteIntoTextarea(b *testing.B) (millis float64) {
	p := probedTab(b)
	p.do(chromedp.Navigate("data:text/html,<textarea autofocus></textarea>"))
	p.click("textarea")
	millis = p.timed("paste", `$("textarea").value !== ""`, p.paste)
	p.do(chromedp.Navigate("about:blank")) // frees the memory before the next measurement
	return millis
}

// reportUseOfLargeInput goes to a far deal, downloads the output, has the right
// output in outputPath checked, and copies the output.
func reportUseOfLargeInput(b *testing.B, p *tab, outputPath string) {
	// The page shows the output of a few deals at a time, and says which.
	const farDeal, firstShownDeal = "77777", "77761"
	showsFarDeal := `$(".output-area + .hint").textContent.includes("` + firstShownDeal + `")`
	b.ReportMetric(p.timed("input", showsFarDeal, func() { p.fill("#deal", farDeal) }), "jump-ms")

	p.download("#download")
	p.choose("#mine-file", outputPath)
	p.waitFor("#verdict[data-verdict=accepted]")
	b.ReportMetric(p.number("probe.stall"), "stall-ms")

	p.eval("probe.stall = 0")
	p.click("#copy")
	p.waitFor("[data-notice=copied]")
	b.ReportMetric(p.number("probe.stall"), "copy-stall-ms")
	b.ReportMetric(p.number("probe.memory.buffer.byteLength")/1e6, "wasm-MB")
}

func BenchmarkFirstVisit(b *testing.B) {
	const (
		visits         = 11
		latencyMillis  = 20
		bytesPerSecond = 10e6 / 8 // 10 Mbit/s
	)
	server := serve(b)
	var painted, live []float64
	for b.Loop() {
		for range visits {
			p := probedTab(b)
			p.call("Network.emulateNetworkConditions", params{
				"offline":            false,
				"latency":            latencyMillis,
				"downloadThroughput": bytesPerSecond,
				"uploadThroughput":   bytesPerSecond,
			})
			p.open(server)
			painted = append(painted, p.number(`performance.getEntriesByName("first-contentful-paint")[0].startTime`))
			live = append(live, p.number("probe.live"))
			// A service worker that was still installing would slow the next visit down.
			p.expect("true", "navigator.serviceWorker.controller !== null")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(painted), "paint-ms")
	b.ReportMetric(median(live), "live-ms")
}
