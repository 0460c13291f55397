#include "cli/review_mode.h"

#include "app/review_text.h"
#include "app/reviewer.h"

#include <stdio.h>

static void add_page(const Game *game, const Review *review, Text *out) {
    review_headline(game, review, out);
    text_add(out, "\n");
    review_tell_marks(game, review, out);
    Text deal = {0};
    phrase_add_deal(&game->record, &deal);
    text_addf(out, "\n%s%s%s\n", variant_title(&game->record.variant).text,
              deal.length > 0 ? ", " : "", text_string(&deal));
    text_free(&deal);
    review_table(game, review, out);
}

void review_mode_print(const Record *record, bool json) {
    Reviewer reviewer;
    reviewer_open(&reviewer, record, NULL);
    Text out = {0};
    if (json) {
        review_json(&reviewer.game, &reviewer.review, NULL, &out);
        text_add(&out, "\n");
    } else {
        add_page(&reviewer.game, &reviewer.review, &out);
    }
    fputs(text_string(&out), stdout);
    text_free(&out);
    reviewer_close(&reviewer);
}
