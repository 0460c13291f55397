/* The help of a built game, written from the same Building that it is played by. */
#include "engine/games/builder.h"

/* A parameter that the player chooses is described by its option. */
static bool is_option(const Rules *rules, size_t parameter) {
    for (int option = 0; option < MAX_OPTIONS && rules->options[option].name; option++)
        if (rules->options[option].parameter == parameter)
            return true;
    return false;
}

static bool has(const Rules *rules, PileKind kind) {
    return rules_count_piles(rules, kind) > 0;
}

static void say(Text *out, const char *sentence) {
    text_add_sentence(out, "%s", sentence);
}

static void describe_goal(const Rules *rules, Text *out) {
    const Building *building = rules->building;
    bool two_decks = rules->deck_size > SUIT_COUNT * KING;
    if (has(rules, PILE_RUNS)) {
        say(out, two_decks ? _("Make eight runs of one suit, from King down to Ace.")
                           : _("Make four runs of one suit, from King down to Ace."));
        say(out, _("A full run leaves the table by itself."));
        return;
    }
    if (building->base == BASE_BY_CHANCE)
        say(out, _("Build the foundations up by suit. All start at the base rank, which is that "
                   "of the card dealt there, and go on through King and Ace."));
    else if (two_decks)
        say(out, _("With two decks, build the eight foundations up by suit, from Ace to King."));
    else
        say(out, _("Build the four foundations up by suit, from Ace to King."));
    if (building->base == BASE_ACES_DEALT)
        say(out, _("The Aces start there."));
    say(out, building->take_back ? _("A foundation's top card may come back.")
                                 : _("Nothing comes back from the foundations."));
}

static Phrase list_numbers(const uint8_t *numbers, int count) {
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_addf(&list, "%s%d", i ? ", " : "", numbers[i]);
    return phrase_from(&list);
}

static void describe_layout(const Rules *rules, Text *out) {
    const Building *building = rules->building;
    int columns = rules_count_piles(rules, PILE_COLUMN),
        stock = builder_stock_size(building, rules->deck_size);
    bool even = true, open = true, only_last = true;
    for (int column = 0; column < columns; column++) {
        even &= building->lengths[column] == building->lengths[0];
        open &= building->face_down[column] == 0;
        only_last &= building->face_down[column] + 1 == building->lengths[column];
    }
    if (even)
        text_add_sentence(out,
                          P_("Each column is dealt %d card.", "Each column is dealt %d cards.",
                             building->lengths[0]),
                          building->lengths[0]);
    else /* TRANSLATORS: here and below, %s is a list of numbers, one for each column. */
        text_add_sentence(out, _("The columns are dealt these numbers of cards: %s."),
                          list_numbers(building->lengths, columns).text);
    if (open || only_last)
        say(out, open ? _("All are face up.") : _("Only the last of each is face up."));
    else
        text_add_sentence(out, _("These numbers of them are face down: %s."),
                          list_numbers(building->face_down, columns).text);
    if (building->full_cells)
        text_add_sentence(out,
                          P_("%d cell starts full.", "%d cells start full.", building->full_cells),
                          building->full_cells);
    if (building->reserve)
        text_add_sentence(
            out, P_("The reserve has %d card.", "The reserve has %d cards.", building->reserve),
            building->reserve);
    if (stock)
        text_add_sentence(out, P_("The stock has %d card.", "The stock has %d cards.", stock),
                          stock);
}

static void describe_columns(const Rules *rules, Text *out) {
    static const char *const BUILDS[] = {
        [BUILD_ALTERNATING] = N_("Columns build down in alternating colours."),
        [BUILD_IN_SUIT] = N_("Columns build down in suit."),
        [BUILD_ANY_SUIT] = N_("Columns build down in any suit."),
    };
    const Building *building = rules->building;
    say(out, _(BUILDS[building->build]));
    if (building->base == BASE_BY_CHANCE)
        say(out, _("A King goes on an Ace, but nothing goes on a card of the base rank."));
    if (building->reserve)
        say(out, _("The reserve's top card can be played, and fills an empty column by itself. "
                   "Once the reserve is gone, any card starts one."));
    else
        say(out, rules->kings_only ? _("Only a King starts an empty column.")
                                   : _("Any card starts an empty column."));
}

