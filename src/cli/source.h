/* Reading what --cards, --load and --deals name. An error starts with the flag or the file. */
#pragma once

#include "cli/options.h"
#include "engine/record.h"
#include "engine/shape.h"

/* Reads the game that --cards or --load gives, less the quoting of a mail or a chat. A board is of
 * the `usual` variant, unless the flags name no game and its shape does; `defaults` then fill in
 * that game's options. */
bool source_read_game(const Options *options, const VariantSpec *defaults, const Variant *usual,
                      Record *given, Error *error);

/* Says in one line on standard error what was assumed, if anything: a game or a rule that the flags
 * do not name, and how a board's lines were taken. */
void source_tell_assumption(const VariantSpec *spec, const Variant *variant, ShapeGuess guess);

bool source_read_file(const Options *options, size_t limit, Text *text, Error *error);

/* Puts the name of the file in front of an error. Returns false. */
bool source_blame_file(const Options *options, Error *error);
