ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
NODE_BIN := node_modules/.bin

# A file's tests stay in one process, so that its server starts once, and files keep their order,
# so that the browser does.
PARALLEL := --numprocesses 2 --dist loadfile --no-loadscope-reorder

# The tests start dozens of servers, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick test-postgres test-install soak bench lint format browser FORCE

# Options go in ARGS: make run ARGS="--host 0.0.0.0"
run: .venv/installed
	@$(BIN)/interject play $(ARGS)

test: .venv/installed-dev browser
	$(BIN)/pytest $(PARALLEL) -m "not install and not postgres" $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow and not sweep" $(ARGS)

# The server arrangement, and then the database tests again on a PostgreSQL of their own.
test-postgres: .venv/installed-dev browser
	$(BIN)/pytest $(PARALLEL) -m postgres $(ARGS)
	$(BIN)/python -m tests.cluster.on_postgres $(PARALLEL) tests/vtt $(ARGS)

test-install: .venv/installed-dev
	$(BIN)/pytest -m install tests/vtt/hosting $(ARGS)

# The faults at full length: a minute of silence, and 100 kills or as many as in KILLS=1000. Random
# play tries new games, and prints their seed: make soak SEED=123 plays those again.
soak: .venv/installed-dev
	SOAK=1 $(BIN)/pytest -rP -m soak $(ARGS)

# Some groups only: make bench ONLY=fanout,join
bench: .venv/installed-dev
	@$(BIN)/python -m tests.bench $(ONLY)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci
	$(NODE_BIN)/tsc --build
	$(NODE_BIN)/eslint vtt/static/css vtt/static/js

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

# A Chromium on PATH, else Playwright's own, else the system's package.
browser: .venv/installed-dev
	@command -v chromium-headless-shell || command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install --with-deps chromium \
		|| { sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
			$$sudo apt-get update && $$sudo apt-get install --yes chromium-headless-shell; }

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

# Not empty if that Python is new enough, and has that module.
usable = $(shell $(1) -c "import sys, $(2); sys.version_info < (3, 11) or print(1)" 2>/dev/null)

# An environment that cannot install Interject is made again.
.venv/pyvenv.cfg: $(if $(call usable,$(BIN)/python,pip),,FORCE)
	$(if $(call usable,$(PYTHON),os),,$(error Interject needs Python 3.11 or later, \
		and $(PYTHON) is not. Install one, and name it: make run PYTHON=python3.13))
	@$(PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml constraints.txt .venv/pyvenv.cfg
	@echo "Installing Interject into .venv"
	@$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) ".[dev]"
	@touch $@ .venv/installed
