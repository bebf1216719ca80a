// Package site holds what the bundler and the server must agree on: how the
// page's files are named and stored, and the page's content security policy.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"strings"
)

// Policy is the content security policy. The page repeats it in a meta element,
// for static hosts that send no such header. Below Chromium 97 and Safari 16,
// WebAssembly needs 'unsafe-eval'; the loader withdraws that once the wasm is compiled.
const Policy = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

// IndexName is the name of the page itself.
const IndexName = "index.html"

// A compressed copy of a file has the file's name and one of these suffixes,
// which is where static hosts look for it.
const (
	BrotliSuffix = ".br"
	GzipSuffix   = ".gz"
)

const hashDigits = 12

// Hash returns a short hexadecimal hash of content.
func Hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])[:hashDigits]
}

// HashedName puts the hash of a file before its extension, as in
// style.0123456789ab.css. Such a name always means the same bytes, so two
// releases cannot be mixed and a cache may keep the file for ever.
func HashedName(name string, content []byte) string {
	extension := path.Ext(name)
	return strings.TrimSuffix(name, extension) + "." + Hash(content) + extension
}

var hashedName = regexp.MustCompile(fmt.Sprintf(`\.[0-9a-f]{%d}\.[a-z]+$`, hashDigits))

// IsHashed reports whether name has the form that [HashedName] gives.
func IsHashed(name string) bool { return hashedName.MatchString(name) }
