/* Files under tests/data/, for tests and benchmarks. A missing file ends the program. */
#pragma once

#include "base/text.h"

enum { TABLE_MAX_FIELDS = 8 };

/* A tab-separated file, without its heading row. */
typedef struct {
    Text text;
    const char *(*rows)[TABLE_MAX_FIELDS];
    int count;
} Table;

Text data_read(const char *name);
Table table_read(const char *name);
void table_free(Table *table);
