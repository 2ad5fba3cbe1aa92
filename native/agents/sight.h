/* What a person in one seat can know of a game, for programs that learn to play. */
#ifndef AGENTS_SIGHT_H
#define AGENTS_SIGHT_H

#include "classic/scorch.h"

typedef struct {
    int32_t points, standing, x, y, angle, energy, has_dome;
} scorch_seen_tank;

/* Whole numbers only, so that it can be read as a row of them. What cannot be seen is 0. */
typedef struct {
    int32_t deciding[6]; /* in the shop, its defences, aiming, the inventory, spying or hovering */
    int32_t round, money, weapon, defence, shield, force, wind, wraps, bumps;
    scorch_seen_tank tanks[SCORCH_MAX_PLAYERS]; /* from the seat's own, round the table */
    int32_t stock[SCORCH_ITEMS];
    int32_t ground[SCORCH_WIDTH];
} scorch_sight;

void scorch_look(const scorch_game *game, int seat, scorch_sight *sight);

#endif
