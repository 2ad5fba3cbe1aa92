PYTHON ?= python3
BIN := .venv/bin
C_SOURCES := $(shell find native -name '*.c')
C_HEADERS := $(shell find native -name '*.h')
C_FILES := $(shell find atari_port native tools -name '*.[ch]')
# The folders are here so that removing or renaming a file counts as a change.
CORE := $(C_SOURCES) $(C_HEADERS) $(shell find native -type d ! -name __pycache__)
WARNINGS := -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wvla -Werror

.PHONY: build play test bench lint format clean sanitize compilers processors package oldest fuzz
.PHONY: web web-bench web-lint web-test pictures dist download

build: .venv/built

play: build
	$(BIN)/scorch

test: build
	$(BIN)/pytest --numprocesses auto --dist worksteal

bench: build
	$(BIN)/pip install --quiet --editable '.[bench]'
	$(BIN)/python -m tools.bench

web: build .venv/web web/node_modules
	$(BIN)/python -m tools.web

web-bench: web
	$(BIN)/python -m tools.bench.browser

web-lint: web/node_modules
	npm --prefix web run --silent lint

web-test: web
	$(BIN)/pytest web/tests

pictures: web
	$(BIN)/python -m tools.pictures

# docs/building.md describes these two. The download for Windows needs wine.
dist: PARTS = linux windows wheel site
dist: web
	$(BIN)/python -m tools.dist $(PARTS)

download: SYSTEM = linux
download: web
	$(BIN)/python -m tools.dist $(SYSTEM)
	$(BIN)/python -m tools.check.download $(SYSTEM)

lint: build
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	mkdir -p build
	$(CC) $(WARNINGS) -O2 -Inative -shared -fPIC $(C_SOURCES) -o build/strict.so

format: build
	$(BIN)/ruff check --select I --fix --quiet
	$(BIN)/ruff format
	$(BIN)/clang-format -i $(C_FILES)

# The checks from here to `fuzz` are too slow for `make test`. docs/verification.md describes them.
sanitize: MATCHES = 300
sanitize: build/stress/sanitized
	ASAN_OPTIONS=handle_abort=1 UBSAN_OPTIONS=print_stacktrace=1 $< 0 $(MATCHES) > $<.log \
		|| { tail -n 1 $<.log; false; }

compilers: MATCHES = 100
compilers: $(addprefix build/stress/,gcc-O0 gcc-O3 clang-O0 clang-O3)
	for driver in $^; do \
		$$driver 0 $(MATCHES) > $$driver.log 2>&1 && diff $<.log $$driver.log || exit; \
	done

# Whichever of the two this machine is not runs under qemu.
processors: MATCHES = 50
processors: build/stress/for-x86_64 build/stress/for-aarch64
	for driver in $^; do \
		processor=$${driver##*-}; \
		qemu=$$([ $$processor = "$$(uname -m)" ] || echo qemu-$$processor); \
		$$qemu $$driver 0 $(MATCHES) > $$driver.log 2>&1 || { tail -n 1 $$driver.log; exit 1; }; \
	done
	diff $(addsuffix .log,$^)

package: build
	$(BIN)/python -m tools.check.package

oldest: build
	$(BIN)/python -m tools.check.oldest

fuzz: READERS = match settings content xex replay pace save squad map arsenal file backup moment \
	invite message requests news key forwarded
fuzz: build
	$(BIN)/pip install --quiet --editable '.[fuzz]'
	for reader in $(READERS); do \
		$(BIN)/python -m tools.fuzz $$reader || exit; \
	done

clean:
	rm -rf .venv build dist web/node_modules *.egg-info atari_port/core/_native.*.so

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

.venv/web: .venv/installed
	$(BIN)/pip install --quiet --editable '.[web]'
	touch $@

web/node_modules: web/package-lock.json
	npm --prefix web ci --ignore-scripts --no-audit --no-fund
	touch $@

.venv/built: .venv/installed setup.py native/build.py $(CORE)
	$(BIN)/python setup.py --quiet build_ext --inplace --force
	touch $@

# No -fwrapv, which Python's own flags may add to the extension: the core must not rely on it.
STRESS := $(WARNINGS) -g -Inative $(C_SOURCES) $(wildcard tools/stress/*.c)
STRESS_FILES := $(CORE) $(wildcard tools/stress/*)

build/stress/sanitized: $(STRESS_FILES)
	@mkdir -p $(@D)
	@clang -O2 -fsanitize=address,undefined -fno-sanitize-recover=all $(STRESS) -o $@

# Named for a processor. It is static, so that qemu needs no libraries.
build/stress/for-%: $(STRESS_FILES)
	@mkdir -p $(@D)
	@$*-linux-gnu-gcc -O2 -static $(STRESS) -o $@

# Named for a compiler and its flag, as in gcc-O3.
build/stress/%: $(STRESS_FILES)
	@mkdir -p $(@D)
	@$(subst -, -,$*) $(STRESS) -o $@
