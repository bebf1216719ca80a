package run

import (
	"context"
	"path/filepath"
	"slices"
)

var sanitizerEnv = []string{"ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:handle_abort=1"}

// IsSanitized reports whether the program was built with AddressSanitizer, which GCC for Windows lacks.
func (p *Program) IsSanitized() bool { return slices.Contains(p.env, sanitizerEnv[0]) }

// findChecked returns the profile with the most run-time checks that the compiler has.
func (t *toolchain) findChecked(ctx context.Context) *profile {
	plain := []string{"-O0", "-Wlogical-op"}
	// GCC before 7 refuses these. Clang passes over the warnings that it does not know.
	newer := slices.Concat(plain, []string{"-Wduplicated-cond", "-Wduplicated-branches", "-Wimplicit-fallthrough"})
	if t.probe(ctx, &profile{flags: newer}).ok() {
		plain = newer
	}
	sanitize := []string{
		"-g1", "-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS",
	}
	shifts := []string{"-fsanitize=shift-exponent"}
	// A variable that was never set then holds a pattern, and not 0 by luck.
	fill := []string{"-ftrivial-auto-var-init=pattern"}
	// Through -Wp the compiler proper gets the flag, and the linker does not look for its library.
	bounds := []string{"-Wp,-fsanitize=bounds"}
	boundsHandler := []string{filepath.Join(t.runtimeDir, "bounds.c")}

	for _, p := range []*profile{
		{flags: slices.Concat(plain, sanitize, shifts, fill), sanitized: true},
		{flags: slices.Concat(plain, sanitize), sanitized: true},
		{flags: slices.Concat(plain, bounds, fill), extraSources: boundsHandler},
		{flags: slices.Concat(plain, bounds), extraSources: boundsHandler},
		{flags: slices.Concat(plain, fill)},
	} {
		if t.probe(ctx, p).ok() {
			return p
		}
	}
	return &profile{flags: plain}
}
