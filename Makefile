# `make` builds build/balanza and its library. docs/building.md lists the other targets and the variables.

VERSION := 1.1.0
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
MPI ?= 0
SANITIZE ?=
WERROR ?= 0
# 1 compiles the games a second time for x86-64-v3, to be chosen at run time.
DISPATCH ?= $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),1,0)
# 1 builds the library alone, for work in memory: no HDF5, OpenMP or files.
CORE ?= 0
OBJCOPY ?= objcopy
PKG_CONFIG ?= pkg-config

NODE_MODULES := web/node_modules/.package-lock.json
ROOT := $(DESTDIR)$(PREFIX)
LIBDIR ?= $(PREFIX)/lib
SONAME := libbalanza.so.1
DOCS := $(ROOT)/share/doc/balanza
ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
# `make V=1` shows each command in full.
show = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),,@echo '  $(1)';)

IS_CORE := $(filter 1,$(CORE))
LIBRARIES := $(if $(IS_CORE),,hdf5) yaml-0.1 yajl libdeflate libxxhash libutf8proc expat \
    $(if $(filter 1,$(MPI)),ompi-c)
THREADS := $(if $(IS_CORE),,-fopenmp)
IS_CLANG := $(findstring clang,$(shell $(CC) --version 2>/dev/null))
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
    -Wformat=2 -Wno-missing-field-initializers -Wno-overlength-strings -Wno-psabi \
    $(if $(filter 1,$(WERROR)),-Werror)
SOURCE_FLAGS := -std=c17 -D_DEFAULT_SOURCE -Isrc -I. -I$(BUILD)/embed $(THREADS) \
    $(if $(IS_CORE),-DWITHOUT_FILES) \
    $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
CODE_FLAGS := -ffp-contract=off -fPIC -fvisibility=hidden $(CFLAGS) \
    $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
COMPILE = $(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CODE_FLAGS) -MMD -MP
LINK = $(CC) $(THREADS) $(CODE_FLAGS) $(LDFLAGS)
LIBS := $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm

find = $(sort $(shell find $(1) -type f $(2) 2>/dev/null))
GAME_SOURCES := $(call find,src/games bots,-name '*.c') src/registry.c
CLI_SOURCES := $(call find,src/cli,-name '*.c')
LEFT_OUT := $(if $(IS_CORE),$(filter-out %/ranks.c,$(wildcard src/store/*.c)),src/api/without_store.c)
LIBRARY_SOURCES := $(filter-out $(CLI_SOURCES) $(LEFT_OUT),$(call find,src bots analysis,-name '*.c'))
TEST_SOURCES := $(call find,tests,-name 'test_*.c')
SUPPORT_SOURCES := $(filter-out $(TEST_SOURCES) tests/fuzz/%,$(call find,tests,-name '*.c'))
EMBEDDED := $(patsubst %,$(BUILD)/embed/%.inc,$(call find,src bots analysis,-path '*/data/*'))
ENGINE_FILES := $(call find,src/games bots src/core,-regex '.*/[a-z0-9_]*\.[a-z]*')

objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))
LIBRARY_OBJECTS := $(call objects,obj,$(LIBRARY_SOURCES)) $(BUILD)/obj/version.o \
    $(if $(filter 1,$(DISPATCH)),$(BUILD)/v3/games.o)
# These play many games for a rate, which takes minutes under the sanitizers and shows them nothing new.
TESTS_OF_RATES := %/test_skill.c %/test_soundness.c
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter-out $(if $(SANITIZE),$(TESTS_OF_RATES)),$(TEST_SOURCES)))

.PHONY: all demo test web test-web check test-programs lint fuzz results weights signature install uninstall dist deb clean FORCE
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/obj/%.o $(BUILD)/embed/%.inc

all: $(if $(IS_CORE),,$(BUILD)/balanza) $(BUILD)/libbalanza.so
test-programs: all $(TEST_PROGRAMS)

