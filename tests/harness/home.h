/* A temporary home for the programs that the harness starts. It is also their working folder, and
 * is removed however the process that made it ends. */
#pragma once

#include "os/files.h"

#define STATE_FILE "state/solitaire/state"
#define CONFIG_FILE "config/solitaire/config"

/* Makes a new, empty home the current one. */
void home_enter(void);

/* Names are relative to the current home. */
Path home_path(const char *name);
bool home_has(const char *name);
bool home_is_empty(void);

/* Creates the folders on the way. */
void home_write(const char *name, const char *contents);

/* Gives "" for a missing file. Valid until the next call. */
const char *home_read(const char *name);

/* A file outside every home, for the harness's own use. */
Path home_scratch(const char *name);

/* Sanitizers write to files whose names start with this. */
Path home_report_prefix(void);

/* Prints any sanitizer reports, and says whether there were some. */
bool home_print_reports(void);
