/* Drawing and erasing tanks. Both cut into the soil around them. */
#ifndef TANK_PICTURE_H
#define TANK_PICTURE_H

#include "playfield.h"

/* These pass over a tank that no longer stands. */
void tank_draw(Match *m, const Tank *tank);
void tank_erase(Match *m, const Tank *tank);
void tanks_draw(Match *m);
void tanks_erase(Match *m);

/* Moves a tank on the playfield. */
void tank_shift(Match *m, Tank *tank, int dx, int dy);

/* Takes a tank's shield off the playfield and out of its slot. */
void tank_lose_defence(Match *m, Tank *tank);

void tank_flash(Match *m, const Tank *tank);
void tank_paint_barrel(Match *m, const Tank *tank, Ink ink);
void tank_paint_parachute(Match *m, const Tank *tank, Ink ink);

#endif
