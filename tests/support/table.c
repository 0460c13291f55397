#include "support/table.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Text data_read(const char *name) {
    char buffer[4096];
    snprintf(buffer, sizeof buffer, "%s/tests/data/%s", SOURCE_DIR, name);
    FILE *file = fopen(buffer, "rb");
    if (!file) {
        perror(buffer);
        exit(EXIT_FAILURE);
    }
    Text text = {0};
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, file)) > 0;)
        text_add_span(&text, (Span){buffer, size});
    fclose(file);
    return text;
}

Table table_read(const char *name) {
    Table table = {.text = data_read(name)};
    char *lines, *fields;
    strtok_r(table.text.bytes, "\n", &lines);
    for (char *line; (line = strtok_r(NULL, "\n", &lines)); table.count++) {
        table.rows = memory_resize(table.rows, (size_t)table.count + 1, sizeof *table.rows);
        for (int i = 0; i < TABLE_MAX_FIELDS; i++)
            table.rows[table.count][i] = strtok_r(i ? NULL : line, "\t", &fields);
    }
    return table;
}

void table_free(Table *table) {
    text_free(&table->text);
    free(table->rows);
}
