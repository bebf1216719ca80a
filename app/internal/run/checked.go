package run

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
)

// findChecked returns the most watchful way to build that the compiler has.
func (w *Workshop) findChecked(ctx context.Context, t *toolchain, common []string, many bool) *flavour {
	// What was never set then holds a pattern, and not 0 by luck.
	sanitize := []string{"-g1", "-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"}
	fill := []string{"-ftrivial-auto-var-init=pattern"}
	// Through -Wp the compiler proper gets the flag, and the linker does not look for its library.
	bounds := []string{"-Wp,-fsanitize=bounds"}
	handler := w.writeBoundsHandler()
	for _, f := range []flavour{
		{flags: slices.Concat(sanitize, fill), sanitized: true}, {flags: sanitize, sanitized: true},
		{flags: slices.Concat(bounds, fill), sources: []string{handler}}, {flags: bounds, sources: []string{handler}},
		{flags: fill},
	} {
		if _, ok := w.works(ctx, t, slices.Concat(common, f.flags, f.sources)); ok {
			built := w.newFlavour(ctx, t, slices.Concat(common, []string{"-O0"}, f.flags), many)
			built.sanitized, built.sources = f.sanitized, f.sources
			return built
		}
	}
	return w.newFlavour(ctx, t, slices.Concat(common, []string{"-O0"}), many)
}

//go:embed runtime/bounds.c
var boundsHandler []byte

// writeBoundsHandler returns a path that holds from any build's folder, and is
// plain enough for old compilers.
func (w *Workshop) writeBoundsHandler() string {
	const name = "bounds.c"
	_ = os.WriteFile(filepath.Join(w.dir, name), boundsHandler, 0o600) // without it, its flavours do not work
	return filepath.Join("..", name)
}
