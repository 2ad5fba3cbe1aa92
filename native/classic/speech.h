/* What is written above a tank: its name, and what it says. */
#ifndef CLASSIC_SPEECH_H
#define CLASSIC_SPEECH_H

#include "classic/game.h"
#include "engine/text.h"

/* The lines of the art. */
enum {
    TAUNTS = 55,
    LAST_WORDS = 62,
    LINE_AFTER_GIFT = 79,
    LINE_FULL_TANK = TAUNTS + LAST_WORDS,
    LINE_LOW_FUEL,
};

void speech_show_name(Game *g, const Tank *tank, Ink ink);

/* The line is the field's `spoken_line`. */
void speech_show_line(Game *g, const Tank *tank, Ink ink);

#endif
