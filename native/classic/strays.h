/* What the original finds in its memory when it reads or writes beyond a table. */
#ifndef CLASSIC_STRAYS_H
#define CLASSIC_STRAYS_H

#include "classic/game.h"

uint8_t stray_height(Field *f, int x);
void raise_stray_height(Field *f, int x);

/* `index` counts from the end of the sines. */
uint8_t stray_sine(int index);

#endif
