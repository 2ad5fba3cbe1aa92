/* A game as it stands when the options and players have been chosen. */
#ifndef CLASSIC_SETUP_H
#define CLASSIC_SETUP_H

#include "classic/game.h"

bool setup_is_valid(const scorch_setup *setup, const scorch_art *art);
void setup_game(Game *g, const scorch_setup *setup, const scorch_art *art);

#endif
