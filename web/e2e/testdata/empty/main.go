// Empty is the smallest go-app page: the baseline of the benchmarks.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type empty struct{ app.Compo }

func (*empty) Render() app.UI { return app.Div() }

func (*empty) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func main() {
	app.Route("/", &empty{})
	app.RunWhenOnBrowser()
}
