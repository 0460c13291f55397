#include "base/embedded.h"

#include "base/text.h"

#include <string.h>

const char *embedded_text(const char *path) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->text; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return NULL;
}

const char *embedded_file(const char *folder, const char *name) {
    return embedded_text(phrase_of("%s/%s.txt", folder, name).text);
}
