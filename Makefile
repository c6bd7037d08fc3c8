# make                 the game and its library, under build/
# make run             play; ARGS="expert --seed 1" passes arguments
# make test            every test program; ONLY=name picks some
# make check           make test and make lint
# make sanitize        the tests under ASan and UBSan; ONLY=name picks some
# make conformance     other projects' cases, from the folder CORPUS=dir; ONLY=name picks some
# make bench           every benchmark; ONLY=name picks some
# make winrate         the auto-player's win rate, which takes minutes; GAMES=n sets how many
# make lint            style, static analysis, warnings, layers; ONLY=path picks files or folders
# make translations    add new messages to the catalogues in data/languages
# make fuzz            libFuzzer on input and files; FUZZ_SECONDS=n for each, ONLY=name picks some
# make monkey          random keys, clicks and resizes under the sanitizers; EVENTS=n sets how many
# make cross           check with zig that the source compiles for macOS and FreeBSD
# make install         honours PREFIX and DESTDIR, as does uninstall
# make dist            the source tarball, under build/
# make distcheck       install from the tarball and from a clone, and use what was installed
# make deps GOAL...    first install the system packages that the goals need
# V=1 shows the commands in full.

BUILD        ?= build
PREFIX       ?= /usr/local
BINDIR       ?= $(PREFIX)/bin
LIBDIR       ?= $(PREFIX)/lib
INCLUDEDIR   ?= $(PREFIX)/include
DATADIR      ?= $(PREFIX)/share
MANDIR       ?= $(DATADIR)/man
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig
BASHCOMPDIR  ?= $(DATADIR)/bash-completion/completions
ZSHCOMPDIR   ?= $(DATADIR)/zsh/site-functions
CFLAGS       ?= -O2 -g
PKG_CONFIG   ?= pkg-config
INSTALL      ?= install

# The number in the shared library's name. It changes only if old programs would stop working.
ABI := 1
include src/system/platform.mk

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all
.PHONY: all run test check conformance bench winrate install uninstall dist distcheck clean deps
.PHONY: always

Q    = $(if $(V),,@)
step = @mkdir -p $(@D) $(if $(V),,&& printf '  %-8s %s\n' $(1) $(2))

# For a second make: use every core unless -j was given, and go on after an error, so that one run
# shows every finding.
ALL_AT_ONCE = --keep-going $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(getconf _NPROCESSORS_ONLN))

# ---- Flags ----

# When `deps` is a goal, every rule that needs a system package waits for it. pkg-config runs only
# in recipes, so that it sees what `deps` has installed. We drop its feature macros and set our own.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
package_cflags = $(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE, \
                   $(shell $(FIND_PACKAGE) --silence-errors --cflags $(1)))
package_libs   = $(or $(shell $(FIND_PACKAGE) --silence-errors --libs $(1)),$(libs_without_pc_$(1)), \
                   $(error pkg-config does not find $(1); try `make deps $(MAKECMDGOALS)`))

LANGUAGE_FLAGS = -std=c11 -Isrc -Iinclude -I$(BUILD)/gen
PACKAGES      = ncursesw zlib $(if $(findstring /tests/,$(patsubst $(BUILD)/%,/%,$@)),check vterm)
PROJECT_FLAGS = $(LANGUAGE_FLAGS) $(call system_flags,$(SYSTEM)) \
                $(foreach p,$(PACKAGES),$(call package_cflags,$(p)))
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) -Wall -Wextra -pthread $(CFLAGS) $(LIBRARY_FLAGS) \
          -MMD -MP -c -o $@ $<
