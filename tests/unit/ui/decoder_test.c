#include "base/memory.h"
#include "support/test.h"
#include "ui/input/decoder.h"
#include "ui/input/keymap.h"

static void describe(const Event *event, Text *out) {
    static const char *const KINDS[] = {"",         "press",      "right", "drag",  "release",
                                        "wheel-up", "wheel-down", "",      "status"};
    if (event->kind == EVENT_KEY)
        text_addf(out, "%s ", key_name(event->key).text);
    else if (event->kind == EVENT_PASTED)
        text_addf(out, "'%c' ", event->key);
    else
        text_addf(out, "%s:%d,%d ", KINDS[event->kind], event->x, event->y);
}

/* With `gap_ms` between the bytes, as the loop would see them. */
static void assert_decodes(const char *bytes, int gap_ms, const char *expected) {
    Decoder decoder = {0};
    Text events = {0};
    Event event;
    for (int64_t now = 0; *bytes; bytes++) {
        for (Span input = {bytes, 1}; decoder_next(&decoder, &input, now, &event);)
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
    {"\033[M0;74;8M\033[M32;68;5M\033[M0;63;3m\033[M0q!",
     "press:73,7 drag:67,4 release:62,2 press:80,0 "},
    {"\033[F\033OF\033[[A\033[15~\033[1;5D\033O2Q\033[7$d", "D "},
    {"\033[?1;2$y\033[?62;c\033(B\033[1;2Rd", "D "},
    {"\033]11;rgb:dd/dd/dd\007\033P1$rnq\033\\u", "U "},
    {"\033[200~Q n\003\033[A\033\033[201\033[201~d", "'q' 'n' D "},
    {"\033[<0;99999999999999999999999999999999999999;1Md", "D "},
    {"\033[12\003", "Ctrl-C "},
    {"\033\033[A", "Esc Up "},
    {"♥ñ\xE9"
     "d\xC0\x80\xBF\xF0\x9F\x82\xA1\xD0\033[A",
     "♥ ñ D 🂡 Up "},
    {"\033[0n\033[2;3R", "status:0,0 status:2,1 "},
    {"\033d\0333\033 \033?\033\r\033\003", "Esc D Esc 3 Esc Space Esc ? Esc Enter Esc Ctrl-C "},
    {"\033[1;3C\033[5;3~\033\033[<0;1;1M", "Esc Right Esc PgUp Esc press:0,0 "},
    {"\033[27;5;99~\033[27;2;68~\033[27;2;63~\033[27;2;9~\033[27;7;99~", "Ctrl-C D ? Shift-Tab "},
    {"\033[99;5u\033[122;133u\033[27u\033[9;2u\033[57414u", "Ctrl-C Ctrl-Z Esc Shift-Tab Enter "},
    {"\033[100;1:1u\033[100;1:3u\033[47:63;2u\033[1089::99;5u\033[57442;5u", "D ? Ctrl-C "},
    {"\033[1;129A\033[1;1:1B\033[1;1:3B\033[6;65~\033[?1u", "Up Down PgDn "},
    {"\033[57417u\033[57418u\033[57419;129u\033[57420u\033[57418;1:3u", "Left Right Up Down "},
    {"\033[57398u\033[57399u\033[57408;129u\033[57421u\033[57422u\033[57423u", "0 9 PgUp PgDn "},
    {"\033]unended\033[A", "Up "},
};

TEST_EACH(bytes_mean_the_same_bunched_or_spread, COUNT_OF(SEQUENCES)) {
    assert_decodes(SEQUENCES[_i][0], 0, SEQUENCES[_i][1]);
    assert_decodes(SEQUENCES[_i][0], LONE_ESCAPE_MS - 1, SEQUENCES[_i][1]);
}

TEST(a_late_tail_never_becomes_keys) {
    assert_decodes("\033[<0;80;1M", 500, "Esc press:79,0 ");
    assert_decodes("\033d", 500, "Esc D ");
}

static bool gives_event(Decoder *decoder, const char *bytes, int64_t now) {
    Span input = span_of(bytes);
    return decoder_next(decoder, &input, now, &(Event){0});
}

TEST(a_paste_that_never_ends_gives_the_keyboard_back) {
    Decoder decoder = {0};
    ck_assert(!gives_event(&decoder, "\033[200~\t", 0));
    ck_assert(!gives_event(&decoder, "\r", 5000));
    ck_assert(gives_event(&decoder, "\r", 60000));
}

TEST(escape_and_a_capital_p_do_not_lock_the_keyboard) {
    Decoder decoder = {0};
    gives_event(&decoder, "\033P", 0);
    gives_event(&decoder, "d", 700);
    ck_assert(gives_event(&decoder, "d", 1400));
}
