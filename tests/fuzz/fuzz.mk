# `make fuzz` and `make monkey`, included by the Makefile and described in docs/testing.md. Each
# runs make again, to build in a folder of its own with the sanitizers.

.PHONY: monkey run-monkey

SANITIZED := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

fuzz_objects = $(call objects,$(1:%=tests/fuzz/%.c))

# ---- The monkey ----

EVENTS ?= 100000
SEED   ?= 1
MONKEY := $(BUILD)/tests/fuzz/monkey

monkey: | $(AFTER_DEPS)
	$(Q)$(MAKE) run-monkey BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZED)'

run-monkey: $(MONKEY) $(PROGRAM)
	$(Q)$(MONKEY) $(EVENTS) $(SEED) $(ARGS)

$(MONKEY): $(call fuzz_objects,monkey antics tour sample_game) $(SUPPORT) $(INTERNAL)
	$(call step,LINK,$@)
	$(Q)$(LINK) -lutil
