#include "app/phrases.h"
#include "support/test.h"
#include "support/variants.h"

/* A judge with a verdict for each number of moves: w, u or ? */
static Solution scripted(const Variant *variant, const Board *board, const Budget *budget) {
    (void)variant;
    char letter = ((const char *)budget->context)[board->moves];
    return (Solution){.verdict = letter == 'w'   ? VERDICT_WINNABLE
                                 : letter == 'u' ? VERDICT_UNWINNABLE
                                                 : VERDICT_UNKNOWN};
}

static const struct {
    char verdicts[10];
    int last_winnable;
    const char *says;
} CASES[] = {
    {"wwwwwwwww", 8, "can still be won"},      {"wwwwwwww?", 7, "could not decide"},
    {"uuuuuuuuu", -1, "could never be won"},   {"wuuuuuuuu", 0, "lost at move 1: draw."},
    {"wwwwwwwwu", 7, "lost at move 8: draw."}, {"www??uuuu", 2, "lost between moves 3 and 5."},
    {"wwuuuuuu?", 1, "lost at move 2: draw."}, {"????????u", -1, "lost by move 8"},
};

TEST_EACH(a_diagnosis_claims_no_more_than_was_proved, sizeof CASES / sizeof CASES[0]) {
    const Variant *variant = &VARIANTS[KLONDIKE_DRAW1];
    Game game = {0};
    game_open(&game, &(Record){.variant = *variant, .deal = deal_numbered(variant, 1)});
    for (int i = 0; i < 8; i++)
        game_play(&game, move_draw(), false);
    Diagnosis diagnosis =
        diagnose_with(scripted, &game, &(Budget){.context = (void *)CASES[_i].verdicts});
    Text text = {0};
    text_add(&text, phrase_diagnosis(&game, &diagnosis, NULL).text);
    assert_contains(text.bytes, CASES[_i].says);
    ck_assert_int_eq(diagnosis.last_winnable, CASES[_i].last_winnable);
    text_free(&text);
    game_free(&game);
}
