/* Loose soil falls, in the range of columns that the shot has disturbed. */
#ifndef ENGINE_SOIL_H
#define ENGINE_SOIL_H

#include "engine/field.h"

void soil_clear_range(Field *f);
void soil_widen_range(Field *f, int centre_x, int radius);
void soil_range_everywhere(Field *f);

/* Takes the actors off the playfield, lets the soil fall and puts them back. */
void soil_settle(Field *f);

/* Leaves the actors on, so that their pictures fall as soil. */
void soil_settle_with_actors(Field *f);

#endif
