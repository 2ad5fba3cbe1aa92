#include "engine/text.h"

#include "engine/terrain.h"

/* `PutChar4x4`. The font has capitals only. */
static void draw_glyph(Field *f, uint8_t code, int x, uint8_t y, Ink ink) {
    if (y < GLYPH_SIZE || y >= BOTTOM_ROW || x < 0 || x >= SCORCH_WIDTH - GLYPH_SIZE)
        return;
    int glyph = code & 0x3f;
    clock_spend(f, COST_GLYPH + COST_GLYPH_SHIFT * (x & 7));
    for (int row = GLYPH_SIZE - 1; row >= 0; row--) {
        int paper = f->art.small_font[row][glyph / 2] << (glyph % 2 * GLYPH_SIZE);
        playfield_blit_row(f, playfield_offset(x, y - row), x & 7, 0xf0,
                           ink == SOIL ? ~paper & 0xf0 : 0);
    }
}

static bool has_words(const scorch_line *line) {
    for (int i = 0; i < line->length; i++)
        if (line->text[i] >= screen_code('0'))
            return true;
    return false;
}

/* The caption at this place, or else a free one. */
static scorch_caption *caption_slot(Field *f, int x, uint8_t y) {
    scorch_caption *unused = NULL;
    for (int slot = SCORCH_CAPTIONS - 1; slot >= 0; slot--) {
        scorch_caption *caption = &f->screen.captions[slot];
        if (caption->line.length == 0)
            unused = caption;
        else if (caption->y == y && (caption->x_high << 8 | caption->x_low) == (uint16_t)x)
            return caption;
    }
    return unused;
}

void text_set_caption(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink) {
    scorch_caption *caption = caption_slot(f, x, y);
    if (!caption)
        return;
    int length = ink == SOIL && has_words(line) ? line->length : 0;
    screen_put(f, &caption->x_low, x);
    screen_put(f, &caption->x_high, (uint16_t)x >> 8);
    screen_put(f, &caption->y, y);
    screen_put(f, &caption->line.length, length);
    for (int i = 0; i < length; i++)
        screen_put(f, &caption->line.text[i], line->text[i]);
}

void text_forget_captions(Field *f) {
    for (int slot = 0; slot < SCORCH_CAPTIONS; slot++)
        screen_put(f, &f->screen.captions[slot].line.length, 0);
}

/* `TypeLine4x4` */
void text_draw_glyphs(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink) {
    for (int i = 0; i < line->length; i++)
        draw_glyph(f, line->text[i], x + i * GLYPH_SIZE, y, ink);
}

void text_draw(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink) {
    text_set_caption(f, line, x, y, ink);
    text_draw_glyphs(f, line, x, y, ink);
}

/* `Calculate4x4TextPosition` */
Point text_place(Field *f, const scorch_line *line, int centre_x) {
    enum { CLEARANCE = 13 };
    int width = line->length * GLYPH_SIZE;
    int x = centre_x - (width - GLYPH_SIZE) / 2;
    if (x < 0)
        x = 0;
    else if (x + width >= SCORCH_WIDTH)
        x = SCORCH_WIDTH - 1 - width;
    clock_spend(f, (uint32_t)(width + 1) * COST_TEXT_COLUMN);
    return point_at(x, terrain_peak(f, x, x + width) - CLEARANCE);
}

const scorch_line *text_spoken_line(Field *f, int number) {
    const scorch_line *line = &f->art.lines[number];
    clock_spend(f, (uint32_t)(number * COST_LINE_SEARCH + line->length * COST_UNPACK));
    return line;
}
