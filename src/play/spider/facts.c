#include "play/spider/facts.h"

#include "base/numbers.h"
#include "engine/autoplay.h"

/* What the first card of a run lies on. A run is one or more cards that could move together. */
typedef enum { ON_PARENT, ON_HIGHER, ON_EQUAL, ON_LOWER, ON_FACE_DOWN, ON_TABLE, FOOTINGS } Footing;

/* How far a run is from the end of its column. A stretch descends rank by rank, in any suits. */
typedef enum { LAST_RUN, LAST_STRETCH, NEXT_STRETCH, BURIED, DEPTHS } Depth;

enum { DEALS = SPIDER_STOCK_SIZE / SPIDER_COLUMNS };

/* With two decks, the prior is even odds at this disorder. */
enum { EVEN_DISORDER = 1450, EVEN_DISORDER_PER_DEAL = 500, DISORDER_OF_DEALING = 150 };

/* A count that is too large for its index counts as the largest. */
/* clang-format off */
DECLARE_FACTS(
    /* Each run. */
    char footing[4][KING][FOOTINGS]; /* by the runs on it, and its first rank */
    char span[DEPTHS][KING][KING];   /* by its first rank and its length */
    char burden[KING][6];            /* if on no parent: by the obstacles under it */

    /* Each column, by its face-down cards, its runs, and how many of those are on wrong ranks. */
    char column[6][9][6];

    /* Each rank, by the places that it has, the stretches that want one, and how many more of it
     * are in view than of its parent. */
    char demand[3][3][9];

    /* Each suit, by the ranks that are not in view. */
    char joined[4][KING];      /* and how many ranks lie on their parent in suit */
    char near[2][3][KING + 1]; /* and how many are in the last stretches, or the last two */

    /* The whole table. */
    char joinable[DEPTHS][10]; /* runs that could join another, with both that near */
    char game[3][DEALS + 1];   /* by the suits */
    char relaxed;
    char empty[DEALS + 1][5];
    char runs_left[9];
    char face_down[23]; /* in twos */
    char blanks[5];
    char movable[8];      /* last runs that want a parent and have one waiting */
    char openings[6];     /* columns that one move would empty, or turn a card in */
    char lucky_card[11];  /* in tenths, the chance that an unseen card has a parent waiting */
    char wanted_card[11]; /* or is a parent that a stretch wants */
);
/* clang-format on */

/* The phases are the deals left, with a blank and without. */
const NetworkShape SPIDER_SHAPE = {FACT_DECLARATION, sizeof(FactTable), MAX_WIDTH, 0,
                                   2 * (DEALS + 1)};

static const CardSet ALL_CLUBS = 0x11111111111110;

/* What the columns add up to. */
typedef struct {
    CardSet cards[DEPTHS], firsts[DEPTHS], lasts[DEPTHS]; /* of the runs */
    CardSet joined;                                       /* on their parent in suit */
    int places[KING + 1];                                 /* by the rank that could go there */
    int wanting[KING + 1];                                /* last stretches, by their first rank */
    int loose[KING + 1];                                  /* those of them that are one run */
    int opening[KING + 1]; /* and that are all that shows in their column */
    int empty, face_down, blanks;
} Survey;

SpiderSetting spider_setting_of(const Variant *variant, const View *view) {
    SpiderSetting setting = {
        (uint8_t)variant->suits, variant->relaxed, variant->rules->deck_size, {0}};
    for (int rank = ACE; rank <= KING; rank++)
        setting.unseen[rank] = (uint8_t)(setting.deck_size / KING);
    for (int i = 0; i < MAX_CARDS; i++)
        if (view->board.cards[i] != NO_CARD)
            setting.unseen[card_rank(view->board.cards[i])]--;
    return setting;
}

static Footing footing_on(Card parent, int rank) {
    int gap = card_rank(parent) - rank;
    return gap == 1 ? ON_PARENT : gap > 1 ? ON_HIGHER : gap == 0 ? ON_EQUAL : ON_LOWER;
}

static void survey_run(Survey *survey, Card first, Card last, Depth depth) {
    CardSet first_bit = card_set_of(first), last_bit = card_set_of(last);
    CardSet joined = (first_bit - last_bit) & ALL_CLUBS << card_suit(first);
    survey->joined |= joined;
    survey->cards[depth] |= joined | first_bit;
    survey->firsts[depth] |= first_bit;
    survey->lasts[depth] |= last_bit;
}

