AC_INIT([kiln], m4_esyscmd_s([cat VERSION]))
AC_CONFIG_SRCDIR([functions/kiln.h])
AC_CONFIG_AUX_DIR([build-aux/automake])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O2 -g}"
AC_PROG_CC
AM_PROG_AS
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB

HOST_CPU=$($CC -dumpmachine | cut -d - -f 1)
AS_CASE([$HOST_CPU], [x86_64], [OTHER_CPU=aarch64], [aarch64], [OTHER_CPU=x86_64],
    [AC_MSG_ERROR([Kiln builds on x86_64 and aarch64, not on $HOST_CPU])])
AC_ARG_ENABLE([cross],
    [AS_HELP_STRING([--disable-cross], [make bundles for this machine's processor alone])])
AS_IF([test "$enable_cross" = no], [OTHER_CPU=])
AC_SUBST([HOST_CPU])
AC_SUBST([OTHER_CPU])
AC_ARG_VAR([CROSS_CC], [The C compiler for the other processor; by default CPU-linux-gnu-gcc])
AC_ARG_VAR([CROSS_CFLAGS], [Its flags; by default -O2])
: "${CROSS_CC=$OTHER_CPU-linux-gnu-gcc}" "${CROSS_CFLAGS=-O2}"

AC_ARG_VAR([ONLY_CHECKS], [The targets that `make check` runs; by default all of them])

PKG_CHECK_MODULES([FUNCTIONS], [libutf8proc libxxhash libmd libpcre2-8 zlib])
AC_SUBST([FUNCTIONS_LDADD], ['-Wl,-Bstatic $(FUNCTIONS_LIBS) -Wl,-Bdynamic -lm'])
PKG_CHECK_MODULES([PACKAGER], [libarchive yaml-0.1 libcurl zlib expat yajl])
PKG_CHECK_MODULES([TESTS], [criterion yajl])

AC_ARG_VAR([PUBLIC_SUFFIX_LIST], [The Public Suffix List; by default that of the package publicsuffix])
AC_ARG_VAR([USER_AGENT_RULES], [The user-agent rules; by default those of the package uap-core])
: "${PUBLIC_SUFFIX_LIST=/usr/share/publicsuffix/public_suffix_list.dat}"
: "${USER_AGENT_RULES=/usr/share/uap-core/regexes.yaml}"
for data in "$PUBLIC_SUFFIX_LIST" "$USER_AGENT_RULES"; do
    AS_IF([test ! -r "$data"], [AC_MSG_ERROR([$data is missing: install publicsuffix and uap-core])])
done

AC_ARG_VAR([JAVA_HOME], [The JDK that compiles the bridge; by default the one that has javac])
AS_IF([test -z "$JAVA_HOME"], [
    AC_PATH_PROG([JAVAC], [javac])
    AS_IF([test -z "$JAVAC"], [AC_MSG_ERROR([a JDK is needed to compile the bridge])])
    JAVA_HOME=$(dirname "$(dirname "$(readlink -f "$JAVAC")")")
])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
