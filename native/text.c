#include "text.h"

#include <string.h>

#include "terrain.h"

/* `PutChar4x4`. The font has capitals only. */
static void draw_glyph(Match *m, uint8_t code, int x, uint8_t y, Ink ink) {
    if (y < GLYPH_SIZE || y >= BOTTOM_ROW || x < 0 || x >= SCORCH_WIDTH - GLYPH_SIZE)
        return;
    int glyph = code & 0x3f;
    clock_spend(m, COST_GLYPH + COST_GLYPH_SHIFT * (x & 7));
    for (int row = GLYPH_SIZE - 1; row >= 0; row--) {
        int paper = m->art.small_font[row][glyph / 2] << (glyph % 2 * GLYPH_SIZE);
        playfield_blit_row(m, x, y - row, 0xf0, ink == SOIL ? ~paper & 0xf0 : 0);
    }
}

static bool has_words(const scorch_line *line) {
    for (int i = 0; i < line->length; i++)
        if (line->text[i] >= screen_code('0'))
            return true;
    return false;
}

/* The caption at this place, or else a free one. */
static scorch_caption *caption_slot(Match *m, int x, uint8_t y) {
    scorch_caption *unused = NULL;
    for (int slot = SCORCH_CAPTIONS - 1; slot >= 0; slot--) {
        scorch_caption *caption = &m->screen.captions[slot];
        if (caption->line.length == 0)
            unused = caption;
        else if (caption->y == y && (caption->x_high << 8 | caption->x_low) == (uint16_t)x)
            return caption;
    }
    return unused;
}

void text_set_caption(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink) {
    scorch_caption *caption = caption_slot(m, x, y);
    if (!caption)
        return;
    int length = ink == SOIL && has_words(line) ? line->length : 0;
    screen_put(m, &caption->x_low, x);
    screen_put(m, &caption->x_high, (uint16_t)x >> 8);
    screen_put(m, &caption->y, y);
    screen_put(m, &caption->line.length, length);
    for (int i = 0; i < length; i++)
        screen_put(m, &caption->line.text[i], line->text[i]);
}

void text_forget_captions(Match *m) {
    for (int slot = 0; slot < SCORCH_CAPTIONS; slot++)
        screen_put(m, &m->screen.captions[slot].line.length, 0);
}

/* `TypeLine4x4` */
void text_draw_glyphs(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink) {
    for (int i = 0; i < line->length; i++)
        draw_glyph(m, line->text[i], x + i * GLYPH_SIZE, y, ink);
}

void text_draw(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink) {
    text_set_caption(m, line, x, y, ink);
    text_draw_glyphs(m, line, x, y, ink);
}

/* `Calculate4x4TextPosition` */
Point text_place(Match *m, const scorch_line *line, int centre_x) {
    enum { CLEARANCE = 13 };
    int width = line->length * GLYPH_SIZE;
    int x = centre_x - (width - GLYPH_SIZE) / 2;
    if (x < 0)
        x = 0;
    else if (x + width >= SCORCH_WIDTH)
        x = SCORCH_WIDTH - 1 - width;
    clock_spend(m, (uint32_t)(width + 1) * COST_TEXT_COLUMN);
    return point_at(x, terrain_peak(m, x, x + width) - CLEARANCE);
}

const scorch_line *text_spoken_line(Match *m, int number) {
    const scorch_line *line = &m->art.lines[number];
    clock_spend(m, (uint32_t)(number * COST_LINE_SEARCH + line->length * COST_UNPACK));
    return line;
}

static void show_above(Match *m, const Tank *tank, const scorch_line *line, Ink ink) {
    Point at = text_place(m, line, tank->x);
    text_draw(m, line, at.x, (uint8_t)at.y, ink);
}

/* `DisplayTankNameAbove` */
void text_show_name(Match *m, const Tank *tank, Ink ink) {
    scorch_line name = {.length = SCORCH_NAME_LENGTH};
    memcpy(name.text, m->sides[seat_of(m, tank)].name, SCORCH_NAME_LENGTH);
    while (name.length > 1 && name.text[name.length - 1] == 0)
        name.length--;
    show_above(m, tank, &name, ink);
}

/* `DisplayOffensiveTextNr` */
void text_show_speech(Match *m, const Tank *tank, Ink ink) {
    show_above(m, tank, text_spoken_line(m, m->spoken_line), ink);
}
