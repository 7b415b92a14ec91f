PYTHON ?= python3
export PYTHON
BIN := .venv/bin
SOURCES := pyproject.toml $(wildcard solvers/perfectplay/babylon/*.pyx)

.PHONY: run test lint system

run: .venv/installed  ## Open the app
	$(BIN)/perfectplay

test: .venv/installed-dev  ## Run the tests; needs no display
	@sh packaging/system-packages.sh test
	$(BIN)/pytest

lint: .venv/installed-dev  ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

system:
	@sh packaging/system-packages.sh run

$(BIN)/pip: | system
	$(PYTHON) -m venv .venv

.venv/installed: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/installed
