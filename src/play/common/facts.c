/* The parts that the network looks at are the columns, and the sets of kin: cards that can stand in
 * for each other in play, such as the two red Sixes. Each set is told with the sets that it goes
 * on and that go on it. */
#include "play/common/facts.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/autoplay.h"

#include <stdlib.h>
#include <string.h>

/* How hard a card is to get at. In a column that goes by the breaks above it. */
enum { FREE, IN_LAST_RUN, DEEPEST = 5, UNSEEN, ABSENT, BURIALS };

/* What a card lies on. Where nothing is built, a run is of cards that can be played in a row. */
typedef enum { ON_RUN, ON_NEAR, ON_OTHER, ON_HIDDEN, ON_FLOOR, FOOTINGS } Footing;

/* Where a card is. */
enum {
    ON_TABLE = 0,                                /* by its burial and its footing */
    ASIDE = ON_TABLE + (DEEPEST + 1) * FOOTINGS, /* by its burial */
    IN_TALON = ASIDE + DEEPEST + 1, /* by its place in a draw, and whether this pass offers it */
    NOT_SEEN = IN_TALON + 6,
    SEATS,
};

enum { OWN, PARENT, CHILD, ROUND_THE_CORNER, ROLES };
enum { WHOLE_FACTS = 9, AMOUNTS = 28, MOST_KIN = 2 * SUIT_COUNT, KIN_SETS = KING * SUIT_COUNT };

/* clang-format off */
DECLARE_FACTS(
    char whole[2][WHOLE_FACTS][AMOUNTS]; /* once for each layer */
    char spots[MAX_PILES][3];            /* face down, blank or face up */

    char rank[KING];
    char seat[ROLES][SEATS];
    char way_home[6][4];             /* the cards that must go first, and the worst of them */
    char place[FOOTINGS - 1][BURIALS];          /* by its footing, how buried its best parent is */
    char cover[3][BURIALS];          /* the same for the next card on it that needs a parent */
    char blocks[3][2][3][4];         /* its parents, its suit, wanted cards and face-down ones */
    char spot[MAX_PILES];
    char talon[18];                  /* how far in */
    char shifts[3][3];               /* its place in a draw, and the playable cards before it */

    char length[12];
    char face_down[7][2];            /* and whether a blank is on them */
    char breaks[8];
    char top[KING + 1];
    char head[KING + 1];             /* of its last run */
    char head_place[BURIALS];
    char floor[KING + 1];
);
/* clang-format on */

const NetworkShape COMMON_SHAPE = {FACT_DECLARATION, sizeof(FactTable), NEURONS, 3, 1};

/* The cards of one set. */
typedef struct {
    uint8_t count, fact_count;
    uint8_t burial; /* of the least buried */
    uint8_t seats[MOST_KIN];
    uint16_t facts[4 * MOST_KIN];
} Kin;

typedef struct {
    const Variant *variant;
    const Rules *rules;
    const Board *board;
    uint8_t kin_of_suit[SUIT_COUNT]; /* the first suit that it is akin to */
    uint8_t parent_suit[SUIT_COUNT];
    uint8_t heights[SUIT_COUNT]; /* of each suit's higher foundation */
    CardSet wanted;              /* by any foundation */
    uint8_t seen[CARD_LIMIT], burials[CARD_LIMIT];
    Kin kin[KIN_SETS + 2 * SUIT_COUNT]; /* by rank and suit, with a rank to spare at either end */
    int homes, empty_columns, free_cells, face_down, blanks, breaks, in_play, stock, waste;
    int raised;   /* cards on the foundations */
    int playable; /* cards of the talon so far */
} Survey;

static int scaled(int count) {
    return count < 3 ? count : count < 5 ? 3 : count < 9 ? 4 : DEEPEST;
}

static Kin *kin_of(Survey *survey, Card card) {
    return &survey->kin[card_make(board_rank(survey->board, card),
                                  survey->kin_of_suit[card_suit(card)])];
}

