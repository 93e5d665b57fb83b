PYTHON ?= python3
PORT ?= 8000
# `make serve LAN=1` lets the phones on the table's Wi-Fi in.
HOST = $(if $(LAN),0.0.0.0,127.0.0.1)
RUN = PYTHONPATH=py .venv/bin/python -m
PYTEST = $(RUN) pytest -q -n 2 --dist worksteal

.PHONY: serve build zip test quick lint bench balance freeze engines screenshots browser

serve: build
	@$(RUN) tools.serve --host $(HOST) --port $(PORT)

build: .venv/.site node_modules/.installed
	@$(RUN) tools.build

zip: build
	cd dist && ../.venv/bin/python -m zipfile -c ../pickings-site.zip *

test: .venv/.dev node_modules/.installed
	$(MAKE) -j 2 lint build browser
	$(PYTEST)

quick: lint
	$(PYTEST) --ignore tests/browser

lint: .venv/.dev node_modules/.installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	$(RUN) tools.lint
	PYTHONPATH=py .venv/bin/lint-imports
	npx biome check

bench: build browser
	@$(RUN) tools.bench $(PARTS)

balance: .venv/.site
	@$(RUN) tools.balance $(EVENINGS)

# Once, before a new save format is released. See docs/data.md.
freeze: .venv/.dev
	$(RUN) tools.formats dictionary
	$(RUN) tools.formats fixtures

engines: build .venv/.dev
	$(RUN) tools.engines

screenshots: build browser
	$(RUN) tools.screenshots

browser: .venv/.dev
	@$(RUN) tools.chromium

.venv/.site: requirements.txt
	$(PYTHON) -m venv .venv
	.venv/bin/pip install -q -r requirements.txt
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.site
	.venv/bin/pip install -q -r requirements-dev.txt
	@touch $@

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
