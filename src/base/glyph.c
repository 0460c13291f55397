#include "base/glyph.h"

#include "base/memory.h"

/* clang-format off */
static const struct {
    uint32_t glyph;
    char ascii;
} STAND_INS[] = {
    {U'♣', 'C'}, {U'♦', 'D'}, {U'♥', 'H'}, {U'♠', 'S'},
    {U'╭', '.'}, {U'╮', '.'}, {U'╰', '\''}, {U'╯', '\''}, {U'─', '-'}, {U'│', '|'},
    {U'┌', '+'}, {U'┐', '+'}, {U'└', '+'}, {U'┘', '+'},
    {U'░', ':'}, {U'▒', '#'}, {U'█', '#'}, {U'▐', '>'}, {U'▌', '<'}, {U'►', '>'}, {U'◄', '<'},
    {U'▁', '_'}, {U'▂', '_'}, {U'▃', '.'}, {U'▄', ':'}, {U'▅', ':'}, {U'▆', '='}, {U'▇', '#'},
    {U'…', '.'}, {U'★', '*'}, {U'☆', '-'}, {U'✓', '+'},
    {U'●', '+'}, {U'○', '-'}, {U'·', '.'}, {U'↑', '^'}, {U'↓', 'v'}, {U'←', '<'}, {U'→', '>'},
};
/* clang-format on */

char glyph_to_ascii(uint32_t glyph) {
    if (glyph < 0x80)
        return (char)glyph;
    for (int i = 0; i < COUNT_OF(STAND_INS); i++)
        if (STAND_INS[i].glyph == glyph)
            return STAND_INS[i].ascii;
    return '?';
}
