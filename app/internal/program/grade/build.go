package grade

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
)

// Programs are a class's sources as an online judge builds them, by their paths.
type Programs map[string]*run.Program

// Build builds a class's sources on all cores, but for those of other problems.
// It passes over what does not compile, which the grading reports.
func Build(ctx context.Context, w *run.Workspace, class *roster.Roster) Programs {
	precompile(ctx, w, class, false)
	var (
		group errgroup.Group
		mutex sync.Mutex
	)
	built := Programs{}
	group.SetLimit(runtime.GOMAXPROCS(0))
	for path, source := range readSources(class) {
		group.Go(func() error {
			program, err := w.Build(ctx, source, false)
			mutex.Lock()
			defer mutex.Unlock()
			if err == nil {
				built[path] = program
			}
			return nil
		})
	}
	_ = group.Wait() // no build returns an error
	return built
}

func (g grader) build(ctx context.Context, source *run.Source, path string) (*run.Program, error) {
	if program := g.Built[path]; program != nil && !g.Contest {
		return program, nil
	}
	return g.workspace.Build(ctx, source, g.Contest)
}

// readSources returns those that can be read and may be for a puzzle, by their paths.
func readSources(class *roster.Roster) map[string]*run.Source {
	sources := map[string]*run.Source{}
	for _, s := range class.Sources() {
		if source, err := s.Read(); err == nil && !s.OtherProblem {
			sources[s.Path] = source
		}
	}
	return sources
}

// precompile compiles bits/stdc++.h ahead, if enough sources share the cost.
func precompile(ctx context.Context, w *run.Workspace, class *roster.Roster, contest bool) {
	const breakEven = 5
	users := 0
	for _, source := range readSources(class) {
		if source.CanUsePrecompiled() {
			users++
		}
	}
	if users >= breakEven {
		w.Precompile(ctx, contest)
	}
}
