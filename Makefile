PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
UV := .uv/$(SCRIPTS)/uv
READY := .venv/ready

.PHONY: demo test lint

demo: $(READY)
	$(BIN)/seedbed demo

test: $(READY)
	$(BIN)/pytest -n auto --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# uv finds the Python that .python-version names, or fetches it.
$(READY): pyproject.toml .python-version | $(UV)
	$(UV) venv --quiet --clear .venv
	$(UV) pip install --quiet --compile-bytecode --python .venv --editable ".[dev]"
	touch $@

$(UV):
	$(PYTHON) -m venv .uv
	.uv/$(SCRIPTS)/python -m pip install --quiet --disable-pip-version-check uv
