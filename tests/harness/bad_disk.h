/* Goes in front of a program's arguments, with a variable from tests/preload/bad_disk.c next. The
 * library is reached through a link in the home, since the build folder's name may have spaces. */
#pragma once

#include "harness/harness.h"
#include "harness/home.h"

#include <unistd.h>

#define BAD_DISK "LD_PRELOAD=./bad_disk.so "

/* Call once in each home that is to use BAD_DISK. */
static inline void bad_disk_install(void) {
    harness_must(symlink(BUILD_DIR "/tests/bad_disk.so", home_path("bad_disk.so").text), "symlink");
}
