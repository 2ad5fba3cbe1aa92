#include "agents/sight.h"

#include "classic/game.h"
#include "classic/items.h"

enum { MONEY_SCALE = 10, WIND_SCALE = 16 };

static scorch_seen_tank seen_tank(const Game *g, int seat, bool is_own, bool is_lit) {
    const Tank *tank = &g->tanks[seat];
    if (!is_lit || tank->energy == 0)
        return (scorch_seen_tank){.points = g->ranked[seat].points};
    return (scorch_seen_tank){
        .points = g->ranked[seat].points,
        .standing = 1,
        .x = tank->x,
        .y = tank->y,
        .angle = tank->angle,
        .energy = is_own ? tank->energy : g->shown_energy[seat],
        .has_dome = tank->defence >= MAG_DEFLECTOR && tank->defence <= BOUNCY_CASTLE,
    };
}

void scorch_look(const scorch_game *game, int seat, scorch_sight *sight) {
    static const uint8_t decisions[] = {SCORCH_PHASE_SHOP, SCORCH_PHASE_EQUIP,
                                        SCORCH_PHASE_AIM,  SCORCH_PHASE_INVENTORY,
                                        SCORCH_PHASE_SPY,  SCORCH_PHASE_HOVER};
    const Tank *own = &game->tanks[seat];
    bool is_lit = game->phase != SCORCH_PHASE_SHOP && game->phase != SCORCH_PHASE_EQUIP;
    *sight = (scorch_sight){.round = game->round,
                            .money = own->money * MONEY_SCALE,
                            .weapon = own->weapon,
                            .defence = own->defence,
                            .shield = own->shield};
    for (int n = 0; n < COUNT_OF(decisions); n++)
        sight->deciding[n] = game->mover == seat && game->phase == decisions[n];
    for (int n = 0; n < player_count(game); n++)
        sight->tanks[n] = seen_tank(game, (seat + n) % player_count(game), n == 0, is_lit);
    for (int item = 0; item < SCORCH_ITEMS; item++)
        sight->stock[item] = own->stock[item];
    if (!is_lit)
        return;
    sight->force = own->force;
    sight->wind = game->field.conditions.wind / WIND_SCALE;
    sight->wraps = game->field.conditions.walls & 1; /* the border's colour shows the walls */
    sight->bumps = game->field.conditions.walls >> 1;
    for (int x = 0; x < SCORCH_WIDTH; x++)
        sight->ground[x] = game->field.ground[x];
}
