PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .ci/node_modules/.bin

.PHONY: run test lint train walk benchmark screenshot pins

run: .venv/.runs
	@$(BIN)/bidel --or-sandbox

test: .venv/.tests
	$(BIN)/pytest -n 3 --dist worksteal

# Needs Node and npm, which no other target does.
lint: .venv/.tests .venv/.trains .ci/node_modules/.lints
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint --config .ci/eslint.config.js 'bot/**/static/*.js'
	$(NODE_BIN)/tsc --noEmit --project .ci

train: .venv/.trains
	$(BIN)/python -m bot.players.training

walk: .venv/.tests
	$(BIN)/python -m tests.walk

benchmark: .venv/.tests
	$(BIN)/python -m tests.benchmarks

screenshot: .venv/.tests
	$(BIN)/python -m tests.sandbox.screenshot docs/sandbox.png

# Needs uv.
pins:
	uv pip compile --quiet --no-header --no-annotate --universal --python-version 3.11 \
		--extra dev pyproject.toml --output-file constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.tests: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/.runs

.venv/.trains: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[train]'
	@touch $@ .venv/.runs

.ci/node_modules/.lints: .ci/package.json
	cd .ci && npm install --include=dev --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@
