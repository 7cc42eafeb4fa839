PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint bench

run: .venv/has-product
	$(BIN)/croupier serve $(ARGS)

test: .venv/has-tools node_modules/.installed
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

lint: .venv/has-tools node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/has-tools node_modules/.installed bench/load/node_modules/.installed
	$(BIN)/python -m bench $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Croupier needs Python 3.11 or newer. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-product: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/has-tools: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[test,lint]'
	@touch $@ .venv/has-product

# Without npm, the suites that need Node are skipped, and say so.
node_modules/.installed: package.json
	@if command -v npm >/dev/null; then npm install --no-audit --no-fund --loglevel=error && touch $@; fi

bench/load/node_modules/.installed: bench/load/package.json
	cd bench/load && npm install --no-audit --no-fund --loglevel=error
	@touch $@
