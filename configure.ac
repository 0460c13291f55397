AC_PREREQ([2.69])
AC_INIT([solitaire], [1.1])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
m4_ifdef([AC_SYS_YEAR2038], [AC_SYS_YEAR2038],
  [AS_IF([test "$ac_cv_sys_file_offset_bits" = 64],
    [AC_DEFINE([_TIME_BITS], [64], [Dates after 2038, with 32-bit glibc.])])])
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG],
  [m4_fatal([pkg-config is missing: install pkg-config (Debian) or pkgconf])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are missing])])

# Most processors take the learner's square root themselves, and loading libm slows every start.
AC_SEARCH_LIBS([sqrtf], [m])
usual_ldflags=$LDFLAGS
LDFLAGS="-Wl,--as-needed $LDFLAGS"
AC_LINK_IFELSE([AC_LANG_PROGRAM], [], [LDFLAGS=$usual_ldflags])

AC_CHECK_HEADERS([sys/random.h])

# The ncurses of macOS is too old, and Homebrew keeps its own off the search paths.
AS_IF([test -z "$CURSES_LIBS" && keg=`brew --prefix ncurses 2>/dev/null` && test -d "$keg/lib"],
  [CURSES_CFLAGS="-I$keg/include" CURSES_LIBS="-L$keg/lib -lncursesw"])

# pkg-config knows whether tinfo is a library of its own. Either way, the proof is a link.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [: "${CURSES_LIBS:=-lncursesw}"])
AC_SUBST([STATIC_CURSES_LIBS], [`$PKG_CONFIG --static --libs ncursesw 2>/dev/null || echo "$CURSES_LIBS"`])
# Asking for a standard, as its flags may, hides SIGWINCH and flock on macOS and the BSDs.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed -E 's/-D_(XOPEN|POSIX_C)_SOURCE[[^ ]]*//g'`
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declare the wide-character functions of curses.])
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS" LIBS="$CURSES_LIBS $LIBS"
AC_MSG_CHECKING([for ncursesw 6.1 or later])
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[#include <curses.h>
#if NCURSES_VERSION_MAJOR * 100 + NCURSES_VERSION_MINOR < 601
#error older versions garble runs of a wide character
#endif]],
    [[cchar_t cell; return setcchar(&cell, L"x", 0, 0, 0) + !tigetstr("cup");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([ncursesw 6.1 or later is missing: install libncurses-dev (Debian, Ubuntu), ncurses-devel (Fedora), ncurses-dev (Alpine) or ncurses (Arch, Homebrew, the BSDs)])])
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS

# Only the tests need these, so a player can build without them.
PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

# make check skips the tests that need one of these two, and says so.
AC_CHECK_DECL([__linux__], [is_linux=yes], [is_linux=no])
AM_CONDITIONAL([LINUX], [test "$is_linux" = yes])

saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--wrap=absent"
AC_MSG_CHECKING([whether the linker can wrap a function])
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([[int absent(void); int __wrap_absent(void); int __wrap_absent(void) { return 0; }]],
    [[return absent();]])],
  [have_linker_wrap=yes
   AC_DEFINE([HAVE_LINKER_WRAP], [1], [The linker has --wrap.])],
  [have_linker_wrap=no])
AC_MSG_RESULT([$have_linker_wrap])
LDFLAGS=$saved_LDFLAGS
AM_CONDITIONAL([HAVE_LINKER_WRAP], [test "$have_linker_wrap" = yes])

# Without gettext's library the game is in English. Without its tools no catalogue is built.
AC_ARG_ENABLE([nls], [AS_HELP_STRING([--disable-nls], [leave out the translations])])
AC_PATH_PROG([MSGFMT], [msgfmt])
# TRY_GETTEXT(CPPFLAGS, LIBS): keeps the flags if they are the first that work.
AC_DEFUN([TRY_GETTEXT], [AS_IF([test "$have_gettext" = no],
  [saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
   CPPFLAGS="$CPPFLAGS $1" LIBS="$LIBS $2"
   AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <libintl.h>]], [[return !bindtextdomain("", "");]])],
     [have_gettext=yes], [CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS])])])
have_gettext=no
AS_IF([test "$enable_nls" != no],
  [AC_MSG_CHECKING([for gettext's library])
   TRY_GETTEXT([], [])
   TRY_GETTEXT([], [-lintl])
   # Homebrew and the BSDs keep it off the search paths, but beside its tools.
   TRY_GETTEXT([-isystem ${MSGFMT%/bin/*}/include], [-L${MSGFMT%/bin/*}/lib -lintl])
   AC_MSG_RESULT([$have_gettext])
   AS_IF([test "$have_gettext" = yes], [AC_DEFINE([ENABLE_NLS], [1], [Translate with gettext.])],
     [AC_MSG_WARN([libintl is missing, so there will be no translations: install gettext, or give its folders in CPPFLAGS and LDFLAGS])])
   AS_IF([test -z "$MSGFMT"],
     [AC_MSG_WARN([msgfmt is missing, so there will be no translations: install gettext])])])
AM_CONDITIONAL([CATALOGUES], [test "$have_gettext" = yes && test -n "$MSGFMT"])

AC_ARG_WITH([zsh-completion-dir],
  [AS_HELP_STRING([--with-zsh-completion-dir=DIR],
    [where zsh looks for completions @<:@DATADIR/zsh/site-functions@:>@; on Debian,
     /usr/share/zsh/vendor-completions])],
  [], [with_zsh_completion_dir='${datadir}/zsh/site-functions'])
AC_SUBST([zshcompletiondir], [$with_zsh_completion_dir])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
WARNINGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes"
WARNINGS="$WARNINGS -Wformat=2 -Wvla -Wwrite-strings -Wundef"
# Newer clang counts arithmetic with an enum's constants as a conversion.
AC_SUBST([CLANG_WARNINGS], ["-Wno-enum-enum-conversion -Wno-enum-float-conversion"])
AC_CHECK_DECL([__clang__], [WARNINGS="$WARNINGS $CLANG_WARNINGS"])
AS_IF([test "$enable_werror" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