/* Goes through the runs of the face-up cards, from the last. */
static void add_runs(Facts *facts, Survey *survey, const Card *cards, int count, int face_down) {
    int runs = 0, stretches = 0, stretch_ranks[MAX_CARDS];
    for (int i = count - 1; i >= 0; i--, runs++) {
        Card last = cards[i];
        while (i > 0 && cards[i] + SUIT_COUNT == cards[i - 1])
            i--;
        int rank = card_rank(cards[i]);
        Footing footing = i > 0       ? footing_on(cards[i - 1], rank)
                          : face_down ? ON_FACE_DOWN
                                      : ON_TABLE;
        Depth depth = runs == 0 ? LAST_RUN : (Depth)min_int(LAST_STRETCH + stretches, BURIED);
        facts_add(facts, FACT(footing[min_int(runs, 3)][rank - ACE][footing]));
        facts_add(facts, FACT(span[depth][rank - ACE][rank - card_rank(last)]));
        survey_run(survey, cards[i], last, depth);
        stretch_ranks[stretches] = rank;
        stretches += footing != ON_PARENT;
        survey->loose[rank] += runs == 0 && footing != ON_PARENT;
    }
    for (int i = 0; i < stretches; i++)
        facts_add(facts,
                  FACT(burden[stretch_ranks[i] - ACE][min_int(stretches - 1 - i + face_down, 5)]));
    facts_add(facts,
              FACT(column[min_int(face_down, 5)][min_int(runs, 8)][min_int(stretches - 1, 5)]));
    survey->places[card_rank(cards[count - 1]) - 1]++;
    survey->wanting[stretch_ranks[0]]++;
    survey->opening[stretch_ranks[0]] += runs == 1;
}

static void add_column(Facts *facts, Survey *survey, const Card *cards, int count) {
    int hidden = 0;
    while (hidden < count && cards[hidden] % SPIDER_FACE_DOWN == NO_CARD)
        hidden++;
    survey->face_down += hidden;
    survey->empty += count == 0;
    survey->blanks += count > 0 && hidden == count;
    if (hidden < count)
        add_runs(facts, survey, cards + hidden, count - hidden, hidden);
    else
        facts_add(facts, FACT(column[min_int(hidden, 5)][0][0]));
}

static void add_ranks(Facts *facts, const Survey *survey, const uint8_t *unseen) {
    int movable = 0, openings = 0, lucky = 0, wanted = 0, all = unseen[KING];
    for (int rank = ACE; rank < KING; rank++) {
        int places = survey->places[rank], wanting = survey->wanting[rank];
        int surplus = clamp_int(unseen[rank + 1] - unseen[rank], -4, 4);
        facts_add(facts, FACT(demand[min_int(places, 2)][min_int(wanting, 2)][surplus + 4]));
        movable += min_int(places, survey->loose[rank]);
        openings += min_int(places, survey->opening[rank]);
        lucky += places > 0 ? unseen[rank] : 0;
        wanted += wanting > places ? unseen[rank + 1] : 0;
        all += unseen[rank];
    }
    facts_add(facts, FACT(movable[min_int(movable, 7)]));
    facts_add(facts, FACT(openings[min_int(openings, 5)]));
    facts_add(facts, FACT(lucky_card[lucky * 10 / max_int(all, 1)]));
    facts_add(facts, FACT(wanted_card[wanted * 10 / max_int(all, 1)]));
}

static int size_of(CardSet set) {
    return __builtin_popcountll(set);
}

static void add_suits(Facts *facts, const Survey *survey) {
    CardSet within[DEPTHS], cards = 0, firsts = 0, lasts = 0;
    for (int depth = 0; depth < DEPTHS; depth++) {
        within[depth] = cards |= survey->cards[depth];
        firsts |= survey->firsts[depth];
        lasts |= survey->lasts[depth];
        facts_add(facts, FACT(joinable[depth][min_int(size_of(firsts << SUIT_COUNT & lasts), 9)]));
    }
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        CardSet all = ALL_CLUBS << suit;
        int missing = KING - size_of(cards & all);
        if (missing == KING)
            continue;
        facts_add(facts, FACT(joined[min_int(missing, 3)][size_of(survey->joined & all)]));
        facts_add(facts, FACT(near[0][min_int(missing, 2)][size_of(within[LAST_STRETCH] & all)]));
        facts_add(facts, FACT(near[1][min_int(missing, 2)][size_of(within[NEXT_STRETCH] & all)]));
    }
}

void spider_facts(const SpiderSetting *setting, const SpiderTable *table, int disorder,
                  Facts *facts) {
    Survey survey = {0};
    facts_begin(facts);
    facts_end_list(facts);
    for (int column = 0; column < table->columns; column++)
        add_column(facts, &survey, table->cards + spider_table_start(table, column),
                   spider_table_count(table, column));
    add_ranks(facts, &survey, setting->unseen);
    add_suits(facts, &survey);

    int deals = min_int(spider_table_deals(table), DEALS);
    facts_add(facts, FACT(game[setting->suits / 2][deals]));
    if (setting->relaxed && deals > 0)
        facts_add(facts, FACT(relaxed));
    facts_add(facts, FACT(empty[deals][min_int(survey.empty, 4)]));
    facts_add(facts, FACT(runs_left[(spider_table_size(table) + table->stock) / KING]));
    facts_add(facts, FACT(face_down[min_int((survey.face_down + 1) / 2, 22)]));
    facts_add(facts, FACT(blanks[min_int(survey.blanks, 4)]));
    /* The whole table is one part. */
    facts_end_list(facts);
    facts_end_list(facts);
    int even =
        EVEN_DISORDER + EVEN_DISORDER_PER_DEAL * deals - (survey.blanks ? 0 : DISORDER_OF_DEALING);
    facts->prior = 2 * (even * setting->deck_size / MAX_CARDS - disorder);
    facts->phase = 2 * deals + (survey.blanks > 0);
}
