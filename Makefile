# Every target first sets up what it lacks; see scripts/setup.sh.

PORT ?= 8080
# `quick` skips link-time optimisation: a larger download, and much faster rebuilds.
PROFILE ?= web
ITCH ?=
# A folder with your own campaign and title, to ship in place of Pegnova's.
CONTENT ?=

SETUP := bash scripts/setup.sh
WASM_CARGO := bash scripts/wasm-cargo.sh
NODE_TEST := node --test --test-concurrency=1 --test-reporter=spec
SYSTEM := $(subst darwin,mac,$(shell uname -s | tr A-Z a-z))
WINDOWS := x86_64-pc-windows-gnu
MAC := aarch64-apple-darwin

.PHONY: help play run web zip dist dist-windows publish lint test test-full bench screenshots schemas languages replays
.NOTPARALLEL:

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' Makefile | sed -E 's/:.*## /\t/' | expand -t 14

play: ## Build for the web and serve it on this machine (PORT=8080)
	@$(SETUP) node
	@$(MAKE) --no-print-directory web PROFILE=quick
	@node scripts/serve.mjs dist/web $(PORT)

run: ## Build and open the desktop game
	@$(SETUP) desktop
	cargo run --locked

web: ## Write the static site to dist/web/
	@$(SETUP) wasm node
ifneq ($(CONTENT),)
	@$(SETUP) desktop node zip

	cargo run -q --locked -- --content "$(CONTENT)" about >/dev/null
endif
	@bash scripts/build-web.sh $(PROFILE)
ifneq ($(CONTENT),)
	@node scripts/add-content.mjs target/debug/pegnova "$(CONTENT)"
endif

zip: web ## Write dist/pegnova-web.zip for itch.io
	@$(SETUP) zip
	rm -f dist/pegnova-web.zip
	cd dist/web && zip -q -9 -X -r ../pegnova-web.zip .

dist: zip ## Write that zip, and an archive of the desktop game (CONTENT=DIR for your own)
	@$(SETUP) desktop
	cargo build --release --locked
	bash scripts/package.sh $(SYSTEM) target/release/pegnova "$(CONTENT)"
	@rm -rf dist/pegnova && cp -R dist/$(SYSTEM)/pegnova dist/pegnova

dist-windows: web ## Write dist/pegnova-windows.zip, from Linux or macOS
	@$(SETUP) windows zip
	cargo build --release --locked --target $(WINDOWS)
	bash scripts/package.sh windows target/$(WINDOWS)/release/pegnova.exe "$(CONTENT)"

publish: ## Push both to itch.io with butler (ITCH=user/game)
	@test -n "$(ITCH)" || { echo "Say where to publish: make publish ITCH=user/game" >&2; exit 2; }
	@command -v butler >/dev/null || { echo "butler is not on PATH. Get it from https://itch.io/docs/butler/installing.html, then run: butler login" >&2; exit 1; }
	@$(MAKE) --no-print-directory dist
	butler push dist/web $(ITCH):html5
	butler push dist/pegnova $(ITCH):$(SYSTEM)

lint: ## Check formatting, clippy for both targets, and the JavaScript
	@$(SETUP) desktop wasm lint npm
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	$(WASM_CARGO) clippy --locked -- -D warnings
	npx eslint .
	npx tsc

test: lint ## Lint, then run the Rust, browser and desktop tests
	@$(SETUP) browser display zip
	@# Each build has long stretches on one core, so they run side by side.
	$(MAKE) --no-print-directory zip & cargo test --locked; tests=$$?; wait $$! && exit $$tests
	$(NODE_TEST) tests/browser/*.test.mjs tests/desktop/*.test.mjs

test-full: export FULL_RUN = 1
test-full: test ## Also the slow checks: other browsers and systems, fuzzing, bot tables and installing
	@$(SETUP) firefox webkit windows mac wine bulletml
	cargo clippy --locked --target $(WINDOWS) -- -D warnings
	cargo clippy --locked --target $(MAC) -- -D warnings
	cargo build --locked --target $(WINDOWS)
	$(NODE_TEST) tests/slow/*.test.mjs
	WILD_LEVELS=24 $(NODE_TEST) tests/browser/harmless.test.mjs
	cargo test --locked --test workshop -- --ignored
	cargo test --locked --test balance --test voyage -- --ignored
	bash tests/install.sh

bench: ## Measure the figures in docs/performance.md
	@$(SETUP) desktop npm browser
	cargo bench --locked --bench simulation
	cargo build --locked
	@$(MAKE) --no-print-directory web
	$(WASM_CARGO) build --locked --profile web --example empty
	for part in start frames memory; do node scripts/bench/$$part.mjs || exit 1; done

screenshots: ## Retake the pictures in docs/images/ and store/
	@$(SETUP) npm browser
	@$(MAKE) --no-print-directory web PROFILE=quick
	node scripts/screenshots.mjs
	node scripts/store-kit.mjs

schemas: ## Rewrite schemas/ from the types
	cargo build -q --locked
	for kind in level rules pack input; do target/debug/pegnova schema $$kind > schemas/$$kind.schema.json || exit 1; done

languages: ## Bring assets/languages/ up to date with the game's texts
	@$(SETUP) desktop languages
	cargo test -q --locked --test languages -- --ignored write_the_template
	bash scripts/languages.sh

replays: ## Record tests/replays/ again, after a level has changed
	cargo test --locked --test replays -- --ignored --exact record_winning_replays
