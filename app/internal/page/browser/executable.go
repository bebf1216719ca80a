package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// ExecutableURL is where Cardtable's own server has its executable.
const ExecutableURL = "download"

// OfferedExecutable blocks, and returns the name of the server's executable if that
// runs on this system. It is empty on a static host, and offline.
func OfferedExecutable() string {
	response, err := await(func() app.Value { return app.Window().Call("fetch", ExecutableURL, map[string]any{"method": "HEAD"}) })
	if err != nil {
		return ""
	}
	name := response.Get("headers").Call("get", "Cardtable-Offer")
	if !name.Truthy() {
		return ""
	}
	return name.String()
}
