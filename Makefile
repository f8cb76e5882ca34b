PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
BIOME := npx --yes @biomejs/biome@2.6.12

.PHONY: run test quick lint format browser

# Options go in ARGS: make run ARGS="--host 0.0.0.0"
run: .venv/installed
	@$(BIN)/interject play $(ARGS)

test: .venv/installed-dev browser
	$(BIN)/pytest --numprocesses 2 $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 -m "not slow" $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIOME) check --write

# A Chromium on PATH, else Playwright's own, else the system's package.
browser: .venv/installed-dev
	@command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install --with-deps chromium \
		|| { sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
			$$sudo apt-get update && $$sudo apt-get install --yes chromium; }

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Interject into .venv"
	@$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[dev]"
	@touch $@ .venv/installed
