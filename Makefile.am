# Each part has its own rules.am. The lists of files in sources.am come from build-aux/list-sources.

AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir)/functions -I$(top_srcdir) -I$(top_builddir) \
	$(FUNCTIONS_CFLAGS)
COMMON_CFLAGS = -std=c11 -Wall -Wextra -Werror -fPIC -fvisibility=hidden -ffp-contract=off
AM_CFLAGS = $(COMMON_CFLAGS) $(CPU_CFLAGS_$(HOST_CPU))
SANITIZE = -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
	-fno-omit-frame-pointer

bin_PROGRAMS =
noinst_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LIBRARIES =
EXTRA_LIBRARIES =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)
CLEAN_FOLDERS =
EXTRA_DIST = $(ALL_FILES)

# The targets that `check` and `check-engines` run. Each ends by printing "N passed, N failed".
CHECKS =
ENGINE_CHECKS =

# The Debian packages whose data is compiled into the library. Bundles carry their licences.
DATA_PACKAGES =

include sources.am
include functions/rules.am
include functions/platform/rules.am
include functions/hosts/jvm/rules.am
include functions/hosts/stream/rules.am
include packager/rules.am
include tests/unit/rules.am
include tests/threads/rules.am
include tests/fuzz/rules.am
include tests/growth/rules.am
include tests/engines/rules.am
include tests/hbase/rules.am
include tests/jar/rules.am
include tests/jar/stored/rules.am
include tests/stores/rules.am
include tests/packager/rules.am
include tests/platforms/rules.am
include tests/install/rules.am
include tests/stream/rules.am
include tests/bench/rules.am
include demo/rules.am
include docs/rules.am

check-local:
	@$(top_srcdir)/build-aux/run-checks "$(MAKE)" $(or $(ONLY_CHECKS),$(CHECKS))

check-engines: all
	@$(top_srcdir)/build-aux/run-checks "$(MAKE)" $(ENGINE_CHECKS)

lint: $(BUILT_SOURCES)
	@cd $(top_srcdir) && build-aux/lint

# In a build inside the source tree, some of these folders also hold sources.
clean-local:
	rm -rf $(foreach folder,$(CLEAN_FOLDERS),$(if $(call is_source_folder,$(folder)),,$(folder)))

is_source_folder = $(wildcard $(filter $(1)/%,$(ALL_FILES)))

.PHONY: check-engines lint