# These start a second make, which then sees the libraries just installed.
demo:
	@scripts/install-packages build
	@$(MAKE) $(ALL_CORES) all
	$(BUILD)/balanza run experiments/mafia/mvp12.yaml -o results/demo.h5 --force

test:
	@scripts/install-packages build test
	@$(MAKE) $(ALL_CORES) check

web:
	@scripts/install-packages web
	@$(MAKE) $(ALL_CORES) -f web/Makefile CORE=1 web-files

test-web: web
	@scripts/install-packages build browsers
	@$(MAKE) $(ALL_CORES) all
	@BUILD=$(abspath $(BUILD)) web/tests/run

check: test-programs
	@BALANZA=$(BUILD)/balanza scripts/run-tests $(TEST_PROGRAMS)

lint: $(EMBEDDED) $(NODE_MODULES)
	@scripts/lint $(SOURCE_FLAGS)

results: $(BUILD)/balanza
	@BALANZA=$(BUILD)/balanza scripts/make-results

weights: $(BUILD)/balanza
	@BALANZA=$< scripts/make-weights $(GAMES)

signature: $(BUILD)/balanza
	@BALANZA=$< /usr/bin/python3 -B tests/signature/test_signature.py $(GAMES)

fuzz:
	@$(MAKE) $(ALL_CORES) BUILD=$(BUILD)/fuzz CC=clang DISPATCH=0 CFLAGS='-O1 -g' \
	    SANITIZE=fuzzer-no-link,address,undefined $(BUILD)/fuzz/fuzzer

