/* Weapons that are made of blinking lines. */
#include "line.h"
#include "random.h"
#include "shell.h"
#include "soil.h"
#include "tank.h"
#include "weapons/weapons.h"

/* `laser`. The flight has found where the beam ends. Longer beams blink less, to take as long. */
void laser_fire(Match *m, Point at, int damage) {
    Point muzzle = point_at(m->muzzle.x, (uint8_t)m->muzzle.y);
    m->shell.weightless = false;
    sound_effect(m, EFFECT_LASER);
    int length = line_measure(m, at, muzzle) & 511;
    for (uint8_t blinks = (uint8_t)(60 - length / 8); blinks > 0; blinks--) {
        sound_effect(m, EFFECT_LASER);
        line_draw(m, at, muzzle, blinks % 2 ? SKY : SOIL);
    }
    int seat = tank_at(m, at.x, (uint8_t)at.y);
    m->shell.hit = (uint8_t)(seat == NO_TANK ? HIT_NOTHING : seat + 1);
    if (seat != NO_TANK)
        tank_hurt(&m->tanks[seat], mover(m), damage);
}

/* `plasmablast`: a flickering pillar from the wreck to the sky, which ends as a clear shaft. */
void plasma_rise(Match *m, Point at, int width) {
    sound_effect(m, EFFECT_PLASMA);
    soil_widen_range(m, at.x, width - 1);
    int left = at.x - width / 2, base = at.y + 4;
    int borrow = (base & 4) == 0; /* left over from the division */
    for (int flickers = 30 - base / 8 - borrow; flickers >= 0; flickers--) {
        for (int x = left; x < left + width; x++) {
            Ink ink = flickers > 0 && random_byte(m) & 1 ? SOIL : SKY;
            line_draw(m, point_at(x, base), point_at(x, 0), ink);
        }
    }
}
