#include "base/language.h"

#include <string.h>

const char *language_in_context(const char *marked) {
    const char *translated = gettext(marked);
    const char *separator = strchr(translated, '\004');
    return separator ? separator + 1 : translated;
}
