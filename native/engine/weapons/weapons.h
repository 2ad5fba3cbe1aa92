/* What each weapon does where it lands. What that does to an actor is for the cast to say. */
#ifndef ENGINE_WEAPONS_WEAPONS_H
#define ENGINE_WEAPONS_WEAPONS_H

#include "engine/field.h"
#include "engine/weapon_kinds.h"

enum { MOST_TUNNELS = 8 };

bool weapon_can_have_size(int weapon, int size);
void weapon_detonate(Field *f, int weapon, int size, Point at);

/* missiles.c */
void deaths_head_explode(Field *f, Point at, int radius);
void leapfrog_explode(Field *f, Point at, int radius);
void funky_bomb_explode(Field *f, Point at, int radius);

/* napalm.c */
void napalm_burn(Field *f, Point at, int damage);
void hot_napalm_burn(Field *f, Point at, int damage);

/* rolling.c */
void roller_roll(Field *f, Point at, int radius);
void liquid_dirt_pour(Field *f, Point at, int drops);

/* earthworks.c */
void riot_bomb_clear(Field *f, Point at, int radius);
void riot_wedge_clear(Field *f, Point at, int height);
void dirt_ball_heap(Field *f, Point at, int radius);
void dirt_wedge_heap(Field *f, Point at, int height);
void digger_dig(Field *f, Point at, int tunnels);
void sandhog_dig(Field *f, Point at, int tunnels);
void propaganda_scatter(Field *f, Point at, int slogans);

/* rays.c */
void laser_fire(Field *f, Point at, int damage);
void plasma_rise(Field *f, Point at, int width);

/* stomp.c */
void stomp(Field *f, Point at, int jump_height);

#endif
