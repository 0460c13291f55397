#include "base/json.h"

#include <inttypes.h>
#include <string.h>

static void add_quoted(Text *out, const char *string) {
    text_add(out, "\"");
    for (; *string; string++) {
        if ((unsigned char)*string < ' ')
            text_addf(out, "\\u%04x", (unsigned)*string);
        else if (*string == '"' || *string == '\\')
            text_addf(out, "\\%c", *string);
        else
            text_add_span(out, (Span){string, 1});
    }
    text_add(out, "\"");
}

static void begin_value(Text *out, const char *name) {
    if (out->length > 0 && !strchr("{[\n", out->bytes[out->length - 1]))
        text_add(out, ",");
    if (name) {
        add_quoted(out, name);
        text_add(out, ":");
    }
}

void json_raw(Text *out, const char *name, const char *json) {
    if (*json)
        begin_value(out, name);
    text_add(out, json);
}

void json_open(Text *out, const char *name, char bracket) {
    json_raw(out, name, (char[]){bracket, '\0'});
}

void json_close(Text *out, char bracket) {
    text_add_span(out, (Span){&bracket, 1});
}

void json_string(Text *out, const char *name, const char *value) {
    begin_value(out, name);
    if (value)
        add_quoted(out, value);
    else
        text_add(out, "null");
}

void json_number(Text *out, const char *name, int64_t value) {
    begin_value(out, name);
    text_addf(out, "%" PRId64, value);
}

void json_number_or_null(Text *out, const char *name, int64_t value, bool known) {
    if (known)
        json_number(out, name, value);
    else
        json_string(out, name, NULL);
}

void json_bool(Text *out, const char *name, bool value) {
    json_raw(out, name, value ? "true" : "false");
}
