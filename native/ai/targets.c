/* Whom to shoot at. */
#include <stdlib.h>

#include "ai/ai.h"
#include "random.h"
#include "tank.h"

/* `LowResDistances` */
uint8_t ai_coarse_column(int x) {
    return (uint8_t)((x & 511) / 4);
}

/* `CheckTeamMember`, with the tests that come before each call of it. */
bool ai_may_target(const Match *m, int seat) {
    const Tank *tank = &m->tanks[seat];
    bool ally = m->setup.options.teams && team_of(seat) == team_of(m->mover);
    return seat != m->mover && tank->standing && tank->barrel_length < LONG_BARREL && !ally;
}

Target ai_target_at(Match *m, int seat) {
    int offset = ai_coarse_column(m->tanks[seat].x) - ai_coarse_column(mover(m)->x);
    return (Target){seat, offset > 0, (uint8_t)abs(offset)};
}

/* `FindBestTarget2`. Once a tank to the right has been the nearest, the direction stays right. */
Target ai_nearest_target(Match *m) {
    Target nearest = {.seat = m->mover, .distance = 255};
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        Target target = ai_target_at(m, seat);
        if (ai_may_target(m, seat) && target.distance < nearest.distance) {
            target.rightwards |= nearest.rightwards;
            nearest = target;
        }
    }
    return nearest;
}

/* `FindBestTarget3`. A tie is settled by a coin. */
Target ai_weakest_target(Match *m, int computer_handicap) {
    Target weakest = {.seat = m->mover};
    int least = 202;
    for (int seat = player_count(m) - 1; seat >= 0; seat--) {
        if (!ai_may_target(m, seat))
            continue;
        const Tank *tank = &m->tanks[seat];
        int strength = tank->energy + (level_of(m, tank) == SCORCH_HUMAN ? 0 : computer_handicap);
        if (strength < least || (strength == least && !random_top_bit(m))) {
            least = strength;
            weakest = ai_target_at(m, seat);
        }
    }
    return weakest;
}
