PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
SUBPACKAGES := hub_datasets metrics model_cards modeling_agrijev push_scripts

.PHONY: demo test lint cards install

demo: $(INSTALLED)
	$(BIN)/agrijev score examples/messages.csv --task examples/task.yaml

test: $(INSTALLED)
	$(BIN)/pytest

# mypy needs the sub-packages as real folders, laid out as in the wheel.
lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -RL agrijev benchmarks starter_data build/typed && cp -RL $(SUBPACKAGES) build/typed/agrijev
	cd build/typed && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache \
		--explicit-package-bases agrijev benchmarks starter_data

cards: $(INSTALLED)
	mkdir -p build
	for name in starter qwen3.5-0.8b qwen3.5-2b qwen3.5-4b qwen3.5-9b; do \
		$(BIN)/agrijev card $$name > build/card.md && mv build/card.md model_cards/cards/$$name.md || exit 1; \
	done

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
