#include "cli/review_mode.h"

#include "app/review_text.h"
#include "app/reviewer.h"

#include <stdio.h>

static void add_page(const Game *game, const Review *review, Text *out) {
    review_headline(game, review, out);
    Phrase deal = phrase_deal(&game->record);
    text_addf(out, "\n\n%s%s%s\n%s\n\n", variant_title(&game->record.variant).text,
              *deal.text ? ", " : "", deal.text, REVIEW_CHANCE_DEFINED);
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
