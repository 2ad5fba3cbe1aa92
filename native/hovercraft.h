/* `TankFlying`: the mover flies above the mountains, with its shield's energy as fuel. */
#ifndef HOVERCRAFT_H
#define HOVERCRAFT_H

#include "step.h"

void hovercraft_lift_off(Match *m);

/* `direction` is -1 or 1. Returns false, having done nothing, if the fuel is gone. */
bool hovercraft_move(Match *m, int direction);

void hovercraft_land(Match *m);

#endif