/* The set `step` ranks up that plays with this one. Cards that leave in pairs have only one. */
static Kin *relatives(Survey *survey, int rank, int suit, int step) {
    rank = survey->rules->stock_is_playable ? KING - rank : rank + step;
    return &survey->kin[card_make(rank, survey->parent_suit[suit])];
}

static int parent_burial(Survey *survey, Card card) {
    return relatives(survey, board_rank(survey->board, card), (int)card_suit(card), 1)->burial;
}

static void tell(Survey *survey, Card card, int fact) {
    Kin *kin = kin_of(survey, card);
    kin->facts[kin->fact_count++] = (uint16_t)fact;
}

static void seat(Survey *survey, Card card, int where, int burial) {
    Kin *kin = kin_of(survey, card);
    kin->seats[kin->count++] = (uint8_t)where;
    kin->burial = (uint8_t)min_int(kin->burial, burial);
    survey->burials[card] = (uint8_t)min_int(survey->burials[card], burial);
    survey->seen[card]++;
}

static Footing footing_of(const Survey *survey, const Card *cards, int at) {
    if (at == 0 || cards[at - 1] == NO_CARD)
        return at == 0 ? ON_FLOOR : ON_HIDDEN;
    Card card = cards[at], under = cards[at - 1];
    if (survey->rules->building)
        return (Footing)(LINK_RUN -
                         building_link(survey->rules->building, survey->board, card, under));
    int gap = abs(card_rank(card) - card_rank(under));
    if (survey->rules->cards_kept)
        return card_suit(card) != card_suit(under) ? ON_OTHER : card < under ? ON_RUN : ON_NEAR;
    return gap == 1 ? ON_RUN : gap <= 2 || gap == KING - ACE ? ON_NEAR : ON_OTHER;
}

static void seat_column(Survey *survey, int pile) {
    const Card *cards = board_cards(survey->board, pile);
    int count = board_count(survey->board, pile), breaks = 0;
    for (int at = count - 1; at >= 0 && cards[at] != NO_CARD; at--) {
        Footing footing = footing_of(survey, cards, at);
        int depth = count - 1 - at;
        int burial = min_int(survey->rules->building ? breaks + (depth > 0) : depth, DEEPEST);
        seat(survey, cards[at], ON_TABLE + burial * FOOTINGS + (int)footing, burial);
        breaks += footing != ON_RUN;
    }
    survey->empty_columns += count == 0;
}

/* The waste and then the stock are the talon, which the next pass will draw in that order. */
static void seat_aside(Survey *survey, int pile) {
    const Variant *variant = survey->variant;
    const Board *board = survey->board;
    PileKind kind = rules_pile_kind(survey->rules, pile);
    bool comes_again = variant->passes == 0 || board->recycles + 1 < variant->passes;
    bool in_talon =
        kind == PILE_STOCK ? !survey->rules->stock_is_playable : kind == PILE_WASTE && comes_again;
    for (int i = 0, count = board_count(board, pile); i < count; i++) {
        int depth = kind == PILE_STOCK ? i : count - 1 - i;
        Card card = board_lead(board, pile, depth + 1);
        if (card == NO_CARD)
            continue;
        if (!in_talon) {
            seat(survey, card, ASIDE + scaled(depth), scaled(depth));
            continue;
        }
        int index = kind == PILE_STOCK ? survey->waste + i : i, draw = variant->draw;
        int place = index + 1 == survey->waste + survey->stock ? 0 : (index + 1) % draw;
        bool offered = kind == PILE_STOCK ? (i + 1) % draw == 0 || i + 1 == count : depth == 0;
        seat(survey, card, IN_TALON + 2 * place + offered, offered ? IN_LAST_RUN : 2 + place);
        tell(survey, card, FACT(talon[min_int(index / 2, 17)]));
        tell(survey, card, FACT(shifts[place][min_int(survey->playable, 2)]));
        survey->playable += (offered || place == 0) && (parent_burial(survey, card) == FREE ||
                                                        survey->wanted & card_set_of(card));
    }
}

