PYTHON ?= python3
BIN := .venv/bin
FOLDERS := agrijev hub_datasets metrics model_cards modeling_agrijev push_scripts
# The name changes when a file is added or removed, so that the package is linked again.
INSTALLED := build/linked-$(firstword $(shell find $(FOLDERS) -type f -not -path '*/__pycache__/*' | sort | cksum))

MODELS ?= Qwen/Qwen3.5-0.8B Qwen/Qwen3.5-9B
GPU_TESTS := tests/model tests/training tests/evaluation
GPU_PATHS := AGRIJEV_CUDA_GRAPHS=1 AGRIJEV_FLA=1

.PHONY: demo test gpu lint cards install

demo: $(INSTALLED)
	$(BIN)/agrijev score examples/messages.csv --task examples/task.yaml

test: $(INSTALLED)
	$(BIN)/pytest

# The checks and the benchmark on an NVIDIA GPU: first the default path, then CUDA graphs with flash-linear-attention.
gpu: $(INSTALLED)
	@$(BIN)/python -c 'import sys, torch; sys.exit(not torch.cuda.is_available() and "torch finds no CUDA device.")'
	$(BIN)/pip install --quiet --constraint constraints.txt fla-core
	$(BIN)/pytest $(GPU_TESTS)
	for model in $(MODELS); do $(BIN)/agrijev bench --model $$model --workload all || exit 1; done
	$(GPU_PATHS) $(BIN)/pytest $(GPU_TESTS)
	for model in $(MODELS); do $(GPU_PATHS) $(BIN)/agrijev bench --model $$model || exit 1; done

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

cards: $(INSTALLED)
	for name in starter starter-small qwen3.5-0.8b qwen3.5-2b qwen3.5-4b qwen3.5-9b; do \
		$(BIN)/agrijev card $$name > build/card.md && mv build/card.md model_cards/cards/$$name.md || exit 1; \
	done

install: $(INSTALLED)

# A strict editable install links each file into build/, laid out as in the wheel, where mypy and editors can follow it.
$(INSTALLED): .venv/installed
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --config-settings editable_mode=strict --editable .
	rm -f build/linked-*
	touch $@

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
