PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
SOURCES := pyproject.toml scripts/build_hook.py $(shell find src -type f -not -path '*/__pycache__/*')
# The engine's integers wrap when compiled and not when interpreted, so its tests run both ways.
ENGINE_TESTS := tests/conformance/test_coverage.py tests/conformance/test_moves.py tests/bots/test_pins.py \
  $(wildcard tests/games/*/rules tests/games/*/format tests/games/*/strategy)
# In their own order, so that each worker starts Chromium once, and the slowest files do not come last.
BY_FILE := --dist loadfile --no-loadscope-reorder

SITE_TOOLS ?= build/site-tools
SITE_PORT ?= 8000
GECKODRIVER := build/geckodriver/bin/geckodriver

.PHONY: run test test-further lint bench site serve-site test-site

run: $(VENV)/.skerry
	$(BIN)/skerry

# The accessibility tests need axe-core, from npm. Each test that is skipped for want of a program names it.
test: $(VENV)/.skerry $(VENV)/.dev $(if $(shell command -v npm),node_modules)
	$(BIN)/skerry --version
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 $(BY_FILE) --ignore tests/site -m "not further_case"
	PYTHONPATH=src $(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 $(ENGINE_TESTS)

test-further: $(VENV)/.skerry $(VENV)/.dev node_modules
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 4 $(BY_FILE) tests/browser -m further_case

lint: $(VENV)/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	npm run --silent check

bench: $(VENV)/.skerry $(VENV)/.bench
	$(BIN)/python -m benchmarks

site: $(SITE_TOOLS)/.ready
	PATH="$(abspath $(SITE_TOOLS))/bin:$$PATH" PYTHONPATH=src python -m scripts.site build/site

serve-site: site
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory build/site $(SITE_PORT)

# Each browser holds several Pythons, so two at a time are enough.
test-site: site $(VENV)/.skerry $(VENV)/.dev node_modules $(GECKODRIVER)
	PATH="$$PATH:$(abspath $(dir $(GECKODRIVER)))" $(BIN)/pytest --quiet tests/site
	$(BIN)/pytest --quiet --numprocesses 2 $(BY_FILE) tests/browser --site=build/site

# Firefox's WebDriver, which Debian does not have.
$(GECKODRIVER): | $(SITE_TOOLS)/.ready
	micromamba create --quiet --yes --prefix "$(abspath build/geckodriver)" --channel conda-forge geckodriver

# Python and Emscripten must be those that the pinned Pyodide was built with. Emscripten brings npm.
$(SITE_TOOLS)/.ready: scripts/site/requirements.txt
	@command -v micromamba >/dev/null || { \
	  echo "The site's tools come from conda-forge. Install micromamba first:"; \
	  echo "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"; exit 1; }
	micromamba create --quiet --yes --prefix "$(abspath $(SITE_TOOLS))" --channel conda-forge \
	  python=3.13 emscripten=4.0.9 pip
	$(SITE_TOOLS)/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.skerry: $(SOURCES) | $(BIN)/python
	@echo "Installing Skerry. Compiling its engine takes a minute or two."
	$(PIP) .
	$(BIN)/skerry --version
	touch $@

# The packages of an extra. pip would compile Skerry again to get them, so they are read out here.
$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python scripts/requirements.py $* > $@.txt
	$(PIP) --requirement $@.txt
	touch $@

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