static void seat_pile(Survey *survey, int pile) {
    const Rules *rules = survey->rules;
    const Board *board = survey->board;
    PileKind kind = rules_pile_kind(rules, pile);
    int count = board_count(board, pile);
    Card top = board_top(board, pile);
    /* Where cards are cleared onto the waste, only its top has a part to play. */
    bool spent = kind == PILE_WASTE && !rules->building && !rules->stock_is_playable;
    if (kind == PILE_COLUMN) {
        seat_column(survey, pile);
    } else if (kind == PILE_SPOT && top != NO_CARD) {
        int burial =
            rules_liftable(rules, board, pile) ? FREE : DEEPEST - rules->piles[pile].row / 2;
        seat(survey, top, ON_TABLE + burial * FOOTINGS + ON_OTHER, burial);
        tell(survey, top, FACT(spot[pile]));
    } else if (spent || PILE_TRAITS[kind].finished) {
        bool goes_on = spent && survey->blanks > 0;
        for (int i = 0; i < count - goes_on; i++)
            survey->seen[board_cards(board, pile)[i]]++;
        if (goes_on)
            seat(survey, top, ASIDE, ABSENT);
        return;
    } else if (kind != PILE_SPOT) {
        seat_aside(survey, pile);
    }
    survey->in_play += count * (rules->building || PILE_TRAITS[kind].tableau);
}

/* Seats the cards that have not been seen, and tells of each card what must leave before it: the
 * lower cards of its suit, or where the Aces are kept, a higher one to throw it out. */
static void survey_suit(Survey *survey, Suit suit) {
    const Rules *rules = survey->rules;
    int copies = rules->deck_size / (KING * survey->variant->suits);
    int waiting = 0, unseen = 0, worst = rules->cards_kept ? ABSENT : FREE;
    for (int step = 0; step < KING; step++) {
        int rank = rules->cards_kept ? (KING - step) % KING + 1
                                     : (step + survey->board->base_offset) % KING + 1;
        Card card = card_make(rank, suit);
        while (survey->seen[card] < copies)
            seat(survey, card, NOT_SEEN, UNSEEN);
        int burial = survey->burials[card];
        if (burial == ABSENT || (!survey->homes && !rules->cards_kept))
            continue;
        if (step == survey->heights[suit] && survey->homes)
            waiting = unseen = worst = 0;
        int trouble = rules->cards_kept ? min_int(worst, 3)
                      : unseen          ? min_int(1 + unseen, 3)
                                        : worst > 2;
        tell(survey, card,
             FACT(way_home[min_int(rules->cards_kept ? unseen : waiting, 5)][trouble]));
        waiting++;
        unseen += burial == UNSEEN;
        worst = rules->cards_kept ? min_int(worst, burial) : max_int(worst, burial);
    }
}

/* Tells each card of a column what it lies under and over. */
static void relate_column(Survey *survey, int pile) {
    const Board *board = survey->board;
    const Card *cards = board_cards(board, pile);
    int count = board_count(board, pile), hidden = 0, wanted = 0, cover = ABSENT;
    while (hidden < count && cards[hidden] == NO_CARD)
        hidden++;
    uint8_t beneath[COUNT_OF(survey->kin)] = {0}; /* by their set */
    int lowest[SUIT_COUNT] = {KING, KING, KING, KING};
    for (int at = hidden; at < count; at++) {
        int rank = board_rank(board, cards[at]), suit = (int)card_suit(cards[at]);
        const Kin *parents = relatives(survey, rank, suit, 1);
        int blocked = beneath[parents - survey->kin];
        int on_parent = blocked == 0 ? 0 : blocked < parents->count ? 1 : 2;
        tell(survey, cards[at],
             FACT(blocks[on_parent][lowest[suit] < rank][min_int(wanted, 2)][min_int(hidden, 3)]));
        beneath[kin_of(survey, cards[at]) - survey->kin]++;
        lowest[suit] = min_int(lowest[suit], rank);
        wanted += (int)(survey->wanted >> cards[at] & 1);
    }
    for (int at = count - 1, breaks = 0; at >= hidden && survey->rules->building; at--) {
        Footing footing = footing_of(survey, cards, at);
        int place = parent_burial(survey, cards[at]);
        if (breaks > 0)
            tell(survey, cards[at], FACT(cover[min_int(breaks, 3) - 1][cover]));
        if (footing != ON_RUN) {
            tell(survey, cards[at], FACT(place[footing - ON_NEAR][place]));
            cover = place;
            breaks++;
        }
    }
}

