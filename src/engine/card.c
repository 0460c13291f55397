#include "engine/card.h"

#include "base/language.h"

static const char *const RANK_CODES[] = {"?", "A", "2", "3", "4", "5", "6",
                                         "7", "8", "9", "T", "J", "Q", "K"};
static const char *const RANK_LABELS[] = {"?", "A", "2", "3",  "4", "5", "6",
                                          "7", "8", "9", "10", "J", "Q", "K"};

/* A suit's letter, its glyph, and the others that keyboards offer for it. */
enum { LETTER, GLYPH, MAX_SPELLINGS = 5 };
static const char *const SUITS[SUIT_COUNT][MAX_SPELLINGS] = {
    {"C", "♣", "♧"},
    {"D", "♦", "♢", "◆", "◇"},
    {"H", "♥", "♡", "❤", "❣"},
    {"S", "♠", "♤"},
};

CardName card_code(Card card) {
    if (card == NO_CARD)
        return (CardName){"??"};
    return (CardName){{RANK_CODES[card_rank(card)][0], suit_letter(card_suit(card))}};
}

const char *card_label(Card card) {
#define IN_EACH_SUIT(rank) rank "♣", rank "♦", rank "♥", rank "♠"
    static const char *const LABELS[CARD_LIMIT] = {"??",
                                                   [ACE * SUIT_COUNT] = IN_EACH_SUIT("A"),
                                                   IN_EACH_SUIT("2"),
                                                   IN_EACH_SUIT("3"),
                                                   IN_EACH_SUIT("4"),
                                                   IN_EACH_SUIT("5"),
                                                   IN_EACH_SUIT("6"),
                                                   IN_EACH_SUIT("7"),
                                                   IN_EACH_SUIT("8"),
                                                   IN_EACH_SUIT("9"),
                                                   IN_EACH_SUIT("10"),
                                                   IN_EACH_SUIT("J"),
                                                   IN_EACH_SUIT("Q"),
                                                   IN_EACH_SUIT("K")};
    return LABELS[card];
}

/* Each has a name of its own, since languages join rank and suit in different ways. */
const char *card_name(Card card) {
    /* clang-format off */
    static const char *const NAMES[CARD_LIMIT] = {
        N_("unknown card"), [ACE * SUIT_COUNT] =
        N_("ace of clubs"), N_("ace of diamonds"), N_("ace of hearts"), N_("ace of spades"),
        N_("two of clubs"), N_("two of diamonds"), N_("two of hearts"), N_("two of spades"),
        N_("three of clubs"), N_("three of diamonds"), N_("three of hearts"), N_("three of spades"),
        N_("four of clubs"), N_("four of diamonds"), N_("four of hearts"), N_("four of spades"),
        N_("five of clubs"), N_("five of diamonds"), N_("five of hearts"), N_("five of spades"),
        N_("six of clubs"), N_("six of diamonds"), N_("six of hearts"), N_("six of spades"),
        N_("seven of clubs"), N_("seven of diamonds"), N_("seven of hearts"), N_("seven of spades"),
        N_("eight of clubs"), N_("eight of diamonds"), N_("eight of hearts"), N_("eight of spades"),
        N_("nine of clubs"), N_("nine of diamonds"), N_("nine of hearts"), N_("nine of spades"),
        N_("ten of clubs"), N_("ten of diamonds"), N_("ten of hearts"), N_("ten of spades"),
        N_("jack of clubs"), N_("jack of diamonds"), N_("jack of hearts"), N_("jack of spades"),
        N_("queen of clubs"), N_("queen of diamonds"), N_("queen of hearts"), N_("queen of spades"),
        N_("king of clubs"), N_("king of diamonds"), N_("king of hearts"), N_("king of spades"),
    };
    /* clang-format on */
    return _(NAMES[card]);
}

const char *rank_label(int rank) {
    return RANK_LABELS[rank];
}

char suit_letter(Suit suit) {
    return SUITS[suit][LETTER][0];
}

const char *suit_glyph(Suit suit) {
    return SUITS[suit][GLYPH];
}

bool suit_take(Span *text, Suit *suit) {
    for (Suit each = CLUBS; each <= SPADES; each++) {
        for (int i = 0; i < MAX_SPELLINGS && SUITS[each][i]; i++) {
            if (!span_take_prefix(text, SUITS[each][i]))
                continue;
            /* Phones add a variation selector to a suit glyph. */
            span_take_prefix(text, "\xEF\xB8\x8E");
            span_take_prefix(text, "\xEF\xB8\x8F");
            *suit = each;
            return true;
        }
    }
    return false;
}

bool card_take(Span *text, Card *card) {
    for (int rank = ACE; rank <= KING; rank++) {
        Span rest = *text;
        Suit suit;
        if ((span_take_prefix(&rest, RANK_CODES[rank]) ||
             span_take_prefix(&rest, RANK_LABELS[rank]) ||
             (rank == ACE && span_take_prefix(&rest, "1"))) &&
            suit_take(&rest, &suit)) {
            *card = card_make(rank, suit);
            *text = rest;
            return true;
        }
    }
    return false;
}

bool card_parse(Span text, Card *card) {
    return card_take(&text, card) && text.length == 0;
}
