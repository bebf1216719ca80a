// Package site holds what the bundler and the server must agree on.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"regexp"
	"strings"
)

// Policy is the content security policy. It stands in the page too, for static
// hosts that send no such header. Below Chromium 97 and Safari 16, WebAssembly
// needs 'unsafe-eval'; the loader withdraws that once the wasm is compiled.
const Policy = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

// Digest returns a short hash of content.
func Digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

// StampedName puts the digest of a file in its name. Such a name never means
// other bytes, so two releases cannot be mixed and caches may keep it for ever.
func StampedName(name string, content []byte) string {
	extension := path.Ext(name)
	return strings.TrimSuffix(name, extension) + "." + Digest(content) + extension
}

var stamp = regexp.MustCompile(`\.[0-9a-f]{12}\.[a-z]+$`)

// IsStamped reports whether name came from [StampedName].
func IsStamped(name string) bool { return stamp.MatchString(name) }
