/* A tank's figures: energy, force, defence, and where it can be hit. */
#ifndef CLASSIC_TANK_H
#define CLASSIC_TANK_H

#include "classic/game.h"
#include "classic/items.h"

enum {
    TANK_WIDTH = SCORCH_TANK_WIDTH,
    HIT_BOX_HEIGHT = 3,
    LEFTMOST_X = SCORCH_FIRST_PLACE,
    RIGHTMOST_X = SCORCH_LAST_PLACE,
    FULL_ENERGY = SCORCH_MAX_ENERGY,
    STANDARD_BARREL = 6,
    LONG_BARREL = 20,
};

static inline int tank_centre_x(const Tank *tank) {
    return tank->x + TANK_WIDTH / 2;
}

/* `culprit` earns the whole amount, even if the victim had less to lose. */
void tank_hurt(Tank *victim, Tank *culprit, int amount);

/* Returns what the shield could not absorb. */
int tank_drain_shield(Tank *tank, int amount);

void tank_update_max_force(Tank *tank);
void tank_limit_force(Tank *tank);
void tank_recharge(Tank *tank);
void tank_set_defence(const Game *g, Tank *tank, int defence);

/* Out of the round, with no death to play and no points. */
void tank_withdraw(Tank *tank);

/* The right edge of a span that starts at `left`, a little left of the tank, as the original
 * miscalculates it: 256 too far if a multiple of 256 lies between the two. */
uint16_t tank_span_end(const Tank *tank, int left, int width);

/* The seat of the tank whose hit box holds this point, or NOBODY. */
int tank_at(const Game *g, int x, uint8_t y);
void tanks_outline(const Game *g, uint8_t tops[SCORCH_WIDTH]);

#endif
