/* Whom to shoot at. */
#include <stdlib.h>

#include "classic/ai/ai.h"
#include "classic/tank.h"
#include "engine/random.h"

/* `LowResDistances` */
uint8_t ai_coarse_column(int x) {
    return (uint8_t)((x & 511) / 4);
}

/* `CheckTeamMember`, with the tests that come before each call of it. */
bool ai_may_target(const Game *g, int seat) {
    const Tank *tank = &g->tanks[seat];
    bool ally = g->setup.options.teams && team_of(seat) == team_of(g->mover);
    return seat != g->mover && tank->standing && tank->barrel_length < LONG_BARREL && !ally;
}

Target ai_target_at(Game *g, int seat) {
    int offset = ai_coarse_column(g->tanks[seat].x) - ai_coarse_column(mover(g)->x);
    return (Target){seat, offset > 0, (uint8_t)abs(offset)};
}

/* `FindBestTarget2`. Once a tank to the right has been the nearest, the direction stays right. */
Target ai_nearest_target(Game *g) {
    Target nearest = {.seat = g->mover, .distance = 255};
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        Target target = ai_target_at(g, seat);
        if (ai_may_target(g, seat) && target.distance < nearest.distance) {
            target.rightwards |= nearest.rightwards;
            nearest = target;
        }
    }
    return nearest;
}

/* `FindBestTarget3`. A tie is settled by a coin. */
Target ai_weakest_target(Game *g, int computer_handicap) {
    Target weakest = {.seat = g->mover};
    int least = 202;
    for (int seat = player_count(g) - 1; seat >= 0; seat--) {
        if (!ai_may_target(g, seat))
            continue;
        const Tank *tank = &g->tanks[seat];
        int strength = tank->energy + (level_of(g, tank) == SCORCH_HUMAN ? 0 : computer_handicap);
        if (strength < least || (strength == least && !random_top_bit(&g->field))) {
            least = strength;
            weakest = ai_target_at(g, seat);
        }
    }
    return weakest;
}
