/* Text in the 4x4 font, drawn into the playfield. */
#ifndef TEXT_H
#define TEXT_H

#include "playfield.h"

enum {
    GLYPH_SIZE = 4,
    SLOGANS = 21, /* the first taunts */
    TAUNTS = 55,
    LAST_WORDS = 62,
    LINE_AFTER_GIFT = 79,
    LINE_FULL_TANK = TAUNTS + LAST_WORDS,
    LINE_LOW_FUEL,
};

static inline uint8_t screen_code(char letter) {
    return (uint8_t)(letter < 0x60 ? letter - 0x20 : letter);
}

/* The lower left corner. With SKY, the text's strip is only cleared. */
void text_draw(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink);

/* The two halves of text_draw. */
void text_set_caption(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink);
void text_draw_glyphs(Match *m, const scorch_line *line, int x, uint8_t y, Ink ink);

/* Where a line goes to be centred on x and clear of the ground. y is negative if there is no room.
 */
Point text_place(Match *m, const scorch_line *line, int centre_x);

/* Takes a spoken line from the content, charging what it costs the original to unpack it. */
const scorch_line *text_spoken_line(Match *m, int number);

void text_show_name(Match *m, const Tank *tank, Ink ink);
void text_show_speech(Match *m, const Tank *tank, Ink ink);

/* For when whatever is on the playfield stops being text. */
void text_forget_captions(Match *m);

#endif
