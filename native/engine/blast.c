#include "engine/blast.h"

#include "engine/cast.h"
#include "engine/circle.h"
#include "engine/soil.h"

/* `xmissile` */
void blast(Field *f, Point centre, int radius) {
    soil_widen_range(f, centre.x, radius);
    for (int ring = 1; ring < radius; ring += 2)
        circle_draw(f, centre, (uint8_t)ring, SOIL);
    for (int ring = 1; ring < radius; ring++)
        circle_draw(f, centre, (uint8_t)ring, SKY);
    cast_of(f)->blast(f, centre, radius);
}

/* `babymissile`, `missile`, `babynuke`, `nuke` */
void missile_explode(Field *f, Point at, int radius) {
    enum { NUCLEAR_RADIUS = 25 };
    sound_effect(f, radius >= NUCLEAR_RADIUS ? EFFECT_NUKE : EFFECT_BLAST);
    blast(f, at, radius);
}
