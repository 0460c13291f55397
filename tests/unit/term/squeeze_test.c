#include "base/memory.h"
#include "support/test.h"
#include "term/squeeze.h"

static const char *const FRAMES[][2] = {
    {"\033[38;5;16m\033[48;5;231mK\033[38;5;160m\033[48;5;231mQ",
     "\033[38;5;16;48;5;231mK\033[38;5;160mQ"},
    {"\033(B\033[0;1m\033[38;5;220m\033[48;5;22m  \033[K\033[39;49m\033(B\033[m",
     "\033[48;5;22m  \033[K"},
    {"\033[0;4m\033[31m \033[0m\033[31m\033[2;2Hx", "\033[4;31m \033[2;2H\033[24mx"},
    {"\033[7;97;100mx\033[m\033[5X", "\033[7;97;100mx\033[27;49m\033[5X"},
    {"\033[31mx\033[39;49my", "\033[31mx\033[my"},
    {"\033[31m\033[3mx", "\033[31m\033[3mx"},
};

TEST_EACH(only_what_a_character_needs_is_sent, COUNT_OF(FRAMES)) {
    Squeezer squeezer = {0};
    Text out = {0};
    squeeze(&squeezer, span_of(FRAMES[_i][0]), &out);
    ck_assert_str_eq(out.bytes, FRAMES[_i][1]);
    text_free(&out);
}
