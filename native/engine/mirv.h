/* The MIRV's five warheads, which share one height and feel neither wind nor walls. */
#ifndef ENGINE_MIRV_H
#define ENGINE_MIRV_H

#include "engine/field.h"

/* Takes over the flight at its apex. */
void mirv_rain(Field *f);

#endif
