/* Angles as the barrel and the shell use them. */
#ifndef ENGINE_HEADING_H
#define ENGINE_HEADING_H

#include "engine/field.h"

enum { ANGLE_UP = 90, ANGLE_LEFT = 180 };

typedef struct {
    uint8_t across, up; /* in 256ths */
    bool leftwards;
} Heading;

Heading heading_of(const Field *f, uint8_t angle);

#endif
