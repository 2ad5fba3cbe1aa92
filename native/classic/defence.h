/* Defensive items: activating them, and those that are fired instead of a shot. */
#ifndef CLASSIC_DEFENCE_H
#define CLASSIC_DEFENCE_H

#include "classic/game.h"

/* A person's choice from the inventory. */
void defence_activate(Game *g, Tank *tank, int item);

/* What computers and Auto Defense do. */
void defence_use_battery(Game *g, Tank *tank);
void defence_use_battery_if_low(Game *g, Tank *tank);
void defence_raise_best(Game *g, Tank *tank);

void defence_surrender(Game *g, Tank *tank);
void defence_nuclear_winter(Game *g, Tank *tank);

#endif
