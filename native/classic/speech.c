#include "classic/speech.h"

#include <string.h>

static void show_above(Game *g, const Tank *tank, const scorch_line *line, Ink ink) {
    Point at = text_place(&g->field, line, tank->x);
    text_draw(&g->field, line, at.x, (uint8_t)at.y, ink);
}

/* `DisplayTankNameAbove` */
void speech_show_name(Game *g, const Tank *tank, Ink ink) {
    scorch_line name = {.length = SCORCH_NAME_LENGTH};
    memcpy(name.text, g->sides[seat_of(g, tank)].name, SCORCH_NAME_LENGTH);
    while (name.length > 1 && name.text[name.length - 1] == 0)
        name.length--;
    show_above(g, tank, &name, ink);
}

/* `DisplayOffensiveTextNr` */
void speech_show_line(Game *g, const Tank *tank, Ink ink) {
    show_above(g, tank, text_spoken_line(&g->field, g->field.spoken_line), ink);
}
