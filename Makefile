PYTHON ?= python3
export PYTHON
# Without bytecode files, each process that a test starts would compile the app anew.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
SOURCES := pyproject.toml $(wildcard solvers/perfectplay/babylon/*.pyx solvers/perfectplay/babylon/*.pxi)
NEED := sh packaging/system-packages.sh
WANT_COMPILER := $(NEED) kernel || echo "Going on without the compiled kernel for large positions."
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
PYINSTALLER := $(BIN)/pyinstaller --noconfirm --clean --log-level WARN
ifeq ($(shell uname),Linux)
ON_SCRATCH_DISPLAY := xvfb-run --server-num=90 --auto-servernum
endif

.PHONY: run test sweeps lint bench bundle single-file smoke smoke-single-file check-packages system

run: .venv/installed  ## Open the app
	$(BIN)/perfectplay

test: .venv/installed-dev  ## Run the quick tests; needs no display
	@$(NEED) test
	$(PYTEST) -m "not sweep" --hypothesis-profile quick --no-repaint

sweeps: .venv/installed-dev  ## Run the long tests, and in full those that `make test` cuts short
	@$(NEED) test
	$(PYTEST) -m "sweep or hypothesis or window"

lint: .venv/installed-dev  ## Check style, types and the layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/installed-dev  ## Measure speed and memory against their targets
	$(BIN)/python -m tests.benchmarks

bundle: .venv/installed-dev  ## Build dist/perfectplay/perfectplay
	@$(NEED) bundle
	$(PYINSTALLER) packaging/folder.spec

single-file: .venv/installed-dev  ## Build dist/single-file/perfectplay
	@$(NEED) bundle
	$(PYINSTALLER) --distpath dist/single-file packaging/single-file.spec

smoke: bundle  ## Try the folder as a user would
	@$(NEED) checks
	$(ON_SCRATCH_DISPLAY) $(BIN)/python packaging/checks/smoke.py folder

smoke-single-file: single-file  ## Try the single file as a user would
	@$(NEED) checks
	$(ON_SCRATCH_DISPLAY) $(BIN)/python packaging/checks/smoke.py single-file

check-packages: .venv/installed-dev  ## Install the last commit as a wheel, an sdist and a git URL
	@$(NEED) checks
	$(BIN)/python packaging/checks/packages.py

system:
	@$(NEED) run

# An environment with no pip is what a failed first try leaves behind.
$(BIN)/pip: | system
	$(PYTHON) -m venv --clear .venv

.venv/installed: $(SOURCES) $(BIN)/pip
	@$(WANT_COMPILER)
	$(BIN)/pip install --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: $(SOURCES) $(BIN)/pip
	@$(WANT_COMPILER)
	$(BIN)/pip install --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/installed
