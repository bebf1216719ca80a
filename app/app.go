// Package app is the page: the go-app components that show the model.
//
// Only the root knows the model. The others get plain data in their exported
// fields, which is how go-app knows when to redraw them, and callbacks in
// their unexported ones, which it sets once.
package app

import (
	"regexp"
	"slices"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

// version is set by the linker in a release.
var version = "dev"

// Run starts the page, and does not return. It works only in a browser.
func Run() {
	browser.DisarmBlockedStorage()
	// The page has one view, at whatever path it is hosted.
	ui.RouteWithRegexp(".*", &root{})
	ui.RunWhenOnBrowser()
}

// Prerender returns the HTML of the page as it opens, in the language of the
// given tag, for browsers to show until WebAssembly has loaded.
func Prerender(languageTag string) string {
	return tidyAttributes(ui.HTMLString(&root{model: model.New(catalog.All, languageTag)}))
}

// tidyAttributes mends go-app's HTML: it writes attributes in random order,
// which would make every build differ, and drops the value "true".
func tidyAttributes(html string) string {
	tags := regexp.MustCompile(`<\w+( [\w-]+(="[^"]*")?)+>`)
	attribute := regexp.MustCompile(` [\w-]+(="[^"]*")?`)
	return tags.ReplaceAllStringFunc(html, func(tag string) string {
		name, _, _ := strings.Cut(tag, " ")
		attributes := attribute.FindAllString(tag, -1)
		for i, a := range attributes {
			if strings.HasPrefix(a, " aria-") && !strings.Contains(a, "=") {
				attributes[i] += `="true"`
			}
		}
		slices.Sort(attributes)
		return name + strings.Join(attributes, "") + ">"
	})
}
