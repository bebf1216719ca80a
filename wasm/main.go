// Wasm is the page's program. It is built for GOOS=js GOARCH=wasm by web/cmd/bundle.
package main

import "cardtable/app"

func main() { app.Run() }
