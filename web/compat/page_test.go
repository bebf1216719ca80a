//go:build compat

package compat

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"cardtable/web"
)

// lanHost is no secure origin to a browser, as a classroom's server is not.
const lanHost = "classroom.test"

type point struct{ X, Y float64 }

type element struct {
	point
	Width, Height float64
	Text, Card    string
}

type question struct {
	ID       int    `json:"id"`
	Selector string `json:"selector"`
}

type answer struct {
	ID        int
	Elements  []element
	Pointer   point
	Problems  []string
	UserAgent string
}

// A page is our own with testdata/remote.js in it, and the server that it comes from.
// That is the browser's proxy too, and refuses every other host.
type page struct {
	desktop
	server *httptest.Server
	// corner is where the page lies on the screen.
	corner point

	mu       sync.Mutex
	question question
	answer   answer
}

const remoteScript = `<script src="remote.js"></script>`

// newPage serves some files beside the page's own.
func newPage(t *testing.T, files fstest.MapFS) *page {
	files["remote.js"] = &fstest.MapFile{Data: []byte(readFile(t, "testdata/remote.js"))}
	names, err := fs.Glob(web.Bundle(), "*")
	must(t, err)
	for _, name := range names {
		content, err := fs.ReadFile(web.Bundle(), name)
		must(t, err)
		if name == "index.html" {
			content = []byte(strings.Replace(string(content), "<script", remoteScript+"<script", 1))
		}
		if !strings.HasPrefix(name, "index.html.") {
			files[name] = &fstest.MapFile{Data: content}
		}
	}
	site, err := web.Handler(files)
	must(t, err)

	p := &page{desktop: newDesktop(t), question: question{Selector: "title"}}
	p.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Host != lanHost && !strings.HasPrefix(r.Host, "127.0.0.1:"):
			http.Error(w, "this proxy reaches nothing", http.StatusForbidden)
		case r.URL.Path == "/remote":
			p.exchange(w, r)
		case r.URL.Path == "/report.html": // the page's policy would block its inline style
			http.ServeFileFS(w, r, files, "report.html")
		default:
			site.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(p.server.Close)
	return p
}

func (p *page) exchange(w http.ResponseWriter, r *http.Request) {
	var a answer
	if json.NewDecoder(r.Body).Decode(&a) != nil {
		return // a reload cut it off
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answer = a
	_ = json.NewEncoder(w).Encode(p.question) // the page asks again
}

// ask describes what matches a selector now.
func (p *page) ask(selector string) answer {
	p.Helper()
	p.mu.Lock()
	p.question = question{p.question.ID + 1, selector}
	p.mu.Unlock()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		p.mu.Lock()
		a, isAnswered := p.answer, p.answer.ID == p.question.ID
		p.mu.Unlock()
		if isAnswered && len(a.Problems) > 0 {
			p.Fatalf("the page reports %q", a.Problems)
		} else if isAnswered {
			return a
		}
	}
	p.Fatal("the page does not answer")
	return answer{}
}

// find waits for the first element that matches.
func (p *page) find(selector string) (found element) {
	p.Helper()
	eventually(p.T, selector+" is there", "true", func() string {
		elements := p.ask(selector).Elements
		if len(elements) > 0 {
			found = elements[0]
		}
		return fmt.Sprint(len(elements) > 0)
	})
	return found
}

func (p *page) expectText(selector, want string) {
	p.Helper()
	eventually(p.T, selector, want, func() string { return p.find(selector).Text })
}

// seats returns the table as uva555 prints it.
func (p *page) seats() (printed string) {
	for _, seat := range []string{"S", "W", "N", "E"} {
		printed += seat + ":"
		for _, card := range p.ask("[data-seat=" + seat + "] [data-card]").Elements {
			printed += " " + card.Card
		}
		printed += "\n"
	}
	return printed
}

// findCorner holds the pointer's place on the screen against its place in the page.
func (p *page) findCorner() {
	at := point{600, 400}
	eventually(p.T, "the page sees the pointer", "true", func() string {
		at.X++
		p.xdotool("mousemove", at.X, at.Y)
		time.Sleep(300 * time.Millisecond)
		seen, last := p.ask("title").Pointer, p.corner
		p.corner = point{at.X - seen.X, at.Y - seen.Y}
		return fmt.Sprint(seen != point{} && p.corner == last)
	})
}

func (p *page) click(selector string) {
	p.Helper()
	e := p.find(selector)
	// Near the left edge, where no other card covers a card.
	p.xdotool("mousemove", int(p.corner.X+e.X+10), int(p.corner.Y+e.Y+e.Height/2), "click", 1)
}

func (p *page) paste(selector, text string) {
	p.Helper()
	p.setClipboard(text)
	p.click(selector)
	p.find(selector + ":focus")
	p.xdotool("key", "ctrl+a", "ctrl+v")
}
