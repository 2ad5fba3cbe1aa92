/* A match as it stands when the options and players have been chosen. */
#ifndef SETUP_H
#define SETUP_H

#include "step.h"

bool setup_is_valid(const scorch_setup *setup, const scorch_art *art);
void setup_match(Match *m, const scorch_setup *setup, const scorch_art *art);

#endif
