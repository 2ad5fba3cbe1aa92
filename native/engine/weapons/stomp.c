#include "engine/cast.h"
#include "engine/soil.h"
#include "engine/timeline.h"
#include "engine/weapons/weapons.h"

/* `punch`: it works from the shooter itself, and reaches as far as the force says. */
void stomp(Field *f, Point at, int jump_height) {
    uint8_t reach = (uint8_t)(f->load.force / 16);
    soil_widen_range(f, at.x, reach + 4);
    sound_effect(f, EFFECT_BLAST);
    cast_of(f)->jump(f, jump_height);
    sound_effect(f, EFFECT_DIRT_CHARGE);
    cast_of(f)->push(f, at, reach);
    clock_wait_frames(f, 20);
}
