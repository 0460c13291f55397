#include "fuzz/targets.h"
#include "os/files.h"
#include "support/table.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    const FuzzTarget *target;
    int replayed;
} Replay;

static void replay_file(void *context, const char *name) {
    Replay *replay = context;
    if (name[0] == '.')
        return;
    char path[512];
    snprintf(path, sizeof path, "fuzz/%s/%s", replay->target->name, name);
    Text bytes = data_read(path);
    ck_assert_msg(replay->target->holds(text_span(&bytes)), "%s", path);
    text_free(&bytes);
    replay->replayed++;
}

TEST_EACH(the_fuzzers_seeds_and_findings_hold, FUZZ_TARGET_COUNT) {
    Replay replay = {&FUZZ_TARGETS[_i], 0};
    Text folder = {0};
    text_addf(&folder, "%s/tests/data/fuzz/%s", SOURCE_DIR, replay.target->name);
    folder_list(folder.bytes, replay_file, &replay);
    ck_assert_int_gt(replay.replayed, 0);
    text_free(&folder);
}
