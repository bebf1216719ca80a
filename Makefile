PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8080
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

BINARY := .build/cardtable
NODE_TOOLS := .tools/node_modules/.package-lock.json

WASM_ENV := GOOS=js GOARCH=wasm
# The packages of this module that the page is built from.
WASM_PACKAGES = $(shell $(WASM_ENV) go list -deps -f '{{if and .Module .Module.Main}}{{.ImportPath}}{{end}}' ./wasm)

.PHONY: run bundle build install test test-compat lint fuzz sizes bench dist clean browser compiler

run: build
	$(BINARY) serve --addr $(ADDR)

# These two always run, and leave it to Go to find what is out of date.
# They use the same settings so that they share their compiled packages.
bundle:
	CGO_ENABLED=0 go run -trimpath ./web/cmd/bundle $(BUNDLE_FLAGS)

build: bundle
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o $(BINARY) ./app/cmd/cardtable

# The best compression takes minutes, so only what is installed or measured gets it.
install sizes: BUNDLE_FLAGS := -smallest

install: build
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 $(BINARY) '$(DESTDIR)$(PREFIX)/bin/cardtable'

# The seed makes the property tests repeatable; RAPID_SEED=0 draws a new one.
test: export RAPID_SEED ?= 52
test: bundle browser compiler $(NODE_TOOLS)
	go test -timeout 30m ./...

# GCC 5.3 for Windows is about as old as Dev-C++'s. GCC 9 is the contest's, and Clang with libc++ is a Mac's.
COMPILERS := .build/mingw .build/gcc9 .build/gcc15 .build/clang
.build/mingw: CONDA_SPEC := --platform win-64 m2w64-gcc=5.3.0
.build/gcc9: CONDA_SPEC := gxx_linux-64=9
.build/gcc15: CONDA_SPEC := gxx_linux-64=15
.build/clang: CONDA_SPEC := clangxx libcxx-devel compiler-rt

# Needs Debian 12, whose Qt 5 is Chromium 87.
COMPAT_PACKAGES := xvfb xdotool xclip scrot matchbox-window-manager fonts-noto-cjk python3-pyqt5.qtwebengine firefox-esr \
	webkit2gtk-driver wine wine64 wine64-preloader gcc-mingw-w64-x86-64
test-compat: bundle $(COMPILERS)
	@missing=; \
	for package in $(COMPAT_PACKAGES); do \
		dpkg-query -W -f '$${db:Status-Status}\n' $$package 2>/dev/null | grep -qx installed || missing="$$missing $$package"; \
	done; \
	test -z "$$missing" || .tools/need 'other browsers and Wine' "$$missing"
	go test -tags compat -count 1 -timeout 40m ./web/compat $(COMPAT_FLAGS)

$(COMPILERS):
	@command -v micromamba >/dev/null || { echo 'This needs micromamba, to fetch a compiler from conda-forge.' >&2; exit 1; }
	micromamba create -q -y -p '$(CURDIR)/$@' --override-channels -c conda-forge $(CONDA_SPEC) || { rm -rf $@; exit 1; }

lint: $(NODE_TOOLS)
	@unformatted=$$(gofmt -l app wasm web) && test -z "$$unformatted" || { echo "not gofmt-ed: $$unformatted"; exit 1; }
	go vet -tags compat ./...
	GOOS=windows GOARCH=386 go vet ./app/cmd/...
	$(WASM_ENV) go vet $(WASM_PACKAGES)
	go tool staticcheck -tags compat ./...
	staticcheck=$$(go tool -n staticcheck) && $(WASM_ENV) "$$staticcheck" $(WASM_PACKAGES)
	.tools/node_modules/.bin/biome ci --colors=off --error-on-warnings --config-path=.biome.json

FUZZTIME ?= 3m
fuzz:
	go test ./app/internal/core/catalog -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./app/internal/check/judge -run '^$$' -fuzz FuzzCheck -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./app/internal/program/hint -run '^$$' -fuzz FuzzAnySourceGetsWholeHints -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./app/internal/program/edit -run '^$$' -fuzz FuzzAnySourceCanBeEdited -fuzztime $(FUZZTIME) -fuzzminimizetime 100x

sizes: build
	@wc -c web/bundle/site/*.wasm.br
	@wc -c $(BINARY)

# A benchmark runs several times, unless it is slow or repeats its own measurement.
bench: sizes browser compiler
	go test ./app/internal/... -run '^$$' -bench .
	go test ./app/cmd/cardtable -run '^$$' -bench . -skip 'Memory|Grade|FirstBuild|Line' -benchtime 11x
	go test ./app/cmd/cardtable -run '^$$' -bench 'Memory|Grade|FirstBuild|Line' -benchtime 1x -timeout 30m
	go test ./web/e2e -run '^$$' -bench 'Edit|Lesson' -benchtime 5x
	go test ./web/e2e -run '^$$' -bench . -skip 'Edit|Lesson' -benchtime 1x -timeout 30m

dist:
	go run ./web/cmd/dist -version '$(VERSION)'

clean:
	rm -rf .build dist web/bundle/site .tools/node_modules

# The rules below install what the tests and the linter need, or say how to.
browser:
	@test -n "$$CARDTABLE_BROWSER" || .tools/need 'Chrome or Chromium on PATH, or its path in CARDTABLE_BROWSER' chromium \
		chromium chromium-browser google-chrome google-chrome-stable chrome \
		'/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'

compiler:
	@.tools/need 'a C++ compiler' g++ g++
	@.tools/need 'Python 3' python3 python3

$(NODE_TOOLS): .tools/package-lock.json
	@.tools/need 'Node.js with npm' 'nodejs npm' npm
	cd .tools && npm ci --no-audit --no-fund
