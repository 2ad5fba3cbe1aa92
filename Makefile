PYTHON ?= python3
BIN := .venv/bin
C_SOURCES := $(shell find native -name '*.c')
C_HEADERS := $(shell find native -name '*.h')
C_FILES := $(shell find native tools -name '*.[ch]')
WARNINGS := -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror

.PHONY: build play test bench lint format clean

build: .venv/built

play: build
	$(BIN)/scorch

test: build
	$(BIN)/pytest

bench: build
	$(BIN)/python -m tools.bench

lint: build
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	mkdir -p build
	$(CC) $(WARNINGS) -O2 -Inative -shared -fPIC $(C_SOURCES) -o build/strict.so

format: build
	$(BIN)/ruff check --select I --fix --quiet
	$(BIN)/ruff format
	$(BIN)/clang-format -i $(C_FILES)

clean:
	rm -rf .venv build *.egg-info atari_port/core/_native.*.so

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

.venv/built: .venv/installed native/build.py $(C_SOURCES) $(C_HEADERS)
	$(BIN)/python setup.py --quiet build_ext --inplace --force
	touch $@
