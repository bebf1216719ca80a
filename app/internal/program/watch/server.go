package watch

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A browser opens six connections to one server, and then waits. So only
	// some tabs keep theirs, and the others ask again after a pause.
	maxStreams = 4
	pause      = 300 * time.Millisecond
)

// A Server serves on the loopback interface only. It is safe for concurrent use.
type Server struct {
	host string
	// reportPath cannot be guessed, as every user of the computer can reach the server.
	reportPath string
	http       *http.Server
	streams    atomic.Int32

	mu    sync.Mutex
	state state
}

// A state is what browsers are shown at one time.
type state struct {
	report   []byte
	revision int
	testing  bool
	// replaced is closed when another state takes its place.
	replaced chan struct{}
}

// StartServer serves until [Server.Close], and passes to page whatever is not for the
// report. Its port is any free one, so that it never keeps the usual one from "cardtable serve".
func StartServer(page http.Handler) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &Server{host: listener.Addr().String(), reportPath: "/report/" + rand.Text(), state: state{replaced: make(chan struct{})}}
	mux := http.NewServeMux()
	mux.Handle("/", page)
	mux.HandleFunc("GET "+s.reportPath, s.serveReport)
	mux.HandleFunc("GET "+s.EventsPath(), s.serveEvents)
	// It has no time limit for writing, as the stream of events has no end.
	s.http = &http.Server{Handler: s.onlyOwnHost(mux), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.http.Serve(listener) }() // a report that has lost its server says so itself
	return s, nil
}

// Close ends the server and its connections.
func (s *Server) Close() error { return s.http.Close() }

// Origin returns the server's address, without a path.
func (s *Server) Origin() string { return "http://" + s.host }

// ReportURL returns the address of the latest report.
func (s *Server) ReportURL() string { return s.Origin() + s.reportPath }

// EventsPath returns where a report hears of its successors, as server-sent events.
// A plain event holds the latest revision, and one named "testing" says that the next is being made.
func (s *Server) EventsPath() string { return s.reportPath + "/events" }

// Publish replaces the report with the one that write writes, and tells open
// reports of it. Revisions count from 1.
func (s *Server) Publish(write func(w io.Writer, revision int) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var report bytes.Buffer
	revision := s.state.revision + 1
	if err := write(&report, revision); err != nil {
		return err
	}
	s.replace(state{report: report.Bytes(), revision: revision})
	return nil
}

// AnnounceTest tells open reports that the next one is being made.
func (s *Server) AnnounceTest() {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := s.state
	next.testing = true
	s.replace(next)
}

// replace needs s.mu to be held.
func (s *Server) replace(next state) {
	close(s.state.replaced)
	next.replaced = make(chan struct{})
	s.state = next
}

func (s *Server) current() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// onlyOwnHost keeps the student's source from a web site that points its own name at 127.0.0.1.
func (s *Server) onlyOwnHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != s.host {
			http.Error(w, http.StatusText(http.StatusForbidden), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) serveReport(w http.ResponseWriter, r *http.Request) {
	report := s.current().report
	if report == nil {
		http.NotFound(w, r)
		return
	}
	setHeaders(w, "text/html; charset=utf-8")
	_, _ = w.Write(report) // the tab may have been closed
}

func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	setHeaders(w, "text/event-stream")
	// A report that was saved as a file has this origin. The events hold nothing but numbers.
	w.Header().Set("Access-Control-Allow-Origin", "null")
	isOneTooMany := s.streams.Add(1) > maxStreams
	defer s.streams.Add(-1)
	fmt.Fprintf(w, "retry: %d\n\n", pause.Milliseconds())
	for {
		now := s.current()
		fmt.Fprintf(w, "data: %d\n\n", now.revision)
		if now.testing {
			fmt.Fprint(w, "event: testing\ndata:\n\n")
		}
		if isOneTooMany || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

func setHeaders(w http.ResponseWriter, contentType string) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	// The report has the rest of its policy in itself, where this part would not count.
	header.Set("Content-Security-Policy", "frame-ancestors 'none'")
}
