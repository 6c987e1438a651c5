# Targets that need QGIS install it on first use: see scripts/with-qgis.
RUN := scripts/with-qgis
# One QGIS for each core. tests/conftest.py groups and orders the tests.
IN_PARALLEL := --numprocesses auto --maxprocesses 8 --dist loadgroup --no-loadscope-reorder

.PHONY: demo test test-quick test-stock lint format package bench bench-desk bench-search bench-docks bench-all bench-limits skill
.PHONY: bench-scipy reference models screenshots translations clean

demo:
	$(RUN) python -m minerisk.scripts.demo build/demo

test: lint
	$(RUN) pytest $(IN_PARALLEL)

test-quick: lint
	$(RUN) pytest $(IN_PARALLEL) -m "not slow"

test-stock:
	MINERISK_ENVIRONMENT=environment-stock.yml $(RUN) pytest $(IN_PARALLEL)

lint:
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports --no-cache

format:
	$(RUN) ruff check --fix-only .
	$(RUN) ruff format .

package:
	python3 scripts/package.py dist

bench:
	$(RUN) python -m minerisk.benchmarks.mine_hunt $(CASES)

bench-desk:
	$(RUN) python -m minerisk.benchmarks.desk_speed $(CASES)

bench-search:
	$(RUN) python -m minerisk.benchmarks.routes_and_search $(CASES)

bench-docks:
	$(RUN) python -m minerisk.benchmarks.docks $(CASES)

bench-all:
	$(RUN) python -m minerisk.benchmarks.every_algorithm $(CASES)

bench-scipy:
	$(RUN) python -m minerisk.benchmarks.scipy_peers $(CASES)

bench-limits:
	$(RUN) python -m minerisk.benchmarks.limits

skill:
	$(RUN) python -m minerisk.benchmarks.desk_skill $(CASES)

reference:
	$(RUN) python -m minerisk.scripts.reference

models:
	$(RUN) python -m minerisk.scripts.models

screenshots:
	$(RUN) python -m minerisk.scripts.screenshots docs/images

translations:
	$(RUN) python -m minerisk.scripts.translations $(LOCALES)

clean:
	rm -rf build dist
