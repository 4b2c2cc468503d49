PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
BUNDLED := src/bayesbook/built/.bundled
WEB_SOURCES := $(wildcard web/*.js) $(shell find web/src web/floor -type f) $(wildcard src/bayesbook/locale/*.json)
# A file's tests stay together, to share their builds; tests/conftest.py puts the longest first.
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: book watch quick quick-web quick-python test build-tests web-tests lint bench

book: $(BUNDLED)
	$(BIN)/jupyter-book build .

watch: $(BUNDLED)
	$(BIN)/bayesbook serve --watch

web-tests: $(BUNDLED)
	npm --prefix web test

quick-web: $(BUNDLED)
	npm --prefix web run test:quick

quick-python: $(BUNDLED)
	$(PYTEST) -m "not slow"

quick: $(BUNDLED)
	$(MAKE) -j2 quick-web quick-python

build-tests: $(BUNDLED)
	$(BIN)/python -m pytest tests/builds

# Idle threads of numpy would spin, and take the cores from the other processes.
test: export OPENBLAS_NUM_THREADS = 1
# The book's build keeps only one core busy.
test: $(BUNDLED)
	$(MAKE) -j2 book web-tests build-tests
	$(PYTEST) --ignore tests/builds

lint: $(BUNDLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm --prefix web run lint

bench: book
	$(BIN)/python -m benchmarks

$(INSTALLED): requirements.txt pyproject.toml web/package-lock.json
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check -r requirements.txt
	touch $@

$(BUNDLED): $(INSTALLED) $(WEB_SOURCES)
	npm --prefix web run build
	touch $@
