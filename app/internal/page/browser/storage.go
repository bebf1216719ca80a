package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Store is one of the browser's key-value stores. Even looking at one throws
// an exception if the user has blocked it.
type Store string

// The stores.
const (
	Lasting Store = "localStorage"
	thisTab Store = "sessionStorage"
)

// Get returns the value for key, or "" if there is none or the store is blocked.
func (s Store) Get(key string) (value string) {
	_ = try(func() {
		if item := s.open().Call("getItem", key); item.Truthy() {
			value = item.String()
		}
	})
	return value
}

// Set fails if the store is blocked or full.
func (s Store) Set(key, value string) error {
	return try(func() { s.open().Call("setItem", key, value) })
}

// Remove forgets key. A blocked store has nothing to forget.
func (s Store) Remove(key string) {
	_ = try(func() { s.open().Call("removeItem", key) })
}

// open goes through a call, as Go cannot catch what a plain property throws.
func (s Store) open() app.Value {
	return global("Reflect").Call("get", app.Window(), string(s))
}

// OnStorageChange calls changed when another tab may have changed the lasting
// store: when it says so, and when this one wakes up.
func OnStorageChange(changed func()) { onEach(changed, "storage", "pageshow", "focus") }

// DisarmBlockedStorage puts an empty object in place of a blocked localStorage.
// go-app lists its keys at start and every minute, and would die of the exception.
func DisarmBlockedStorage() {
	if try(func() { Lasting.open().Call("getItem", "") }) != nil {
		global("Reflect").Call("defineProperty", app.Window(), string(Lasting), map[string]any{"value": global("Object").New()})
	}
}
