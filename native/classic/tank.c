#include "classic/tank.h"

#include "engine/cast.h"

/* `DecreaseEnergyX` */
void tank_hurt(Tank *victim, Tank *culprit, int amount) {
    victim->loss += amount;
    victim->energy = (uint8_t)(amount < victim->energy ? victim->energy - amount : 0);
    culprit->gain += amount;
}

/* `DecreaseShieldEnergyX` */
int tank_drain_shield(Tank *tank, int amount) {
    int absorbed = amount < tank->shield ? amount : tank->shield;
    tank->shield -= absorbed;
    return amount - absorbed;
}

/* `MaxForceCalculate` */
void tank_update_max_force(Tank *tank) {
    tank->max_force = tank->energy * 10;
}

/* `LimitForce` */
void tank_limit_force(Tank *tank) {
    if (tank->force > tank->max_force)
        tank->force = tank->max_force;
}

void tank_recharge(Tank *tank) {
    tank->energy = FULL_ENERGY;
    tank_update_max_force(tank);
}

void tank_set_defence(const Game *g, Tank *tank, int defence) {
    tank->defence = (uint8_t)defence;
    tank->shield = figures_of(g, defence)->energy;
}

void tank_withdraw(Tank *tank) {
    tank->energy = 0;
    tank->standing = tank->unmourned = false;
}

uint16_t tank_span_end(const Tank *tank, int left, int width) {
    return (uint16_t)((tank->x & 0xff00) + (left & 0xff) + width);
}

/* The columns in which a tank can be hit lie after the first of these, and up to the second. */
typedef struct {
    int before, last;
} Span;

/* Columns compare as unsigned words, so a shield that overhangs the left edge is never hit. */
static Span span_of(const Tank *tank) {
    enum { OVERHANG = 4 };
    if (tank->defence < MAG_DEFLECTOR || tank->defence > BOUNCY_CASTLE)
        return (Span){tank->x, tank->x + TANK_WIDTH};
    uint16_t left = (uint16_t)(tank->x - OVERHANG);
    return (Span){left, tank_span_end(tank, left, TANK_WIDTH + 2 * OVERHANG)};
}

static bool spans_column(const Tank *tank, uint16_t x) {
    Span span = span_of(tank);
    return x > span.before && x <= span.last;
}

void tanks_outline(const Game *g, uint8_t tops[SCORCH_WIDTH]) {
    for (const Tank *tank = g->tanks; tank < g->tanks + player_count(g); tank++) {
        Span span = span_of(tank);
        if (tank->standing)
            raise_tops(tops, span.before + 1, span.last, tank->y - HIT_BOX_HEIGHT);
    }
}

/* `CheckCollisionWithTank` */
int tank_at(const Game *g, int x, uint8_t y) {
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        const Tank *tank = &g->tanks[seat];
        if (y <= tank->y && y > tank->y - HIT_BOX_HEIGHT && tank->standing &&
            spans_column(tank, (uint16_t)x))
            return seat;
    }
    return NOBODY;
}
