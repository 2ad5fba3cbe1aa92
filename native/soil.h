/* Loose soil falls, in the range of columns that the shot has disturbed. */
#ifndef SOIL_H
#define SOIL_H

#include "step.h"

void soil_clear_range(Match *m);
void soil_widen_range(Match *m, int centre_x, int radius);
void soil_range_everywhere(Match *m);

/* Takes the tanks off the playfield, lets the soil fall and puts them back. */
void soil_settle(Match *m);

/* Leaves the tanks on, so that their pictures fall as soil. */
void soil_settle_with_tanks(Match *m);

#endif