static void add_column(Survey *survey, int pile, Facts *facts) {
    const Board *board = survey->board;
    const Card *cards = board_cards(board, pile);
    int count = board_count(board, pile), breaks = 0;
    Card head = NO_CARD;
    for (int at = count - 1; at >= 0 && cards[at] != NO_CARD; at--)
        if (footing_of(survey, cards, at) != ON_RUN && breaks++ == 0)
            head = cards[at];
    facts_add(facts, FACT(length[count < 8 ? count : min_int(4 + count / 2, 11)]));
    facts_add(facts, FACT(face_down[min_int(board->face_down[pile], 6)][count && !head]));
    facts_add(facts, FACT(breaks[min_int(breaks, 7)]));
    if (head) {
        facts_add(facts, FACT(top[board_rank(board, cards[count - 1])]));
        facts_add(facts, FACT(head[board_rank(board, head)]));
        facts_add(facts, FACT(head_place[parent_burial(survey, head)]));
        facts_add(facts, FACT(floor[board_rank(board, cards[0])]));
    }
    facts_end_list(facts);
    survey->breaks += survey->rules->building ? max_int(breaks - 1, 0) : 0;
}

static void add_seats(const Kin *kin, int role, Facts *facts) {
    for (int i = 0; i < kin->count; i++)
        facts_add(facts, FACT(seat[role][kin->seats[i]]));
}

static void add_kin(Survey *survey, int rank, int suit, Facts *facts) {
    const Kin *kin = &survey->kin[card_make(rank, (Suit)suit)];
    if (kin->count == 0)
        return;
    facts_add(facts, FACT(rank[rank - ACE]));
    for (int i = 0; i < kin->fact_count; i++)
        facts_add(facts, kin->facts[i]);
    add_seats(kin, OWN, facts);
    if (!survey->rules->cards_kept) {
        bool either_way = !survey->rules->building; /* a rank up is as good as a rank down */
        add_seats(relatives(survey, rank, suit, 1), PARENT, facts);
        add_seats(relatives(survey, rank, suit, -1), either_way ? PARENT : CHILD, facts);
        if (either_way && (rank == ACE || rank == KING))
            add_seats(&survey->kin[card_make(ACE + KING - rank, CLUBS)], ROUND_THE_CORNER, facts);
    }
    facts_end_list(facts);
}

static void add_whole(const Survey *survey, int layer, Facts *facts) {
    const Variant *variant = survey->variant;
    int per_step = survey->rules->deck_size / (KING * SUIT_COUNT) * 2;
    int passes_left = variant->passes ? variant->passes - survey->board->recycles : 0;
    bool blind = survey->stock && !survey->board->recycles && variant->passes;
    int amounts[WHOLE_FACTS] = {
        !blind               ? 0
        : survey->stock < 18 ? survey->stock
                             : 14 + survey->stock / 5,
        survey->empty_columns,
        survey->free_cells,
        survey->face_down,
        survey->blanks,
        survey->in_play < 12 ? survey->in_play : 12 + (survey->in_play - 12) / (per_step + 1),
        (survey->stock + survey->waste) * !!survey->rules->building / per_step,
        min_int(passes_left, 4) * 2 + variant->relaxed,
        survey->raised / per_step};
    for (int i = 0; i < WHOLE_FACTS; i++)
        facts_add(facts, FACT(whole[layer][i][min_int(amounts[i], AMOUNTS - 1)]));
}

