/* Tanks that have lost their footing fall and slide. */
#ifndef FALL_H
#define FALL_H

#include "step.h"

void tank_fall(Match *m, Tank *tank);

#endif
