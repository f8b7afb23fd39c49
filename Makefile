# Everything installs into .venv, from the versions in the lock files.
PYTHON ?= python3
BIN := .venv/bin
# More processes than cores: many tests wait for a server or a clock.
PROCESSES ?= 3
PYTEST := $(BIN)/pytest -q -rsfE -n $(PROCESSES) --dist loadfile
# Tests start hundreds of processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-embedded test-full gate newest image
.PHONY: lint bench tournaments soak faults fuzz upgrade-fixtures schema catalogs lock

run: .venv/installed
	$(BIN)/turnlog serve $(ARGS)

test: test-embedded test-full

test-embedded: .venv/installed-dev node_modules/installed
	$(PYTEST)

test-full: .venv/installed-dev node_modules/installed
	$(PYTEST) --stack full

# Holds today's Turnlog to every release's promises. `make test` runs most of it.
gate: .venv/installed-dev
	$(PYTEST) tests/upgrades -m 'not soak'
	$(PYTEST) tests/upgrades -m 'not soak' --stack full

# The install tests on the newest Python and PostgreSQL, from conda-forge. Needs micromamba.
# Under root, PostgreSQL runs as `nobody`, who must be able to read this checkout.
NEWEST := $(CURDIR)/.venv/newest
newest: export INSTALL_PYTHON := $(NEWEST)/bin/python
newest: export POSTGRES_BIN := $(NEWEST)/bin
newest: .venv/installed-dev
	micromamba create --quiet --yes --prefix $(NEWEST) -c conda-forge python=3.14 postgresql=18
	$(BIN)/pytest -q tests/config/test_install.py
	$(BIN)/pytest -q tests/config/test_install.py --stack full

# Builds the image, and plays on it. Needs root, buildah and debootstrap.
image: .venv/installed-dev
	CI=true $(BIN)/pytest -q -m image --stack full tests/docker

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# ARGS names some of the benchmarks. For PEER and ENGINES, see docs/performance.md.
bench: export PEER ?= ../shared/bench/boardgame.io/run.sh
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

tournaments: .venv/installed-dev
	$(BIN)/python -m benchmarks.tournaments $(ARGS)

soak: .venv/installed-dev
	$(PYTEST) -m soak
	$(PYTEST) -m soak --stack full

faults: .venv/installed-dev
	$(BIN)/python -m tests.faults --stack full --faults 500 --actions 15000 $(ARGS)
	$(BIN)/python -m tests.faults --stack embedded --faults 40 --actions 5000 $(ARGS)

# FUZZ_SECONDS (30) is each fuzzer's time, and FUZZ_SEED (1000) its first round.
fuzz: .venv/installed-dev
	$(BIN)/pytest -q -rfEP --show-capture=stdout -m soak tests/fuzz $(ARGS)

# Records this release's databases in tests/fixtures/upgrades/. Run it just before a release.
upgrade-fixtures: .venv/installed-dev
	$(BIN)/python -m tests.upgrades.record

# Rewrites docs/openapi.json and both clients' types from the code.
schema: .venv/installed
	$(BIN)/turnlog shell -v 0 -c 'from api.schema_files import rewrite; rewrite()'

# Brings each locale/*.po up to date with the code, and lists what is left to translate.
# ARGS=de adds a language.
catalogs: .venv/installed-dev
	$(BIN)/python -m tests.support.catalogs $(ARGS)

# Needs uv. This form of lock holds names and versions, and no index's address.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml --extra dev -o requirements-dev.lock
	$(LOCK) pyproject.toml -c requirements-dev.lock -o requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turnlog needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: requirements.lock pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.lock -e .
	touch $@

.venv/installed-dev: requirements-dev.lock pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c requirements-dev.lock uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements-dev.lock -e .
	touch .venv/installed $@

# With no Node, the tests of the TypeScript types skip.
node_modules/installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent --no-audit --no-fund && touch $@; fi
