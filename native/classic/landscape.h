/* A round's hills and the tanks' places on them, from the set-up's map or at random. */
#ifndef CLASSIC_LANDSCAPE_H
#define CLASSIC_LANDSCAPE_H

#include "classic/game.h"

bool map_is_valid(const scorch_map *map, int players);

/* Sets the table of heights and each tank's x and y. It draws nothing. */
void landscape_make(Game *g);

#endif