install: $(BUILD)/balanza $(BUILD)/libbalanza.so
	install -D $< '$(ROOT)/bin/balanza'
	install -D -m 644 src/api/balanza.h '$(ROOT)/include/balanza.h'
	install -D -m 644 $(BUILD)/$(SONAME) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libbalanza.so'
	install -d '$(DESTDIR)$(LIBDIR)/pkgconfig'
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(VERSION)|' \
	    src/api/balanza.pc.in >'$(DESTDIR)$(LIBDIR)/pkgconfig/balanza.pc'
	$(if $(DESTDIR),,-ldconfig 2>/dev/null)
	install -d '$(ROOT)/share/man/man1' '$(ROOT)/share/bash-completion/completions' '$(DOCS)'
	$< --man >'$(ROOT)/share/man/man1/balanza.1'
	$< --completion >'$(ROOT)/share/bash-completion/completions/balanza'
	cp -R README.md docs examples experiments '$(DOCS)'
	cp --parents results/README.md results/*/*.md '$(DOCS)'
	install -D -m 644 -t '$(ROOT)/share/balanza/python/balanza' analysis/python/balanza/*.*
	ln -sfr '$(DESTDIR)$(LIBDIR)/$(SONAME)' '$(ROOT)/share/balanza/python/balanza'

uninstall:
	rm -rf '$(ROOT)/bin/balanza' '$(ROOT)/share/man/man1/balanza.1' '$(DOCS)' \
	    '$(ROOT)/share/bash-completion/completions/balanza' '$(ROOT)/share/balanza' \
	    '$(ROOT)/include/balanza.h' '$(DESTDIR)$(LIBDIR)/libbalanza.so' \
	    '$(DESTDIR)$(LIBDIR)/$(SONAME)' '$(DESTDIR)$(LIBDIR)/pkgconfig/balanza.pc'

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=balanza-$(VERSION)/ -o $(BUILD)/balanza-$(VERSION).tar.gz HEAD

deb: all
	rm -rf $(BUILD)/package
	$(MAKE) install PREFIX=/usr DESTDIR=$(BUILD)/package
	scripts/make-deb $(BUILD)/package $(VERSION) $(BUILD)

clean:
	rm -rf $(BUILD)

$(NODE_MODULES): web/package-lock.json
	$(call show,npm ci) cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

$(BUILD)/balanza: $(call objects,obj,$(CLI_SOURCES)) $(BUILD)/libbalanza.a
	$(call show,link $@) $(LINK) $^ $(LIBS) -o $@

# It is never unloaded, as HDF5 and OpenMP keep pointers into it.
$(BUILD)/libbalanza.so: $(LIBRARY_OBJECTS) src/api/balanza.map
	$(call show,link $@) $(LINK) -shared -Wl,-soname,$(SONAME),-z,nodelete \
	    -Wl,--version-script=src/api/balanza.map $(LIBRARY_OBJECTS) $(LIBS) -o $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $@

# This test makes allocations fail.
$(BUILD)/tests/api/test_library: LIBS += -Wl,--wrap=calloc,--wrap=realloc

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libbalanza.a
	@mkdir -p $(@D)
	$(call show,link $@) $(LINK) $^ $(LIBS) -lcmocka -o $@

$(BUILD)/fuzzer: $(BUILD)/obj/tests/fuzz/fuzz.o $(BUILD)/libsupport.a $(BUILD)/libbalanza.a
	$(call show,link $@) $(LINK) -fsanitize=fuzzer $^ $(LIBS) -lcmocka -o $@

$(BUILD)/libbalanza.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcsT $@ $^

$(BUILD)/libsupport.a: $(call objects,obj,$(SUPPORT_SOURCES))
	@rm -f $@
	@$(AR) qcsT $@ $^

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | $(EMBEDDED)
	@mkdir -p $(@D)
	$(call show,cc $<) $(COMPILE) $(DEFINES) -c $< -o $@

$(BUILD)/obj/src/core/cpu.o: DEFINES := $(if $(filter 1,$(DISPATCH)),-DHAS_V3_PATH)
$(BUILD)/obj/src/store/ranks.o: DEFINES := $(if $(filter 1,$(MPI)),-DHAS_MPI)
$(BUILD)/obj/src/store/ranks.o: $(BUILD)/mpi-flag

# The second build of the games becomes one object that shows only its registry.
V3_FLAGS := -march=x86-64-v3 $(if $(IS_CLANG)$(SANITIZE),,-flto=auto -fno-semantic-interposition)

$(BUILD)/v3/%.o: %.c $(BUILD)/flags | $(EMBEDDED)
	@mkdir -p $(@D)
	$(call show,cc $< (x86-64-v3)) $(COMPILE) $(V3_FLAGS) -DREGISTRY=registry_v3 -c $< -o $@

$(BUILD)/v3/games.o: $(call objects,v3,$(GAME_SOURCES))
	$(call show,link $@) $(CC) $(CFLAGS) $(V3_FLAGS) -r -nostdlib $^ -o $@ \
	    $(if $(IS_CLANG),,-flinker-output=nolto-rel)
	@$(OBJCOPY) --keep-global-symbol=registry_v3 $@

# A file in a data/ folder becomes the bytes of an array, ending in a zero.
$(BUILD)/embed/%.inc: %
	@mkdir -p $(@D)
	@{ od -An -v -tx1 $< | sed "s/ \(..\)/'\\\\x\1',/g"; echo 0; } >$@

VERSION_SOURCE = printf 'const char build_version[] = "%s", build_engine[] = "%.16s";\n' $(VERSION) \
    "$$(cat $(ENGINE_FILES) | sha256sum)"

$(BUILD)/obj/version.o: $(ENGINE_FILES) $(BUILD)/flags
	@mkdir -p $(@D)
	@$(VERSION_SOURCE) | $(CC) -fPIC -x c -c - -o $@

# These two change only when their text does, so that new flags rebuild what they touch.
remember = mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@

$(BUILD)/flags: FORCE
	@PKG_CONFIG='$(PKG_CONFIG)' scripts/check-libraries '$(firstword $(CC))' $(LIBRARIES)
	@$(call remember,$(VERSION) $(CC) $(CPPFLAGS) $(WARNINGS) $(CODE_FLAGS) $(DISPATCH) $(CORE))

$(BUILD)/mpi-flag: FORCE
	@$(call remember,$(MPI))

-include $(call find,$(BUILD)/obj $(BUILD)/v3,-name '*.d')
