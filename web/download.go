package web

import (
	"net/http"
	"os"
	"regexp"
	"runtime"
)

// downloadPath is where the server hands out its own executable, for a class to fetch from the coach's PC.
const downloadPath = "/download"

// offerHeader has the executable's name if it runs on the visitor's system. Only then does the page link to it.
const offerHeader = "Cardtable-Offer"

// userAgents match the browsers on each system that can run its build. Go needs Windows 10, which
// is also what Windows 11 calls itself. No browser tells an Arm PC or an Arm Mac from the others.
var userAgents = map[string]*regexp.Regexp{
	"windows/386":   regexp.MustCompile(`Windows NT 10`),
	"windows/amd64": regexp.MustCompile(`Windows NT 10.*(Win64|WOW64)`),
	"darwin/amd64":  regexp.MustCompile(`Macintosh`),
	"darwin/arm64":  regexp.MustCompile(`Macintosh`),
	"linux/amd64":   regexp.MustCompile(`X11;.*Linux x86_64`),
	"linux/arm64":   regexp.MustCompile(`X11;.*Linux aarch64`),
}

// runsOn reports whether the build for a platform runs where a browser does.
func runsOn(platform, userAgent string) bool {
	pattern, isKnown := userAgents[platform]
	return isKnown && pattern.MatchString(userAgent)
}

func serveExecutable(w http.ResponseWriter, r *http.Request) {
	path, err := os.Executable()
	if err == nil {
		_, err = os.Stat(path) // a USB stick may have been pulled
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	name := "cardtable"
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	header := w.Header()
	if runsOn(runtime.GOOS+"/"+runtime.GOARCH, r.UserAgent()) {
		header.Set(offerHeader, name)
	}
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", "attachment; filename="+name)
	header.Set("Cache-Control", "no-store")
	http.ServeFile(w, r, path)
}
