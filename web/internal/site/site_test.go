package site

import "testing"

func TestHashedName(t *testing.T) {
	// The SHA-256 of "abc" starts with ba7816bf8f01.
	if got, want := HashedName("style.css", []byte("abc")), "style.ba7816bf8f01.css"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIsHashed(t *testing.T) {
	for name, want := range map[string]bool{
		HashedName("app.wasm", nil): true,
		"index.html":                false,
		"photo.2024.png":            false,
		"ba7816bf8f01.css":          false,
	} {
		if got := IsHashed(name); got != want {
			t.Errorf("IsHashed(%q) = %t, want %t", name, got, want)
		}
	}
}
