/* The mover's weapons, handed to the engine with the sizes that the arsenal gives them. */
#ifndef CLASSIC_GUN_H
#define CLASSIC_GUN_H

#include "classic/game.h"

/* Puts the mover's weapon, angle and force into the field. The other two begin with this. */
void gun_load(Game *g);

/* From the muzzle that was drawn last. Returns where the flight ended. */
Point gun_shoot(Game *g);

/* `weapon` is an offensive item or PLASMA. */
void gun_detonate(Game *g, int weapon, Point at);

#endif
