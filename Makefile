PYTHON ?= python3
BIN := .venv/bin
PLAYER := plugins/player
STATIC := plugins/replay/site/static

.PHONY: site serve record test test-python test-fast test-oldest test-gpu lint types bundle check-bundle lock chromium bytecode

## Build the site into site/, recording whatever is missing or stale.
site: .venv/installed
	$(BIN)/mkdocs build --strict

## Preview the site, and record again what an edit touches.
serve: .venv/installed
	$(BIN)/mkdocs serve

## Record every run of the site afresh.
record: .venv/installed
	$(BIN)/replay record --force

## Lint, types, the bundle, the recordings' freshness and all tests.
test: bytecode chromium $(PLAYER)/node_modules/installed .venv-oldest/installed
	$(BIN)/replay check
	cd $(PLAYER) && npm test --silent
	$(MAKE) --jobs 2 test-python lint check-bundle test-oldest

# Tests often wait for a browser or a process, so one more worker than cores is quickest.
test-python: .venv/installed
	$(BIN)/pytest --numprocesses $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist loadfile \
		--no-loadscope-reorder

## The tests that need no browser and no engine, in under a minute.
test-fast: bytecode $(PLAYER)/node_modules/installed
	cd $(PLAYER) && npm test --silent
	$(BIN)/pytest --numprocesses auto --dist loadfile -q -m 'not (browser or engine or slow)'

## The tests marked `oldest`, with the oldest MuJoCo that we support.
test-oldest: .venv-oldest/installed
	.venv-oldest/bin/pytest --numprocesses auto --dist loadfile -q -m oldest \
		$$(grep -rlw --include='test_*.py' mark.oldest tests)

## From a script, through a real GPU, to a page. It installs nothing, and uses the active environment.
test-gpu:
	$(if $(VIRTUAL_ENV)$(CONDA_PREFIX),python,$(firstword $(wildcard $(BIN)/python) $(PYTHON))) tests/gpu_check.py

lint: .venv/installed $(PLAYER)/node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo --cache-dir .cache/imports
	cd $(PLAYER) && npm run --silent lint && npm run --silent types

## Rebuild the committed browser code from its source.
bundle: $(PLAYER)/node_modules/installed
	cd $(PLAYER) && npm run --silent build

## Generate the TypeScript types of the replay format and of the elements' options.
types: .venv/installed $(PLAYER)/node_modules/installed
	node $(PLAYER)/types.mjs $(BIN)/python

check-bundle: $(PLAYER)/node_modules/installed
	rm -rf .cache/bundle
	cd $(PLAYER) && node build.mjs --out ../../.cache/bundle
	@diff -rq .cache/bundle $(STATIC) || { echo 'The committed bundle is not what the source builds. Run: make bundle'; exit 1; }

## Pin the versions that this repository is developed with.
lock: .venv/installed
	$(BIN)/uv pip compile pyproject.toml --all-extras --group site --group test \
		--universal --python-version 3.11 --no-header --no-annotate --quiet -o requirements.txt

# Where PYTHONDONTWRITEBYTECODE is set, each of the tests' processes would compile all that it imports.
bytecode: .venv/compiled
	@$(BIN)/python -m compileall -qq plugins/replay plugins/mkdocs_replay plugins/sphinx_replay

.venv/compiled: .venv/installed
	-$(BIN)/python -W ignore -m compileall -qq -j 0 -x '/(tests?|examples|benchmarks)/' .venv/lib
	touch $@

chromium: .venv/installed
	@for name in "$$CHROMIUM" chromium chromium-browser google-chrome; do command -v "$$name" >/dev/null && exit 0; done; \
	$(BIN)/playwright install chromium || { echo 'Install Chromium (apt install chromium), or set CHROMIUM to its path.'; exit 1; }

.venv/installed: requirements.txt pyproject.toml
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet --constraint requirements.txt uv; }
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirements requirements.txt --editable .
	touch $@

# robosuite runs on no later MuJoCo. Its own list of needs is far longer than what it imports.
.venv-oldest/installed: .venv/installed
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-oldest
	grep -v '^mujoco' requirements.txt > .venv-oldest/pins.txt
	$(BIN)/uv pip install --quiet --python .venv-oldest/bin/python --constraint .venv-oldest/pins.txt \
		--group oldest --editable '.[export,usd]'
	$(BIN)/uv pip install --quiet --python .venv-oldest/bin/python --no-deps robosuite==1.5.2
	touch $@

$(PLAYER)/node_modules/installed: $(PLAYER)/package-lock.json
	@command -v npm >/dev/null || { echo 'Install Node.js 20 or newer, with npm. Only the tests and the bundle need it.'; exit 1; }
	cd $(PLAYER) && npm ci --silent
	touch $@
