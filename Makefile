PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 pyproject.toml

.PHONY: run test soak bench lint lock

# The bot when BOT_TOKEN is set, else the playground.
run: $(VENV)/.run
	@$(BIN)/turnkeeper $(ARGS)

test: $(VENV)/.dev
	$(PYTEST) -m 'not soak' $(ARGS)

# The rest of the tests: real processes, a browser and long random play.
soak: $(VENV)/.dev
	$(PYTEST) -m soak $(ARGS)

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# After a change to the dependencies in pyproject.toml. ARGS=--upgrade also moves the pins.
lock: $(VENV)/.dev
	$(LOCK) $(ARGS) --output-file requirements.txt
	$(LOCK) $(ARGS) --extra dev --constraints requirements.txt --output-file requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Turnkeeper needs Python 3.11 or later. Name yours: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing Turnkeeper into $(VENV)..."
	@$(INSTALL) --require-hashes -r requirements.txt
	@$(INSTALL) --no-deps --editable .
	@touch $@

$(VENV)/.dev: requirements-dev.txt $(VENV)/.run
	@echo "Installing the test tools into $(VENV)..."
	@$(INSTALL) --require-hashes -r requirements-dev.txt
	@touch $@