/* Notes what needs no look at the cards. */
static void count_piles(Survey *survey) {
    const Board *board = survey->board;
    for (int pile = 0; pile < survey->rules->pile_count; pile++) {
        const Pile *about = &survey->rules->piles[pile];
        int count = board_count(board, pile), suit = about->number % SUIT_COUNT;
        if (about->kind == PILE_FOUNDATION) {
            survey->homes++;
            survey->heights[suit] = (uint8_t)max_int(survey->heights[suit], count);
            survey->raised += count;
            if (count < KING)
                survey->wanted |=
                    card_set_of(card_make((count + board->base_offset) % KING + 1, (Suit)suit));
            continue;
        }
        survey->stock += about->kind == PILE_STOCK ? count : 0;
        survey->waste += about->kind == PILE_WASTE ? count : 0;
        survey->face_down += about->kind == PILE_STOCK ? 0 : board->face_down[pile];
        survey->free_cells += about->kind == PILE_CELL && count == 0;
        survey->blanks += count > board->face_down[pile] && board_top(board, pile) == NO_CARD;
    }
}

static void begin_survey(Survey *survey, const Variant *variant, const Board *board) {
    const Rules *rules = variant->rules;
    Build build = rules->building     ? rules->building->build
                  : rules->cards_kept ? BUILD_IN_SUIT
                                      : BUILD_ANY_SUIT;
    *survey = (Survey){variant, rules, .board = board};
    memset(survey->burials, ABSENT, sizeof survey->burials);
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        bool red = suit_is_red((Suit)suit), alternates = build == BUILD_ALTERNATING;
        int own = build == BUILD_IN_SUIT ? suit : alternates && red;
        survey->kin_of_suit[suit] = (uint8_t)own;
        survey->parent_suit[suit] = (uint8_t)(alternates ? !red : own);
    }
    for (int set = 0; set < COUNT_OF(survey->kin); set++)
        survey->kin[set].burial = ABSENT;
    count_piles(survey);
}

void common_facts(const Variant *variant, const Board *board, Facts *facts) {
    const Rules *rules = variant->rules;
    Survey survey;
    begin_survey(&survey, variant, board);
    /* Backwards, since a card of the waste wants to know what the columns take. */
    for (int pile = rules->pile_count - 1; pile >= 0; pile--)
        seat_pile(&survey, pile);
    for (Suit suit = CLUBS; suit <= SPADES; suit++)
        survey_suit(&survey, suit);

    facts_begin(facts);
    add_whole(&survey, LIST_DIRECT, facts);
    facts_end_list(facts);
    add_whole(&survey, LIST_SHARED, facts);
    for (int pile = 0; rules_pile_kind(rules, pile) == PILE_SPOT; pile++)
        if (board_count(board, pile))
            facts_add(facts,
                      FACT(spots[pile][board_face_up(board, pile) + !!board_top(board, pile)]));
    facts_end_list(facts);
    for (int pile = 0; pile < rules->pile_count; pile++) {
        if (rules_pile_kind(rules, pile) == PILE_COLUMN) {
            relate_column(&survey, pile);
            add_column(&survey, pile, facts);
        }
    }
    for (int card = card_make(ACE, CLUBS); card < CARD_LIMIT; card++)
        add_kin(&survey, card_rank((Card)card), (int)card_suit((Card)card), facts);
    facts->prior = NETWORK_ONE *
                   (50 - survey.in_play +
                    5 * (survey.empty_columns + survey.blanks - survey.face_down - survey.breaks)) /
                   50;
}
