/* The ring that blasts and balls of dirt are made of. */
#ifndef CIRCLE_H
#define CIRCLE_H

#include "playfield.h"

void circle_draw(Match *m, Point centre, uint8_t radius, Ink ink);

#endif
