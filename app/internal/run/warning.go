package run

import "slices"

// warningFlags ask for the warnings that may explain a wrong answer. They cost a
// build no time, and every compiler from GCC 4.9 on takes them: Clang is told to
// pass over those that it does not know.
func (c compiler) warningFlags() []string {
	if slices.Contains(c.userFlags, "-Werror") {
		return nil // they would fail a source that the user's own flags build
	}
	return []string{"-Wall", "-Wextra", "-Wshadow", "-Wlogical-op", "-Wno-unknown-warning-option"}
}
