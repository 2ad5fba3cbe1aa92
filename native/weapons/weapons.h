/* What each weapon does where it lands. The mover is credited with all damage. */
#ifndef WEAPONS_WEAPONS_H
#define WEAPONS_WEAPONS_H

#include "items.h"
#include "step.h"

enum {
    PLASMA = SCORCH_WEAPONS, /* not for sale: only a dying tank does this */
    RELAUNCH_LIFT = 5,       /* so that a shell that flies on clears the tank it hit */
};

/* `weapon` is an offensive item or PLASMA. */
void weapon_detonate(Match *m, int weapon, Point at);

/* missiles.c */
void missile_explode(Match *m, Point at, int radius);
void deaths_head_explode(Match *m, Point at, int radius);
void leapfrog_explode(Match *m, Point at, int radius);
void funky_bomb_explode(Match *m, Point at, int radius);

/* mirv.c: takes over the flight at its apex. */
void mirv_rain(Match *m);

/* napalm.c */
void napalm_burn(Match *m, Point at, int damage);

/* rolling.c */
void roller_roll(Match *m, Point at, int radius);
void liquid_dirt_pour(Match *m, Point at, int drops);

/* earthworks.c */
void riot_bomb_clear(Match *m, Point at, int radius);
void riot_wedge_clear(Match *m, Point at, int height);
void dirt_ball_heap(Match *m, Point at, int radius);
void dirt_wedge_heap(Match *m, Point at, int height);
void digger_dig(Match *m, Point at, int tunnels);
void sandhog_dig(Match *m, Point at, int tunnels);
void propaganda_scatter(Match *m, Point at, int slogans);

/* rays.c */
void laser_fire(Match *m, Point at, int damage);
void plasma_rise(Match *m, Point at, int width);

/* shell_less.c */
void stomp(Match *m, Point at, int jump_height);
void gift_unwrap(Match *m, Point at, int frames);

#endif
