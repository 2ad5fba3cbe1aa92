#include "classic/gun.h"

#include "engine/clock.h"
#include "engine/flight.h"
#include "engine/timeline.h"
#include "engine/weapons/weapons.h"

static uint16_t size_of(const Game *g, int weapon) {
    return weapon == PLASMA ? scorch_weapon_sizes(PLASMA).usual : figures_of(g, weapon)->size;
}

void gun_load(Game *g) {
    const Tank *tank = mover(g);
    g->field.load = (scorch_load){.force = tank->force,
                                  .size = size_of(g, tank->weapon),
                                  .weapon = tank->weapon,
                                  .angle = tank->angle};
}

Point gun_shoot(Game *g) {
    gun_load(g);
    return flight_shoot(&g->field);
}

/* `BFG` */
static void unwrap_gift(Game *g) {
    enum { FLASHING_FRAMES = 100 };
    Field *f = &g->field;
    sound_effect(f, EFFECT_THRUST);
    screen_put(f, &f->screen.flashing, 1);
    clock_wait_frames(f, FLASHING_FRAMES);
    screen_put(f, &f->screen.flashing, 0);
    for (int seat = 0; seat < player_count(g); seat++)
        if (seat != g->mover)
            g->tanks[seat].energy = 0;
    g->after_gift = true;
}

void gun_detonate(Game *g, int weapon, Point at) {
    gun_load(g);
    if (weapon == GIFT)
        unwrap_gift(g);
    else
        weapon_detonate(&g->field, weapon, size_of(g, weapon), at);
}
