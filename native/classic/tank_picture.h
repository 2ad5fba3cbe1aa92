/* Drawing and erasing tanks. Both cut into the soil around them. */
#ifndef CLASSIC_TANK_PICTURE_H
#define CLASSIC_TANK_PICTURE_H

#include "classic/game.h"
#include "engine/playfield.h"

/* These pass over a tank that no longer stands. */
void tank_draw(Game *g, const Tank *tank);
void tank_erase(Game *g, const Tank *tank);
void tanks_draw(Game *g);
void tanks_erase(Game *g);

/* Moves a tank on the playfield. */
void tank_shift(Game *g, Tank *tank, int dx, int dy);

/* Takes a tank's shield off the playfield and out of its slot. */
void tank_lose_defence(Game *g, Tank *tank);

void tank_flash(Game *g, const Tank *tank);
void tank_paint_barrel(Game *g, const Tank *tank, Ink ink);
void tank_paint_parachute(Game *g, const Tank *tank, Ink ink);

#endif
