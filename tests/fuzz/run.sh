#!/bin/sh
# Builds the fuzzer and runs each target. Called by `make fuzz` in the build folder.
# Usage: run.sh SOURCE_DIR SECONDS TARGET...
#
# A crash is left in fuzzing/TARGET-crash-*. Once it is fixed, copy that file to
# tests/data/fuzz/TARGET/, where `make check` replays it.
set -eu
source=$1 seconds=$2
shift 2

mkdir -p fuzzing
echo "Building the fuzzer with clang"
find "$source"/src/*/ -name '*.c' ! -path '*/term/*' ! -name modes.c -exec \
  clang -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
  -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -DPACKAGE_VERSION='""' \
  -I"$source/src" -I"$source/tests" -o fuzzing/fuzzer \
  embedded_data.c "$source/tests/support/rig.c" "$source/tests/support/variants.c" \
  "$source/tests/fuzz/entry.c" "$source/tests/fuzz/targets.c" {} +

for target; do
  mkdir -p "fuzzing/$target"
  echo "Fuzzing $target for $seconds seconds; see fuzzing/$target.log"
  FUZZ_TARGET=$target fuzzing/fuzzer -max_total_time="$seconds" -timeout=60 \
    -dict="$source/tests/fuzz/words.dict" -artifact_prefix="fuzzing/$target-" \
    "fuzzing/$target" "$source/tests/data/fuzz/$target" 2>"fuzzing/$target.log" ||
    { tail -n 40 "fuzzing/$target.log"; exit 1; }
  tail -n 1 "fuzzing/$target.log"
done
