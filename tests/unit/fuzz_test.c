#include "fuzz/targets.h"
#include "os/files.h"
#include "support/table.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    const FuzzTarget *target;
    int replayed;
} Replay;

static void replay_file(void *context, const char *path, const char *name) {
    Replay *replay = context;
    if (name[0] == '.')
        return;
    Text bytes = data_read(path_of("fuzz/%s/%s", replay->target->name, name).text);
    ck_assert_msg(replay->target->holds(text_span(&bytes)), "%s", path);
    text_free(&bytes);
    replay->replayed++;
}

TEST_EACH(the_fuzzers_seeds_and_findings_hold, FUZZ_TARGET_COUNT) {
    Replay replay = {&FUZZ_TARGETS[_i], 0};
    folder_list(path_of("%s/tests/data/fuzz/%s/", SOURCE_DIR, replay.target->name).text,
                replay_file, &replay);
    ck_assert_int_gt(replay.replayed, 0);
}
