#include "app/deal_command.h"

#include "engine/games/list.h"
#include "engine/position_text.h"
#include "store/date.h"

static void add_variant(const Variant *variant, Text *out) {
    text_addf(out, "solitaire %s", variant->id);
    /* An id settles the options, unless it is also the name of the game. */
    if (!games_find(span_of(variant->id)))
        return;
    for (int option = 0; option < MAX_OPTIONS; option++) {
        if (!variant_offers(variant, option))
            continue;
        const Option *about = &variant->rules->options[option];
        const OptionChoice *choice = variant_choice(variant, option);
        if (option_is_switch(about))
            text_addf(out, " --%s%s", choice->value ? "" : "no-", about->name);
        else
            text_addf(out, " --%s=%s", about->name, choice->name);
    }
}

void deal_command_for_day(const Variant *variant, int day, Text *out) {
    add_variant(variant, out);
    text_addf(out, " --daily=%s", date_text(day).text);
}

/* A position takes several lines, which printf makes of one. */
static void add_position(const Record *game, Text *out) {
    Text lines = {0};
    Board board = deal_board(&game->variant, &game->deal);
    position_format(&game->variant, &board, "", &lines);
    add_variant(&game->variant, out);
    text_add(out, " --cards=\"$(printf '");
    for (Span rest = text_span(&lines), line; span_split(rest, '\n', &line, &rest);)
        text_addf(out, "%.*s\\n", (int)line.length, line.start);
    text_add(out, "')\"");
    text_free(&lines);
}

void deal_command_for_game(const Record *game, Text *out) {
    if (game->day) {
        deal_command_for_day(&game->variant, game->day, out);
    } else if (*deal_name(&game->deal).text) {
        add_variant(&game->variant, out);
        text_addf(out, " --deal=%s", deal_name(&game->deal).text);
    } else if (deal_is_position(&game->deal)) {
        add_position(game, out);
    } else {
        add_variant(&game->variant, out);
        text_add(out, " --cards='");
        deal_format(&game->deal, 0, game->variant.rules->deck_size, out);
        text_add(out, "'");
    }
}
