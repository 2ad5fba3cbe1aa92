/* Text in the 4x4 font, drawn into the playfield. */
#ifndef ENGINE_TEXT_H
#define ENGINE_TEXT_H

#include "engine/playfield.h"

enum {
    GLYPH_SIZE = 4,
    SLOGANS = 21, /* the first lines of the art */
};

static inline uint8_t screen_code(char letter) {
    return (uint8_t)(letter < 0x60 ? letter - 0x20 : letter);
}

/* The lower left corner. With SKY, the text's strip is only cleared. */
void text_draw(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink);

/* The two halves of text_draw. */
void text_set_caption(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink);
void text_draw_glyphs(Field *f, const scorch_line *line, int x, uint8_t y, Ink ink);

/* Where a line goes to be centred on x and clear of the ground. y is negative if there is no room.
 */
Point text_place(Field *f, const scorch_line *line, int centre_x);

/* Takes a spoken line from the content, charging what it costs the original to unpack it. */
const scorch_line *text_spoken_line(Field *f, int number);

/* For when whatever is on the playfield stops being text. */
void text_forget_captions(Field *f);

#endif