LINK    = $(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ \
          $(foreach p,$(PACKAGES),$(call package_libs,$(p))) -lm $(SYSTEM_LIBS) $(LDLIBS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

$(BUILD)/obj/%.o: %.c Makefile src/system/platform.mk | $(AFTER_DEPS)
	$(call step,CC,$<)
	$(Q)$(COMPILE)

$(BUILD)/%.a:
	$(call step,AR,$@)
	$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)

# ---- The game and the library ----

PROGRAM  := $(BUILD)/minesweeper
LIBRARY  := $(BUILD)/libminesweeper.a
SHARED   := $(BUILD)/$(SONAME)
INTERNAL := $(BUILD)/obj/internal.a
HEADER   := include/minesweeper/minesweeper.h
MANUAL   := man/minesweeper.6
MAIN     := src/cli/main.c
SOURCES  := $(sort $(wildcard src/*/*.c src/*/*/*.c))
VERSION  := $(shell sed -n 's/^.define VERSION "\(.*\)"$$/\1/p' $(MAIN))

all: $(PROGRAM) $(LIBRARY) $(SHARED)

# Lessons, themes and translations are compiled into the program.
SHIPPED := $(sort $(wildcard data/lessons/*.txt data/themes/*.theme data/languages/*.po))
$(BUILD)/gen/shipped.inc: data/embed $(SHIPPED) $(sort $(dir $(SHIPPED)))
	$(call step,EMBED,$@)
	$(Q)sh data/embed $(SHIPPED) >$@
$(call objects,src/text/shipped.c): $(BUILD)/gen/shipped.inc

# The folders are prerequisites so that deleting a source file also rebuilds the archive.
$(INTERNAL): $(call objects,$(filter-out $(MAIN),$(SOURCES))) $(sort $(dir $(SOURCES)))

$(PROGRAM): $(call objects,$(MAIN)) $(INTERNAL)
	$(call step,LINK,$@)
	$(Q)$(LINK)

# The game and the library share these objects. They are position-independent, as a shared library
# needs. Link-time optimisation is off, because it would hide their names from objcopy.
LIBRARY_API  := $(call objects,$(filter src/library/%,$(SOURCES)))
LIBRARY_BASE := $(call objects,$(filter src/core/% src/base/% src/solver/%,$(SOURCES)))
$(LIBRARY_API) $(LIBRARY_BASE): LIBRARY_FLAGS = -fPIC -fno-lto
$(LIBRARY_BASE): PROJECT_FLAGS += -fvisibility=hidden
$(BUILD)/obj/library_base.a: $(LIBRARY_BASE)

# One object, with only the code that ms_* needs. Only ms_* is global in it, so that internal names
# cannot clash with a user's.
$(BUILD)/obj/minesweeper.o: $(LIBRARY_API) $(BUILD)/obj/library_base.a
	$(call step,LINK,$@)
	$(Q)$(CC) -r -nostdlib -o $@ $^
	$(Q)$(OBJCOPY) --wildcard --keep-global-symbol='ms_*' $@ || \
	    echo "note: the static library exports its internal names too"

$(LIBRARY): $(BUILD)/obj/minesweeper.o

# The library may need nothing but libc and libm.
$(SHARED): $(BUILD)/obj/minesweeper.o
	$(call step,LINK,$@)
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $^ -lm

# With -j only one job can read from the terminal, so the game waits for the other goals.
run: $(PROGRAM) | $(filter-out run clean,$(MAKECMDGOALS))
	$(Q)$(PROGRAM) $(ARGS)

# ---- Tests and benchmarks: each file is a program ----

# The programs for the files $(2), or for those that ONLY names, with or without the prefix $(1).
programs = $(patsubst %.c,$(BUILD)/%, \
             $(if $(ONLY),$(filter $(foreach n,$(ONLY),%/$(n).c %/$(1)$(n).c),$(2)),$(2)))

TEST_FILES    := $(sort $(wildcard tests/*/*.c tests/*/*/*.c))
CONF_SOURCES  := $(sort $(wildcard tests/conformance/test_*.c))
TEST_SOURCES  := $(filter-out $(CONF_SOURCES),$(sort $(wildcard tests/*/test_*.c tests/*/*/test_*.c)))
BENCH_SOURCES := $(sort $(wildcard tests/bench/bench_*.c))
TESTS         := $(call programs,test_,$(filter-out $(UNLINKABLE_TESTS),$(TEST_SOURCES)))
CONF_TESTS    := $(call programs,test_,$(filter-out $(UNLINKABLE_TESTS),$(CONF_SOURCES)))
BENCHES       := $(call programs,bench_,$(BENCH_SOURCES))

# The programs share the other files under tests/. These are in an archive, so the linker takes
# the shared `main` only for a program that has none of its own.
SUPPORT := $(BUILD)/obj/support.a
$(SUPPORT): $(call objects,$(filter-out $(TEST_SOURCES) $(CONF_SOURCES) $(BENCH_SOURCES) \
              tests/fuzz/% tests/package/%,$(TEST_FILES)))

$(BUILD)/obj/tests/%.o: PROJECT_FLAGS += -Itests -DGAME_PATH='"$(PROGRAM)"'
$(TESTS) $(CONF_TESTS) $(BENCHES): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(INTERNAL)
	$(call step,LINK,$@)
	$(Q)$(LINK) -lutil $(TEST_LDFLAGS)

$(BUILD)/tests/library/test_no_memory: TEST_LDFLAGS = \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
$(BUILD)/tests/conformance/test_hands: TEST_LDFLAGS = -Wl,--wrap=importer_new,--wrap=importer_feed

# Running a program leaves a tally: how many of its tests passed and failed.
$(TESTS:=.tally) $(CONF_TESTS:=.tally): %.tally: % $(PROGRAM) always
	$(Q)CORPUS='$(CORPUS)' sh tests/support/run-tests run $* $@

test: $(TESTS:=.tally)
	$(Q)sh tests/support/run-tests total $^

check: | $(AFTER_DEPS)
	$(Q)$(MAKE) $(ALL_AT_ONCE) $(OUTPUT_SYNC) test lint-all ONLY=

# Without its cases it fails before anything is built.
conformance: $(if $(wildcard $(CORPUS)),$(CONF_TESTS:=.tally))
	$(if $(wildcard $(CORPUS)),,$(error CORPUS must name the folder of cases: make $@ CORPUS=dir))
	$(Q)sh tests/support/run-tests total $^

bench: $(BENCHES) $(PROGRAM)
	$(if $(BENCHES),,$(error no benchmark is named $(ONLY)))
	$(Q)status=0; for bench in $(BENCHES); do $$bench || status=1; done; exit $$status

# The strategy was tuned on seed 1, so a fair measure needs another seed.
GAMES ?= 200000
winrate: $(PROGRAM)
	$(Q)for start in safe blank; do echo "expert, $$start first click"; \
	    $(PROGRAM) autoplay expert --games $(GAMES) --seed 1000 --first-click $$start $(ARGS) || exit; \
	done

-include tests/lint/lint.mk
-include tests/fuzz/fuzz.mk

# ---- Other systems ----

CROSS_TARGETS ?= aarch64-macos x86_64-freebsd
.PHONY: cross
cross: $(addprefix cross-,$(CROSS_TARGETS))

cross-%: $(BUILD)/gen/shipped.inc | $(AFTER_DEPS)
	$(Q)CC='$(CC)' HOST_FLAGS='$(call package_cflags,ncursesw zlib)' sh tests/package/check-cross $* \
	    '$(LANGUAGE_FLAGS) $(call system_flags,$*) -Wall -Wextra -Werror' $(SOURCES)

# ---- The system ----

deps:
	$(Q)CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' $(PACKAGE_PATH) \
	    sh .ci/deps $(filter-out deps,$(MAKECMDGOALS))

# $(call place,MODE,FILE,FOLDER,NAME)
place = $(INSTALL) -d "$(DESTDIR)$(3)" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"
erase = rm -f "$(DESTDIR)$(3)/$(4)"

# Calls the function $(1), `place` or `erase`, for each installed file.
define each_installed
$(call $(1),755,$(PROGRAM),$(BINDIR),minesweeper)
$(call $(1),644,$(MANUAL),$(MANDIR)/man6,minesweeper.6)
$(call $(1),644,data/completion/minesweeper.bash,$(BASHCOMPDIR),minesweeper)
$(call $(1),644,data/completion/minesweeper.zsh,$(ZSHCOMPDIR),_minesweeper)
$(call $(1),644,$(LIBRARY),$(LIBDIR),libminesweeper.a)
$(call $(1),755,$(SHARED),$(LIBDIR),$(SONAME))
$(call $(1),644,man/libminesweeper.3,$(MANDIR)/man3,libminesweeper.3)
$(call $(1),644,$(HEADER),$(INCLUDEDIR)/minesweeper,minesweeper.h)
$(call $(1),644,$(BUILD)/minesweeper.pc,$(PKGCONFIGDIR),minesweeper.pc)
endef

# A program that is linked through pkg-config remembers where the shared library is, so it runs
# from any PREFIX. Under /usr the system finds the library by itself.
RPATH_FLAG = -Wl,-rpath,"$${libdir}"
RPATH     ?= $(if $(filter /usr,$(PREFIX)),,$(RPATH_FLAG))

# Written each time, since PREFIX may differ. The old file is removed, as root may own it.
.PHONY: $(BUILD)/minesweeper.pc
$(BUILD)/minesweeper.pc: data/minesweeper.pc.in
	$(call step,GEN,$@)
	$(Q)rm -f $@
	$(Q)sed $(foreach v,PREFIX LIBDIR INCLUDEDIR VERSION RPATH,-e 's|@$(v)@|$($(v))|') $< >$@

install: all $(BUILD)/minesweeper.pc
	$(call each_installed,place)
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/$(LINK_NAME)"
	$(AFTER_INSTALL)

uninstall:
	$(call each_installed,erase)
	rm -f "$(DESTDIR)$(LIBDIR)/$(LINK_NAME)"
	rmdir "$(DESTDIR)$(INCLUDEDIR)/minesweeper" 2>/dev/null || true

RELEASE     := minesweeper-$(VERSION)
TARBALL     := $(BUILD)/$(RELEASE).tar.gz
DISTRIBUTED := .ci .clang-format .clang-tidy .gitignore CHANGELOG.md LICENSE Makefile $(wildcard README*) \
               data docs include man src tests

dist:
	$(Q)rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	$(Q)cp -pR $(DISTRIBUTED) $(BUILD)/dist/$(RELEASE)
	$(Q)tar -czf $(TARBALL) $(TAR_AS_ROOT) --numeric-owner -C $(BUILD)/dist $(RELEASE)
	$(Q)rm -rf $(BUILD)/dist && echo $(TARBALL)

distcheck: dist | $(AFTER_DEPS)
	$(Q)sh tests/package/check-deps
	$(Q)sh tests/package/check-install $(TARBALL)

clean:
	rm -rf $(BUILD)
