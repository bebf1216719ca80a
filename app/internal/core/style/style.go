// Package style holds the style sheet that the page and the HTML report share:
// the colours, the table and the cards. The bundler reads the same files.
package style

import (
	"embed"
	"strings"
)

//go:embed *.css
var files embed.FS

// Sheet returns the files joined, in the order of their names.
func Sheet() string {
	var sheet strings.Builder
	entries, _ := files.ReadDir(".") // what is embedded can be read
	for _, entry := range entries {
		content, _ := files.ReadFile(entry.Name())
		sheet.Write(content)
	}
	return sheet.String()
}
