# The WebAssembly module, the npm package and the lab. `make web` comes here, from the project's root,
# with CORE=1.

include Makefile

WEB := $(BUILD)/web
WASM := $(BUILD)/wasm
SOURCES := $(WASM)/sources
WASM_CC ?= clang

# An instance has one thread, so nothing is local to it.
TARGET_FLAGS := --target=wasm32-wasi -O2 -flto=thin -msimd128 -mbulk-memory -msign-ext \
    -mnontrapping-fptoint -ffp-contract=off -fvisibility=hidden -D_Thread_local=
LIBRARY_HEADERS := $(addprefix -isystem $(SOURCES)/,include libyaml/include utf8proc xxhash \
    libdeflate expat/expat/lib)
WASM_SOURCE_FLAGS := -std=c17 -D_DEFAULT_SOURCE -DWITHOUT_FILES -Isrc -I. -I$(BUILD)/embed \
    -Iweb/wasm/include $(LIBRARY_HEADERS)
# What their own configure steps would find.
LIBRARY_FLAGS := -w -DNDEBUG -D_DEFAULT_SOURCE -DUTF8PROC_STATIC -DYAML_VERSION_STRING='""' \
    -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0 \
    -DHAVE_ARC4RANDOM_BUF -DBYTEORDER=1234 -I$(WASM)/config

LIBRARY_FILES := $(addprefix libyaml/src/,api reader scanner parser) utf8proc/utf8proc xxhash/xxhash \
    $(addprefix yajl/src/yajl,_alloc _buf _encode _lex _parser) yajl/src/yajl \
    $(addprefix libdeflate/lib/,adler32 crc32 utils deflate_decompress gzip_decompress zlib_decompress) \
    $(addprefix expat/expat/lib/xml,parse role tok)
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(LIBRARY_SOURCES) web/wasm/host.c) $(WASM)/version.o \
    $(patsubst %,$(WASM)/libraries/%.o,$(LIBRARY_FILES))
EXPORTS := malloc free $(sort $(shell grep -oP '\bbalanza_\w+(?=\x28)' src/api/balanza.h))

.PHONY: web-files
web-files: $(WEB)/lab.html

$(WEB)/lab.html: $(WASM)/balanza.wasm $(NODE_MODULES) web/build.ts docs/javascript.md \
    $(call find,web/package web/lab web/examples) $(call find,analysis/report/data)
	$(call show,bundle $(WEB)) cd web && npm run -s build -- $(VERSION) $(abspath $(WASM) $(WEB))

# Asyncify lets a call wait, deep in C, for the other workers or for a word to stop.
$(WASM)/balanza.wasm: $(WASM)/linked.wasm
	@web/wasm/never-waiting $(WASM_OBJECTS) >$(WASM)/never-waiting
	$(call show,asyncify $@) wasm-opt $< -o $@ --asyncify -O1 --strip-debug --strip-producers \
	    --pass-arg=asyncify-imports@host.progress,host.exchange \
	    --pass-arg=asyncify-removelist@@$(WASM)/never-waiting 2>&1 | { ! grep -v 'Asyncify removelist'; }

# The stack comes first in memory, so that an overflow traps. Given -O2, clang would run wasm-opt,
# which drops the names that Asyncify goes by.
$(WASM)/linked.wasm: $(WASM_OBJECTS)
	$(call show,link $@) $(WASM_CC) $(filter-out -O2,$(TARGET_FLAGS)) -Wl,--lto-O2 \
	    -mexec-model=reactor $^ -o $@ \
	    -Wl,-z,stack-size=4194304,--stack-first,--thinlto-cache-dir=$(WASM)/cache \
	    $(foreach name,$(EXPORTS),-Wl,--export=$(name))

$(WASM)/%.o: %.c $(SOURCES)/done $(WASM)/flags | $(EMBEDDED)
	@mkdir -p $(@D)
	$(call show,cc $< (wasm)) $(WASM_CC) $(TARGET_FLAGS) $(WASM_SOURCE_FLAGS) $(WARNINGS) -MMD -MP -c $< -o $@

$(WASM)/libraries/%.o: $(SOURCES)/done $(WASM)/flags
	@mkdir -p $(@D)
	$(call show,cc $* (wasm)) $(WASM_CC) $(TARGET_FLAGS) $(LIBRARY_HEADERS) $(LIBRARY_FLAGS) \
	    -c $(SOURCES)/$*.c -o $@

$(WASM)/version.o: $(ENGINE_FILES) Makefile
	@mkdir -p $(@D)
	@$(VERSION_SOURCE) | $(WASM_CC) $(TARGET_FLAGS) -x c -c - -o $@

$(WASM)/flags: FORCE
	@$(call remember,$(TARGET_FLAGS) $(WASM_SOURCE_FLAGS) $(WARNINGS))

$(SOURCES)/done: web/wasm/fetch-sources
	$(call show,fetch the sources of the libraries) $< $(SOURCES)
	@mkdir -p $(WASM)/config && touch $(WASM)/config/expat_config.h $@

-include $(call find,$(WASM)/src $(WASM)/bots $(WASM)/analysis $(WASM)/web,-name '*.d')
