/* Tanks that have lost their footing fall and slide. */
#ifndef CLASSIC_FALL_H
#define CLASSIC_FALL_H

#include "classic/game.h"

void tank_fall(Game *g, Tank *tank);

#endif
