#include "base/memory.h"
#include "support/test.h"
#include "ui/input/decoder.h"
#include "ui/input/keymap.h"

static void describe(const Event *event, Text *out) {
    static const char *const KINDS[] = {"",        "press",    "right",      "drag",
                                        "release", "wheel-up", "wheel-down", "status"};
    if (event->kind == EVENT_KEY)
        text_addf(out, "%s ", key_name(event->key).text);
    else
        text_addf(out, "%s:%d,%d ", KINDS[event->kind], event->x, event->y);
}

/* With `gap_ms` between the bytes, as the loop would see them. */
static void assert_decodes(const char *bytes, int gap_ms, const char *expected) {
    Decoder decoder = {0};
    Text events = {0};
    Event event;
    for (int64_t now = 0; *bytes; bytes++) {
        if (decoder_feed(&decoder, (unsigned char)*bytes, now, &event))
            describe(&event, &events);
        if (decoder_expire(&decoder, now += gap_ms, &event))
            describe(&event, &events);
    }
    ck_assert_str_eq(text_string(&events), expected);
    text_free(&events);
}

static const char *const SEQUENCES[][2] = {
    {"dD1 \t\r\n\n", "D D 1 Space Tab Enter Enter "},
    {"\033[A\033OB\033[C\033OD", "Up Down Right Left "},
    {"\033[Z\033\t\033OM\033[5~", "Shift-Tab Shift-Tab Enter PgUp "},
    {"\033[<0;300;5M\033[<32;301;5M\033[<0;301;5m", "press:299,4 drag:300,4 release:300,4 "},
    {"\033[<2;1;1M\033[<2;1;1m\033[<65;2;2M\033[<1;1;1M\033[<35;1;1M", "right:0,0 wheel-down:1,1 "},
    {"\033[M q!\033[M#q!", "press:80,0 release:80,0 "},
    {"\033[F\033OF\033[[A\033[15~\033[1;5D\033O2Q\033[7$d", "D "},
    {"\033[?1;2$y\033[?62;c\033(B\033qd", "D "},
    {"\033]11;rgb:dd/dd/dd\007\033P1$rnq\033\\u", "U "},
    {"\033[200~qn\003\033[A\033\033[201\033[201~d", "D "},
    {"\033[<0;99999999999999999999999999999999999999;1Md", "D "},
    {"\033[12\003", "Ctrl-C "},
    {"\033\033[A", "Esc Up "},
    {"♥é", ""},
    {"\033[0n", "status:0,0 "},
};

TEST_EACH(bytes_mean_the_same_bunched_or_spread, COUNT_OF(SEQUENCES)) {
    assert_decodes(SEQUENCES[_i][0], 0, SEQUENCES[_i][1]);
    assert_decodes(SEQUENCES[_i][0], LONE_ESCAPE_MS - 1, SEQUENCES[_i][1]);
}

TEST(a_late_tail_never_becomes_keys) {
    assert_decodes("\033[<0;80;1M", 500, "Esc press:79,0 ");
    assert_decodes("\033d", 500, "Esc D ");
}

TEST(a_paste_that_never_ends_gives_the_keyboard_back) {
    Decoder decoder = {0};
    Event event;
    for (const char *byte = "\033[200~abc"; *byte; byte++)
        ck_assert(!decoder_feed(&decoder, (unsigned char)*byte, 0, &event));
    ck_assert(decoder_feed(&decoder, 'q', 60000, &event));
}

TEST(escape_and_a_capital_p_do_not_lock_the_keyboard) {
    Decoder decoder = {0};
    Event event;
    decoder_feed(&decoder, '\033', 0, &event);
    decoder_feed(&decoder, 'P', 0, &event);
    decoder_feed(&decoder, 'd', 700, &event);
    ck_assert(decoder_feed(&decoder, 'd', 1400, &event));
}
