/* The round blast that most weapons end in. */
#ifndef ENGINE_BLAST_H
#define ENGINE_BLAST_H

#include "engine/field.h"

/* Adds the blast's columns to those that will settle. */
void blast(Field *f, Point centre, int radius);

/* The same, with the sound that suits its size. */
void missile_explode(Field *f, Point at, int radius);

/* For a distance that is less than the radius. */
static inline int blast_damage(int radius, int distance) {
    enum { ENERGY_PER_PIXEL = 8 };
    return (radius - distance + 1) * ENERGY_PER_PIXEL;
}

#endif