static const char *what_moves(const Rules *rules) {
    Lift lift = rules->building->lift;
    if (lift == LIFT_RUN)
        return _("Any face-up run moves as one.");
    if (lift == LIFT_SUIT_RUN)
        return _("Only a run of one suit moves as one.");
    if (lift == LIFT_ANY)
        return _("Any face-up card moves, with all that lies on it in whatever order.");
    if (has(rules, PILE_CELL) && rules->kings_only)
        return _("A run moves as one if there is room to move it card by card: one more than the "
                 "free cells.");
    if (has(rules, PILE_CELL))
        return _("A run moves as one if there is room to move it card by card: one more than the "
                 "free cells, doubled for each other empty column.");
    return rules->kings_only ? _("Cards move singly.")
                             : _("Cards move singly, but a run moves as one if there is room: each "
                                 "other empty column doubles its length.");
}

static void describe_draws(const Variant *variant, Text *out) {
    const Rules *rules = variant->rules;
    say(out, _("Draw from the stock and play the top of the waste."));
    if (!is_option(rules, offsetof(Variant, draw)))
        text_add_sentence(out, P_("A draw turns %d card.", "A draw turns %d cards.", variant->draw),
                          variant->draw);
    if (variant->passes == 1)
        say(out, is_option(rules, offsetof(Variant, passes)) ? _("The waste is not turned over.")
                                                             : _(RULE_ONE_PASS));
    else if (variant->passes == 0)
        say(out, _("With the stock empty, a draw turns the waste over."));
    else
        say(out, _("With the stock empty, a draw turns the waste over, if a pass is left."));
    if (is_option(rules, offsetof(Variant, passes)))
        return;
    if (variant->passes == 0)
        say(out, _(RULE_UNLIMITED_PASSES));
    else if (variant->passes > 1)
        text_add_sentence(out,
                          P_("You have %d pass through the stock.",
                             "You have %d passes through the stock.", variant->passes),
                          variant->passes);
}

static void describe_deals(const Rules *rules, Text *out) {
    const Building *building = rules->building;
    int columns = rules_count_piles(rules, PILE_COLUMN),
        stock = builder_stock_size(building, rules->deck_size);
    if (stock < columns && !building->fill_before_deal) {
        say(out, _("A draw, at any time, deals the stock to the columns on the left."));
        return;
    }
    say(out, building->fill_before_deal ? _(RULE_DEAL_WHEN_FILLED) : _(RULE_DEAL_AT_ANY_TIME));
    say(out, _("If the stock runs short, the columns on the left get its last cards."));
}

void builder_describe(const Variant *variant, Text *out) {
    const Rules *rules = variant->rules;
    describe_goal(rules, out);
    text_add(out, "\n");
    describe_layout(rules, out);
    text_add(out, "\n");
    describe_columns(rules, out);
    say(out, what_moves(rules));
    text_add(out, "\n");
    if (variant->cells && !is_option(rules, offsetof(Variant, cells))) {
        text_linef(out,
                   P_("There is %d cell, which holds one card.",
                      "There are %d cells, of one card each.", variant->cells),
                   variant->cells);
    }
    if (has(rules, PILE_WASTE)) {
        describe_draws(variant, out);
        text_add(out, "\n");
    } else if (has(rules, PILE_STOCK) && !is_option(rules, offsetof(Variant, relaxed))) {
        describe_deals(rules, out);
        text_add(out, "\n");
    }
}

void builder_describe_notation(const Rules *rules, Text *out) {
    if (has(rules, PILE_STOCK))
        /* TRANSLATORS: in these, leave the moves as they are typed. */
        say(out, has(rules, PILE_WASTE) ? _("d draws, and w-3 moves the waste to column 3.")
                                        : _("d deals the stock."));
    say(out, _("1-3 moves the most cards that fit from column 1 to 3, and 1-3:2 exactly two."));
    if (has(rules, PILE_RESERVE))
        say(out, _("r-3 moves the reserve's top card."));
    if (has(rules, PILE_CELL))
        say(out, _("3-c moves a card to a free cell, and c1-3 from cell 1."));
    if (has(rules, PILE_FOUNDATION))
        say(out, _("3-f moves a card to its foundation."));
    if (rules->building->take_back)
        say(out, _("fH-3 takes one back from hearts."));
}
