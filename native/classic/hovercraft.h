/* `TankFlying`: the mover flies above the mountains, with its shield's energy as fuel. */
#ifndef CLASSIC_HOVERCRAFT_H
#define CLASSIC_HOVERCRAFT_H

#include "classic/game.h"

void hovercraft_lift_off(Game *g);

/* `direction` is -1 or 1. Returns false, having done nothing, if the fuel is gone. */
bool hovercraft_move(Game *g, int direction);

void hovercraft_land(Game *g);

#endif
