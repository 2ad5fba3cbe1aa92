/* The ring that blasts and balls of dirt are made of. */
#ifndef ENGINE_CIRCLE_H
#define ENGINE_CIRCLE_H

#include "engine/playfield.h"

void circle_draw(Field *f, Point centre, uint8_t radius, Ink ink);

#endif
