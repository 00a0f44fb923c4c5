# Each target sets up what it needs, in $(VENV). All that it asks for is Python 3.11 or newer.

VENV ?= .venv
BIN := $(VENV)/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && exit; done; echo python3)
# `make run EXTRAS=postgres` adds PostgreSQL's driver.
EXTRAS ?= base
PYTEST := $(BIN)/pytest --dist loadfile --no-loadscope-reorder
QUICK := tests/rules tests/cogs tests/data tests/playthroughs \
	--ignore tests/rules/analysis --ignore tests/rules/playtest -k 'not postgres and not pgbouncer'

.PHONY: help demo run doctor quick test lint

help:
	@echo "make demo     play both games in your browser, with no Discord account"
	@echo "make run      run the bot; the first time, it walks you through getting a token"
	@echo "make doctor   check the settings, token, database and commands"
	@echo "make quick    test the rules, the screens and SQLite, in about a minute"
	@echo "make test     run all the tests"
	@echo "make lint     check style, types and the direction of imports"

demo: $(VENV)/installed-demo
	@exec $(BIN)/stampede demo $(ARGS)

run doctor: $(VENV)/installed-$(EXTRAS)
	@exec $(BIN)/stampede $@ $(ARGS)

# These tests hardly wait, so one process for each core is enough.
quick: $(VENV)/installed-dev
	$(PYTEST) --numprocesses logical $(QUICK) $(ARGS)

test: $(VENV)/installed-dev
	$(PYTEST) --numprocesses auto $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV). The first time takes a minute or two."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check \
		--constraint constraints.txt --editable '.$(filter-out [base],[$*])'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) $(NEW_ENOUGH) 2>/dev/null || { \
		echo "Stampede needs Python 3.11 or newer, and $(PYTHON) is" \
			"$$($(PYTHON) --version 2>&1 | grep '^Python' || echo missing)." \
			"Install one, or name it: make PYTHON=/path/to/python3" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Python could not create $(VENV). On Debian or Ubuntu: apt install python3-venv" >&2; \
		exit 1; }
