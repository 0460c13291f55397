/* --review: the review of one game, printed. */
#pragma once

#include "engine/record.h"

void review_mode_print(const Record *record, bool json);
