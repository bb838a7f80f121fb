# Every target sets up what it needs. Choose the interpreter with PYTHON=python3.13 VENV=.venv-313.
PYTHON ?= python3
VENV ?= .venv
FUZZ_SECONDS ?= 60
# Where `wheels` and `test-platforms` keep their tools, other Pythons and logs.
CACHE ?= build/platforms
# Where `lint-page` keeps TypeScript and Biome. It needs micromamba to fetch them.
PAGE_TOOLS ?= build/page-tools
# Where `site` keeps its tools and the runtime, and where it writes.
SITE_CACHE ?= build/site-cache
SITE ?= build/site

BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
INSTALL_COPY = $(CACHE)/tools/bin/python -m pip install --quiet --no-deps --upgrade --target
newest = $$(ls -t dist/*$(1) | head -n 1)
CYTHON = $(shell find src -name '*.pyx' -o -name '*.pxi' -o -name '*.pxd')
CORE = setup.py pyproject.toml $(CYTHON) $(shell find src -name '*.h')
EVERYTHING = $(CORE) $(shell find src courses -name '*.py' -o -name '*.toml')
# Python itself is not built with the sanitizers, so their library must be loaded first.
CHECKED = GARDEN_GOLF_CHECKED=1 ASAN_OPTIONS=detect_leaks=0
GCC_ASAN = $$(gcc -print-file-name=libasan.so)
ATHERIS_ASAN = $$($(BIN)/python -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so
# Cython's quick constructor calls add 0 to a null pointer, which clang's UBSan reports.
FLAGS_clang = -fsanitize=fuzzer-no-link -DCYTHON_VECTORCALL_TPNEW=0

.PHONY: play web test test-browsers lint lint-page check-wheel wheels test-platforms
.PHONY: bench bench-wheels sanitize fuzz courses site test-site test-lowest

play: $(VENV)/game
	@$(BIN)/garden-golf $(ARGS)

web: $(VENV)/web
	@$(BIN)/garden-golf web $(ARGS)

site: $(SITE_CACHE)/tools/done
	@$(SITE_CACHE)/tools/bin/python -X no_debug_ranges tools/site/make_site.py --cache $(SITE_CACHE) $(SITE)

test: $(VENV)/tools
	$(BIN)/pytest -q -n auto -rfEs $(ARGS)

test-lowest: $(VENV)/game
	$(BIN)/python tools/lowest.py $(if $(ARGS),-- $(ARGS))

# Needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
test-browsers: $(VENV)/tools build/geckodriver/done site
	$(INSTALL) selenium
	PATH="$(CURDIR)/build/geckodriver/bin:$$PATH" SCREENSHOTS="$(CURDIR)/build" GARDEN_GOLF_SITE=$(SITE) \
		xvfb-run -a $(BIN)/pytest -q tests/web/other_engines.py $(ARGS)

# Needs chromium. `test-browsers` plays the site in the other two.
test-site: $(VENV)/tools site
	GARDEN_GOLF_SITE=$(SITE) $(BIN)/pytest -q tests/web/static_site.py $(ARGS)

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" $(BIN)/cython-lint $(CYTHON)
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/windows src
	MYPYPATH=src $(BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml garden_golf._core
	$(BIN)/lint-imports

lint-page: $(VENV)/web $(PAGE_TOOLS)/done
	$(BIN)/python tools/message_types.py build/page-types/messages.d.ts
	micromamba run --prefix $(abspath $(PAGE_TOOLS)) tsc
	micromamba run --prefix $(abspath $(PAGE_TOOLS)) tsc --project tools/site
	micromamba run --prefix $(abspath $(PAGE_TOOLS)) biome lint --error-on-warnings

check-wheel:
	PYTHON=$(PYTHON) bash .ci/check-wheel

wheels: $(CACHE)/tools/done
	$(CACHE)/tools/bin/python tools/wheels.py --cache $(CACHE) $(if $(ONLY),--only $(ONLY))

test-platforms: $(CACHE)/tools/done $(VENV)/game
	$(BIN)/python tests/fingerprint.py >$(CACHE)/fingerprint.json
	$(CACHE)/tools/bin/python tools/platforms.py --cache $(CACHE) $(if $(ONLY),--only $(ONLY)) \
		--fingerprint $(CACHE)/fingerprint.json $(if $(ARGS),-- $(ARGS))

bench: $(VENV)/tools
	$(BIN)/pytest benchmarks -q --benchmark-columns=median,min,max,rounds $(ARGS)

# The stable ABI alone, with the system's compiler, and then the wheel as it is shipped.
bench-wheels: $(VENV)/tools
	$(MAKE) wheels ONLY=linux
	CPPFLAGS=-DPy_LIMITED_API=0x030B0000 $(INSTALL_COPY) build/compared/stable-abi $(call newest,.tar.gz)
	$(INSTALL_COPY) build/compared/wheel $(call newest,manylinux*x86_64.whl)
	$(BIN)/pytest benchmarks/test_wheel_speed.py -q --benchmark-columns=median $(ARGS)
	rm -r build/compared

sanitize: $(VENV)/tools build/with-gcc/done
	$(CHECKED) PYTHONPATH=$(CURDIR)/build/with-gcc LD_PRELOAD=$(GCC_ASAN) \
		$(BIN)/pytest -q -n auto $(ARGS)

fuzz: $(VENV)/tools build/with-clang/done
	$(INSTALL) atheris
	$(BIN)/python tests/fuzz/run.py board -max_total_time=$(FUZZ_SECONDS)
	$(BIN)/python tests/fuzz/run.py course -max_total_time=$(FUZZ_SECONDS)
	$(BIN)/python tests/fuzz/run.py layout -max_total_time=$(FUZZ_SECONDS)
	$(BIN)/python tests/fuzz/run.py code -max_total_time=$(FUZZ_SECONDS)
	$(BIN)/python tests/fuzz/run.py message -max_total_time=$(FUZZ_SECONDS)
	$(CHECKED) PYTHONPATH=build/with-clang LD_PRELOAD=$(ATHERIS_ASAN) \
		$(BIN)/python tests/fuzz/run.py core -max_total_time=$(FUZZ_SECONDS) -max_len=64 -len_control=0

courses: $(VENV)/game
	$(BIN)/garden-golf course build --shipped courses --force

$(VENV)/game: $(CORE)
	@echo "Building Garden Golf. This takes a minute or two, once."
	@test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	@$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

# Extras are installed by name, since asking pip for one would build the core again.
extras = $$($(BIN)/python -c "import sys, tomllib; \
	extras = tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']; \
	print(*(each for name in sys.argv[1:] or extras for each in extras[name]))" $(1))

$(VENV)/web: $(VENV)/game
	@$(INSTALL) $(call extras,web)
	@touch $@

$(VENV)/tools: $(VENV)/game
	$(INSTALL) $(call extras)
	@touch $@

$(PAGE_TOOLS)/done:
	micromamba create --quiet --yes --prefix $(abspath $(@D)) -c conda-forge typescript=5.9 biome=2.4
	@touch $@

# The site's Python is 3.11, and only the same can build it and write its bytecode.
$(SITE_CACHE)/tools/done: $(SITE_CACHE)/requirements.txt
	@python3.11 -c "" && command -v tclsh >/dev/null || { echo "The site needs Python 3.11 and Tcl:" \
		"apt install python3.11-venv tcl, on Debian 12"; exit 1; }
	python3.11 -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

# A copy, so that a checkout which only touches the file installs nothing again.
$(SITE_CACHE)/requirements.txt: tools/site/requirements.txt
	@mkdir -p $(@D) && cmp -s $< $@ || cp $< $@

build/geckodriver/done:
	micromamba create --quiet --yes --prefix $(abspath $(@D)) -c conda-forge geckodriver
	@touch $@

$(CACHE)/tools/done: pyproject.toml
	test -x $(@D)/bin/python || $(PYTHON) -m venv $(@D)
	$(@D)/bin/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb')); \
		print(*project['build-system']['requires'], *project['dependency-groups']['wheels'], sep='\n')" \
		>$(@D)/requirements.txt
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $(@D)/requirements.txt
	@touch $@

# A checked copy of the package. Only clang can add the coverage that steers the fuzzer.
build/with-%/done: $(EVERYTHING) | $(VENV)/game
	rm -rf build/checked
	CC=$* CFLAGS="$(FLAGS_$*)" $(CHECKED) $(INSTALL) --no-deps --upgrade --target $(@D) .
	@touch $@
