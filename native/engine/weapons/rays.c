/* Weapons that are made of blinking lines. */
#include "engine/cast.h"
#include "engine/line.h"
#include "engine/random.h"
#include "engine/shell.h"
#include "engine/soil.h"
#include "engine/weapons/weapons.h"

/* `laser`. The flight has found where the beam ends. Longer beams blink less, to take as long. */
void laser_fire(Field *f, Point at, int damage) {
    Point muzzle = point_at(f->muzzle.x, (uint8_t)f->muzzle.y);
    f->shell.weightless = false;
    sound_effect(f, EFFECT_LASER);
    int length = line_measure(f, at, muzzle) & 511;
    for (uint8_t blinks = (uint8_t)(60 - length / 8); blinks > 0; blinks--) {
        sound_effect(f, EFFECT_LASER);
        line_draw(f, at, muzzle, blinks % 2 ? SKY : SOIL);
    }
    int actor = cast_find(f, at.x, (uint8_t)at.y);
    f->shell.hit = hit_on(actor);
    cast_of(f)->beam(f, at, actor, damage);
}

/* `plasmablast`: a flickering pillar from the wreck to the sky, which ends as a clear shaft. */
void plasma_rise(Field *f, Point at, int width) {
    sound_effect(f, EFFECT_PLASMA);
    soil_widen_range(f, at.x, width - 1);
    int left = at.x - width / 2, base = at.y + 4;
    int borrow = (base & 4) == 0; /* left over from the division */
    for (int flickers = 30 - base / 8 - borrow; flickers >= 0; flickers--) {
        for (int x = left; x < left + width; x++) {
            Ink ink = flickers > 0 && random_byte(f) & 1 ? SOIL : SKY;
            line_draw(f, point_at(x, base), point_at(x, 0), ink);
        }
    }
}
