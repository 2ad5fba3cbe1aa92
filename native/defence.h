/* Defensive items: activating them, and those that are fired instead of a shot. */
#ifndef DEFENCE_H
#define DEFENCE_H

#include "step.h"

/* A person's choice from the inventory. */
void defence_activate(Match *m, Tank *tank, int item);

/* What computers and Auto Defense do. */
void defence_use_battery(Match *m, Tank *tank);
void defence_use_battery_if_low(Match *m, Tank *tank);
void defence_raise_best(Match *m, Tank *tank);

void defence_surrender(Match *m, Tank *tank);
void defence_nuclear_winter(Match *m, Tank *tank);

#endif
