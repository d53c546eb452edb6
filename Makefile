PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .ci/node_modules/.bin
# Without cached bytecode, each of the bots that the tests start would compile itself.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal
SCRIPTS := 'bot/**/static/*.js' 'tests/page/*.mjs' 'tests/web/*.js'

.DELETE_ON_ERROR:
.PHONY: run test test-real-time test-page lint train walk benchmark screenshot contact-sheet pins

run: .venv/.runs
	@$(BIN)/bidel --or-sandbox

test: .venv/.tests
	$(PYTEST) -m 'not (real_time or long) or whole_game'

test-real-time: .venv/.tests
	$(PYTEST) -m '(real_time or long) and not whole_game'

# Only test-page and lint need Node.
test-page:
	node --test tests/page/*.test.mjs

lint: .venv/.tests .venv/.trains .ci/messages.d.ts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint --config .ci/eslint.config.js $(SCRIPTS)
	$(NODE_BIN)/stylelint --config .ci/stylelint.config.js 'bot/web/static/*.css'
	$(NODE_BIN)/prettier --print-width 120 --check $(SCRIPTS)
	$(NODE_BIN)/tsc --noEmit --project .ci

train: .venv/.trains
	$(BIN)/python -m bot.players.training

walk: .venv/.tests
	$(BIN)/python -m tests.walk

benchmark: .venv/.tests
	$(BIN)/python -m tests.benchmarks

screenshot: .venv/.tests
	$(BIN)/python -m tests.web.screenshot docs/table.webp

contact-sheet: .venv/.tests
	$(BIN)/python -m tests.web.contact_sheet contact-sheet.png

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

.ci/messages.d.ts: .ci/message_schema.py $(shell find bot -name '*.py') .venv/.tests .ci/node_modules/.lints
	$(BIN)/python .ci/message_schema.py | $(NODE_BIN)/json2ts --additionalProperties=false > $@
