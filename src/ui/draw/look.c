#include "ui/draw/look.h"

#include "base/glyph.h"

Look look_of(const Theme *theme, ColourDepth depth, Repertoire glyphs, const Settings *settings) {
    Look look = {theme, depth, settings_on(settings, SWITCH_ASCII) ? GLYPHS_ASCII : glyphs, false};
    look.pictures = settings_on(settings, SWITCH_PICTURES) && look.glyphs == GLYPHS_FULL &&
                    depth == COLOURS_RICH && !theme->lean;
    return look;
}

static short colour_of(const Look *look, Role role) {
    if (look->depth == COLOURS_NONE)
        return TERMINALS_OWN;
    return (look->depth == COLOURS_RICH ? look->theme->rich : look->theme->basic)[role];
}

bool look_tells_apart(const Look *look, Role a, Role b) {
    return colour_of(look, a) != colour_of(look, b);
}

/* Without colour a card is a block of reverse video, and red print is the opposite of black. */
static bool is_reversed(const Look *look, Cell cell) {
    if (cell.pen.paper == ROLE_CHOICE)
        return !look_tells_apart(look, ROLE_CHOICE, ROLE_PANEL);
    if (look->depth != COLOURS_NONE)
        return false;
    bool on_card = cell.pen.paper >= ROLE_CARD && cell.pen.paper <= ROLE_LANDING;
    bool red = cell.glyph != ' ' && (cell.pen.ink == ROLE_DIAMONDS || cell.pen.ink == ROLE_HEARTS);
    return on_card != red;
}

static uint32_t glyph_on_console(uint32_t glyph) {
    if (glyph >= U'╭' && glyph <= U'╰')
        return U"┌┐┘└"[glyph - U'╭'];
    for (const uint32_t *has = U"─│░▒█←↑→↓"; *has; has++)
        if (glyph == *has)
            return glyph;
    return glyph <= U'ÿ' ? glyph : (uint32_t)glyph_to_ascii(glyph);
}

static uint32_t glyph_shown(const Look *look, uint32_t glyph) {
    if (look->glyphs == GLYPHS_FULL)
        return glyph;
    return look->glyphs == GLYPHS_CONSOLE ? glyph_on_console(glyph)
                                          : (uint32_t)glyph_to_ascii(glyph);
}

ShownCell look_resolve(const Look *look, Cell cell) {
    ShownCell shown = {glyph_shown(look, cell.glyph), look->glyphs == GLYPHS_FULL ? cell.accent : 0,
                       colour_of(look, cell.pen.ink), colour_of(look, cell.pen.paper),
                       cell.pen.style};
    if (is_reversed(look, cell))
        shown.style |= STYLE_REVERSE;
    /* Bold turns the basic black to grey, and each change of style costs a slow link bytes. */
    if (look->theme->lean || shown.foreground == 0 ||
        (cell.pen.ink >= ROLE_CLUBS && cell.pen.ink <= ROLE_SPADES && look->depth == COLOURS_BASIC))
        shown.style &= ~(unsigned)STYLE_BOLD;
    return shown;
}
