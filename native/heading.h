/* Angles as the barrel and the shell use them. */
#ifndef HEADING_H
#define HEADING_H

#include "step.h"

enum { ANGLE_UP = 90, ANGLE_LEFT = 180 };

typedef struct {
    uint8_t across, up; /* in 256ths */
    bool leftwards;
} Heading;

Heading heading_of(uint8_t angle);

#endif
