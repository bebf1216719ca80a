package watch

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
)

func start(t *testing.T) *Server {
	t.Helper()
	s, err := StartServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "the page") }))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	must(t, s.Publish(numberedReport))
	return s
}

func numberedReport(w io.Writer, revision int) error {
	_, err := fmt.Fprint(w, "report ", revision)
	return err
}

// get asks the server for a path under a host name.
func get(t *testing.T, s *Server, host, path string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+s.host+path, nil)
	must(t, err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return response
}

// expectReply reads as many bytes as it wants.
func expectReply(t *testing.T, response *http.Response, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(response.Body, got); err != nil || string(got) != want {
		t.Fatalf("got %q and %v, want %q", got, err, want)
	}
}

func TestAnOpenReportHearsOfTheNext(t *testing.T) {
	s := start(t)
	expectReply(t, get(t, s, s.host, "/"), "the page")
	expectReply(t, get(t, s, s.host, s.reportPath), "report 1")
	events := get(t, s, s.host, s.EventsPath())
	expectReply(t, events, "retry: 300\n\ndata: 1\n\n")

	s.AnnounceTest()
	expectReply(t, events, "data: 1\n\nevent: testing\ndata:\n\n")
	must(t, s.Publish(numberedReport))
	expectReply(t, events, "data: 2\n\n")
	expectReply(t, get(t, s, s.host, s.reportPath), "report 2")
}

func TestAReportThatCannotBeWrittenLeavesTheLast(t *testing.T) {
	s := start(t)
	broken := errors.New("broken")
	if err := s.Publish(func(io.Writer, int) error { return broken }); err != broken {
		t.Errorf("got %v", err)
	}
	expectReply(t, get(t, s, s.host, s.reportPath), "report 1")
}

func TestAnotherHostNameIsRefused(t *testing.T) {
	s := start(t)
	otherHost := strings.Replace(s.host, "127.0.0.1", "classroom.test", 1)
	for _, path := range []string{"/", s.reportPath, s.EventsPath()} {
		if status := get(t, s, otherHost, path).StatusCode; status != http.StatusForbidden {
			t.Errorf("%s: got status %d", path, status)
		}
	}
}

func TestNothingIsServedWithoutTheToken(t *testing.T) {
	s, other := start(t), start(t)
	for _, path := range []string{"/report", "/report/", "/report/events", other.reportPath, other.EventsPath()} {
		expectReply(t, get(t, s, s.host, path), "the page")
	}
}
